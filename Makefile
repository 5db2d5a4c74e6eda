PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt $(PIP_ARGS)
# Two real models at once are slower than one after the other.
WORKERS ?= $(if $(findstring real_model,$(ARGS)),0,2)

.PHONY: demo native compare test lint editor speed constraints

demo: $(VENV)/.demo
	@echo "With no provider set, the first run downloads SmolLM3-3B (6.2 GB, of which 2.1 GB stay)"
	@echo "and the English judge (0.9 GB). Writing and checking then take about two minutes."
	$(BIN)/recipe run news-brief-en recipes/examples/ferry.txt \
		-i publication_date=2027-04-02 --sentences

native: $(VENV)/.demo
	$(BIN)/python -m recipe_engine.providers.embedded.native

compare: $(VENV)/.demo
	$(BIN)/recipe bench run --model embedded:360m --task math --limit 6 --runs 1 \
		--conditions concat,sharded,recipe,revise --max-output-tokens 150 --out results/demo

test: $(VENV)/.dev $(if $(shell command -v npm),tests/node/node_modules api/editor/node_modules)
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

lint: $(VENV)/.all api/editor/node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m recipe_engine.api.openapi | npm run --silent --prefix api/editor types
	npm run --silent --prefix api/editor lint

# The bundle is committed, so that installing needs no Node.
editor: api/editor/node_modules
	npm run --silent --prefix api/editor build

speed: $(VENV)/.all
	$(BIN)/python -m recipe_engine.benchmark.speed.commands
	$(BIN)/python -m recipe_engine.benchmark.speed.targets
	$(BIN)/python -m recipe_engine.benchmark.speed.runner
	$(BIN)/python -m recipe_engine.benchmark.speed.checks
	$(BIN)/python -m recipe_engine.benchmark.speed.judge
	$(BIN)/python -m recipe_engine.benchmark.speed.search
	$(BIN)/python -m recipe_engine.benchmark.speed.keystrokes
	$(BIN)/python -m recipe_engine.benchmark.speed.service $(ARGS)

# Pins the newest versions that pyproject.toml allows. Run it with Python 3.11.
constraints:
	$(PYTHON) -m venv --clear build/pins
	build/pins/bin/python -m pip install --quiet -e '.[embedded,dev]'
	build/pins/bin/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
	"Python 3.11 or later is needed. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

tests/node/node_modules: tests/node/package.json
	npm install --prefix tests/node --silent --no-package-lock --no-audit --ignore-scripts
	@touch $@

api/editor/node_modules: api/editor/package-lock.json
	npm ci --prefix api/editor --silent
	@touch $@

$(VENV)/.demo: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Recipe Engine and the embedded model's runtime into $(VENV)"
	$(INSTALL) -e '.[embedded]'
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Recipe Engine and its development tools into $(VENV)"
	$(INSTALL) -e '.[dev]'
	@touch $@

$(VENV)/.all: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Recipe Engine with all its extras into $(VENV)"
	$(INSTALL) -e '.[embedded,dev]'
	@touch $@ $(VENV)/.demo $(VENV)/.dev
