PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint checks

demo: .venv/plain
	$(BIN)/gozideh summarize examples/flood.txt --words 80
	@echo
	$(BIN)/gozideh summarize examples/metro.txt --words 80

test: .venv/dev
	$(BIN)/pytest

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# These read the corpora in ../shared.
checks: .venv/dev
	$(BIN)/pytest checks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/plain: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@
