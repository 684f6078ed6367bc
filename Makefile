PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test check

play:
	@$(PYTHON) scripts/launch.py

test: .venv/.dev
	$(BIN)/pytest -n auto

check: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@
