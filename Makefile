PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .venv/checkers/node_modules/.bin
# Without its bytecode, every process that a test starts would compile printkit again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: pdf test test-slow lint lint-browser bench clean

pdf: .venv/installed
	$(BIN)/printkit build --out output

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile -m "not slow"

test-slow: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal -m slow

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-browser:
	$(NODE_BIN)/tsc
	$(NODE_BIN)/biome ci --colors=off printkit/browser

bench: .venv/installed-bench
	$(BIN)/python -m benchmarks $(BENCH)

clean:
	rm -rf .venv dist output/*

.venv/installed: pyproject.toml
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "printkit needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --requirement pyproject.toml --extra dev
	touch $@

.venv/installed-bench: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[bench]'
	touch $@
