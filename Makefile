PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: demo test lint benchmark messages pictures setup

demo: setup
	$(BIN)/gabarito demo

test: setup browser
	$(BIN)/pytest -q -n auto --dist loadfile --no-loadscope-reorder

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy grader/gabarito grader/otter_loader.py src/reference benchmarks tools hatch_build.py .ci/installed.py
	$(BIN)/mypy --explicit-package-bases solutions
	$(BIN)/lint-imports --no-cache

benchmark: setup
	$(BIN)/python -m benchmarks.run

messages: setup
	$(BIN)/python -m tools.messages $(NEW)

pictures: setup
	$(BIN)/python -m tools.pictures

setup: $(VENV)/.installed

$(VENV)/.installed: requirements.lock pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install -q --no-deps -r requirements.lock
	$(BIN)/python -m pip install -q --no-deps --no-build-isolation -e .
	touch $@

# The tests use the system's Chromium, or else one that Playwright downloads.
.PHONY: browser
browser: setup
	command -v chromium || command -v google-chrome || $(BIN)/playwright install chromium
