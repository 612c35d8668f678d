"""The kernel that a build and `rulebook store` run notebooks in."""

import json
import socket
from contextlib import closing

import nbformat
import pytest
from nbclient import NotebookClient

from rulebook_widgets.site.sphinx.kernel import Kernel


@pytest.mark.heavy
def test_a_kernel_whose_port_has_been_taken_starts_again(tmp_path):
    managers = []

    class Unlucky(NotebookClient):
        def create_kernel_manager(self):
            managers.append(manager := super().create_kernel_manager())
            if len(managers) == 1:
                manager.cache_ports, manager.shell_port = False, taken.getsockname()[1]
            return manager

    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("print(6 * 7)")])
    with socket.create_server(("127.0.0.1", 0)) as taken, closing(Kernel(Unlucky)) as kernel:
        ran = json.loads(kernel.run(json.dumps(notebook), tmp_path / "a.ipynb", "a.ipynb"))
    assert len(managers) == 2
    assert ran["cells"][0]["outputs"][0]["text"] == "42\n"
