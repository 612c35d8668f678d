import { download, gunzip, unzip } from "./downloads.js";
import { readSnapshot, replaceSnapshot } from "./snapshot.js";

/**
 * Python for the page. The first message says where its files are, and each later one is a question.
 * @typedef {object} Setup
 * @property {string} site The address of the site's root.
 * @property {string} runtime Pyodide's folder. This and the archives are from the site's root.
 * @property {Record<string, string>} files Each archive. With no `stdlib`, Pyodide has its own.
 * @property {string[]} needs The archives of the page's games, to fetch ahead.
 * @property {boolean} [afresh] Whether to trust nothing that an earlier start has stored.
 * @typedef {{ticket: number, spec: string, needs: string[], question: string}} Asked
 */

const UNPACKED_IN = "/rulebook";

/** @param {unknown} error */
function giveUp(error) {
  postMessage({ failed: String(Object(error).message ?? error).trim().slice(-200) });
}

/**
 * Download everything side by side, and start Pyodide on the results. Pyodide's own downloads would
 * report no progress, refuse a mislabelled file, and wait for ever on one that fails.
 * @param {Setup} setup
 * @returns {Promise<(asked: Asked) => Promise<string>>}
 */
async function boot({ site, runtime, files, needs, afresh = false }) {
  const at = (/** @type {string} */ path) => new URL(path, site).href;
  const [wasmURL, stdLibURL] = [at(`${runtime}pyodide.asm.wasm`), at(`${runtime}python_stdlib.zip`)];
  const wasm = download(wasmURL, afresh, (response) => WebAssembly.compileStreaming(response));
  const stdlib = files.stdlib
    ? download(at(files.stdlib), afresh, gunzip)
    : download(stdLibURL, afresh, (response) => response.arrayBuffer());
  const lockFileContents = download(at(`${runtime}pyodide-lock.json`), afresh, (response) => response.json());
  /** @type {Map<string, Promise<Map<string, Uint8Array>>>} */
  const archives = new Map();
  const archive = (/** @type {string} */ name) => {
    if (files[name] && !archives.has(name)) archives.set(name, download(at(files[name]), afresh, unzip));
    return archives.get(name);
  };
  // Pyodide gets the connection to itself, and these arrive while it starts.
  const ahead = wasm.then(() => Promise.all(["core", ...needs].map(archive)));
  Promise.all([stdlib, lockFileContents, ahead]).catch(giveUp);
  // A snapshot's key names all that went into it, and each of those is named for its content.
  const madeOf = new URLSearchParams({ of: [location.href, runtime, files.stdlib, files.core].join(" ") });
  const snapshot = { store: `rulebook-python ${site}`, key: `${site}snapshot?${madeOf}` };
  // Where a snapshot cannot be read or kept, Python starts in the ordinary way.
  const stored = afresh ? undefined : readSnapshot(snapshot).catch(() => undefined);
  // Pyodide has no option that takes these two, so it is handed them when it asks.
  const realFetch = self.fetch.bind(self);
  self.fetch = async (url, options) => {
    if (String(url) === wasmURL) return new Response();
    // The worker's own download of the stock library has the same address, and says how to cache.
    return String(url) === stdLibURL && !options?.cache ? new Response(await stdlib) : realFetch(url, options);
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(at(`${runtime}pyodide.mjs`)),
    import(at(`${runtime}pyodide.asm.mjs`)),
  ]).catch(() => {
    throw new Error("its scripts could not be downloaded");
  });

  const memory = await stored;
  // If this start fails, the page tries an ordinary one.
  if (memory) postMessage({ restoring: true });
  const pyodide = await loadPyodide({
    indexURL: at(runtime),
    stdLibURL,
    lockFileContents,
    packageBaseUrl: at(runtime),
    createPyodideModule,
    env: { PYTHONPATH: UNPACKED_IN },
    fsInit: (/** @type {any} */ FS) => FS.mkdirTree(UNPACKED_IN),
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
  });
  // Pyodide would hold on to the copy for life.
  if (memory) structuredClone(memory, { transfer: [memory] });

  /** @type {Set<string>} */
  const unpacked = new Set();
  /** @param {string} name An archive. The file system is no part of a snapshot. */
  async function unpack(name) {
    for (const [file, bytes] of (await archive(name)) ?? []) {
      const path = `${UNPACKED_IN}/${file}`;
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      pyodide.FS.writeFile(path, bytes, { canOwn: true });
    }
    unpacked.add(name);
  }
  await unpack("core");
  const python = pyodide.pyimport("rulebook_widgets.widgets.browser");
  if (!memory) replaceSnapshot(snapshot, () => pyodide.makeMemorySnapshot()).catch(() => {});

  return async ({ spec, needs, question }) => {
    for (const name of needs.filter((each) => !unpacked.has(each))) {
      await unpack(name);
      python.arrived();
    }
    return python.answer(spec, question);
  };
}

/** @returns {Promise<string>} The name of a lock that is held until this worker ends. */
function holdLock() {
  const name = `rulebook-python-${Math.random()}`;
  return new Promise((held) => {
    if (!navigator.locks) held(name);
    navigator.locks?.request(name, () => new Promise(() => held(name))).catch(() => held(name));
  });
}

onmessage = ({ data: setup }) => {
  const booted = boot(setup);
  let turn = booted.then(async () => postMessage({ ready: await holdLock() })).catch(giveUp);
  onmessage = ({ data: asked }) => {
    turn = turn
      .then(async () => postMessage({ ticket: asked.ticket, reply: await (await booted)(asked) }))
      .catch(giveUp);
  };
};
