# Every target does its own set-up. The machine needs only Python 3.11+ and Node 20+.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
export PATH := $(PATH):$(CURDIR)/.tools/bin

.PHONY: install serve lint check test test-state test-browsers test-installs test-py-compile bench picture browser

install: .venv/.installed

serve: install
	$(BIN)/tableside serve --port $(PORT)

lint: .venv/.checks node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy template/python/games/storm_watch
	npx eslint .
	npx prettier --check --log-level warn '**/*.{js,mjs,css}'
	$(BIN)/python -m build_tools.toolchain.typings > docs/assets/js/messages.d.ts
	for config in tsconfig*.json; do npx tsc -p $$config || exit 1; done

check: lint test-state browser
	$(PYTEST) -m "quick or not (browser or installs)"

test: lint test-state browser
	$(PYTEST) -m "not engines and not installs"

test-state: .venv/.checks
	node --test tests/state/*.test.mjs

test-browsers: browser
	.ci/provide firefox geckodriver WebKitWebDriver Xvfb
	$(BIN)/pytest -m engines

test-installs: browser
	.ci/provide python3.11 python3.14
	$(BIN)/pytest -n 2 -m installs

# The runtime's tests again, on the one Python where pyodide-build compiles it.
test-py-compile:
	.ci/provide python3.14
	python3.14 -m venv .tools/py-compile
	.tools/py-compile/bin/pip install --quiet --disable-pip-version-check --editable . hypothesis icepool pytest-xdist
	.tools/py-compile/bin/pytest -n 2 --dist worksteal tests/builder/runtime tests/builder/toolchain

bench: browser node_modules/.package-lock.json
	$(BIN)/python -m benchmarks

picture: browser
	PYTHONPATH=. $(BIN)/python .github/picture.py

browser: .venv/.checks
	$(BIN)/python -m tests.browser.chromium

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tableside needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.checks: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.installed

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "Tableside needs Node 20 or later, with npm." >&2; exit 1; }
	npm ci --no-audit --no-fund
