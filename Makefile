# The first Python on the path that is new enough, unless you name one: make play PYTHON=python3.13
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check
GAME := .venv/game-installed
TOOLS := .venv/tools-installed
NODE_TOOLS := node_modules/.package-lock.json

PAGE_SOURCES := vite.config.js $(shell find web scripts/page) \
	$(shell find src/scorpion -name '*.json' -not -path '*/_built/*')

.PHONY: play page page-for-tests test bounds smoke engine test-programs smoke-programs check format bench deals constraints

# Open the game. ARGS goes to `scorpion serve`: make play ARGS="--port 9000"
play: $(GAME)
	@$(BIN)/scorpion serve $(ARGS)

# Every test but those of `bounds` and `smoke`. ARGS goes to pytest: make test ARGS=tests/cli
test: test-programs
	$(BIN)/pytest --ignore=tests/native --ignore=tests/smoke --numprocesses 3 --dist worksteal $(ARGS)

# Run the kernels natively with bounds checks. One process runs them all, so they compile once.
bounds: $(TOOLS)
	$(BIN)/pytest tests/native $(ARGS)

# Play in Firefox 115 and WebKitGTK as well as Chromium.
smoke: smoke-programs
	$(BIN)/pytest tests/smoke $(ARGS)

# Compile the kernels to WebAssembly. The result is committed.
engine: $(TOOLS)
	scripts/install wasm-ld
	$(BIN)/python -m engine.build

# Build web/ into src/scorpion/_built/page/. The result is committed.
page: $(NODE_TOOLS)
	node scripts/page/build.js

# pytest makes this before it runs any test.
page-for-tests: build/page-is-built
build/page-is-built: $(PAGE_SOURCES) $(NODE_TOOLS)
	node scripts/page/build.js --for-tests
	@touch $@

test-programs: $(TOOLS) $(NODE_TOOLS)
	scripts/install cc headless-chromium chromium nginx

# After the others, since apt installs one thing at a time.
smoke-programs: test-programs
	scripts/install chromium chromedriver webkit xvfb firefox-115

check: $(TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	node scripts/page/build.js --check
	node scripts/page/check-imports.js
	node scripts/page/check-browsers.js
	npx biome ci --error-on-warnings
	npx tsc -p tsconfig.json
	npx tsc -p tsconfig.worker.json

format: $(TOOLS) $(NODE_TOOLS)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	npx biome check --write

bench: bench-solver

# Each benchmarks/NAME.py runs as `make bench-NAME`.
bench-%: benchmarks/%.py $(TOOLS)
	PYTHONPATH=.:tests $(BIN)/python $< $(ARGS)

# Mine the shipped deals and dailies again, after a change to the hints or the judge.
deals: $(TOOLS)
	$(BIN)/python scripts/mine_deals.py

# Pin the tools and libraries that the tests run with, at their newest versions.
constraints: $(BIN)/python
	$(PIP) install --quiet --upgrade --upgrade-strategy eager --editable '.[dev]'
	$(PIP) freeze --exclude-editable > constraints.txt

$(BIN)/python:
	$(if $(PYTHON),,$(error Scorpion needs Python 3.11 or later, and none is on the path))
	@$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

# Not pinned: a player's Python may be newer than the pinned versions have wheels for.
$(GAME): pyproject.toml | $(BIN)/python
	@echo "Installing Scorpion into .venv. This happens once."
	@$(PIP) install --quiet --editable .
	@touch $@

$(TOOLS): pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@ $(GAME)

$(NODE_TOOLS): package.json package-lock.json
	scripts/install npm
	npm ci --no-audit --no-fund
