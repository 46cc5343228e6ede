PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo quick test lint fuzz checks

demo: .venv/plain
	$(BIN)/gozideh summarize examples/flood.txt --words 80
	@echo
	$(BIN)/gozideh summarize examples/metro.txt --words 80

# All but the tests that start a process or take seconds.
quick: .venv/dev
	$(BIN)/pytest --quiet --numprocesses auto -m "not slow"

test: .venv/dev
	$(BIN)/pytest

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fuzz: .venv/fuzz
	tools/fuzz/replay.sh $(BIN)/python

# These read the corpora in ../shared.
checks: .venv/dev
	$(BIN)/pytest checks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/plain: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev .venv/fuzz: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$(@F)]"
	@touch $@
