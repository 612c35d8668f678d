# Every target sets up what it needs, in .venv and node_modules.
PYTHON ?= python3
BIN := .venv/bin
SITE := _build/site
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: serve lab build notebooks lint quick test browser pdf bench clean

serve: .venv/book
	@$(BIN)/rulebook serve $(ARGS)

lab: .venv/book
	@$(BIN)/rulebook lab $(ARGS)

build: .venv/book
	@$(BIN)/rulebook build --out $(SITE)

notebooks: .venv/book
	$(BIN)/rulebook store
	cd rulebook_widgets/template && "$(CURDIR)/$(BIN)/rulebook" store

lint: .venv/test node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx tsc
	npx tsc --project tsconfig.sw.json

quick: lint
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 2 --dist worksteal --quick -p no:nbval -m "not heavy" --ignore tests/browser

test: lint browser build
	$(BIN)/rulebook check
	$(BIN)/pytest -q --nbval --nbval-current-env book
	$(BIN)/pytest -q -n 2 --dist loadfile

pdf: browser
	@$(BIN)/rulebook pdf

bench: .venv/test browser build
	$(BIN)/python scripts/bench.py $(ARGS)

browser: .venv/test
	@sh scripts/need.sh browser

clean:
	rm -rf .venv node_modules _build

.venv/book: pyproject.toml
	@sh scripts/need.sh python "$(PYTHON)"
	@echo "Installing the book's packages in .venv. The first time takes a few minutes."
	@sh scripts/quietly.sh $(BIN)/python -m pip install --editable .
	@touch $@

.venv/test: .venv/book
	@echo "Installing the tests' packages in .venv."
	@sh scripts/quietly.sh $(BIN)/python -m pip install --editable ".[test]"
	@touch $@

node_modules/.installed: package.json
	@sh scripts/need.sh npm
	@echo "Installing the type checker in node_modules."
	@sh scripts/quietly.sh npm install --no-audit --no-fund
	@touch $@
