PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test lint chromium

run: $(VENV)/installed
	$(BIN)/textforensics serve $(ARGS)

test: $(VENV)/installed-for-development chromium
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/installed-for-development node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run lint
	npm run typecheck

# Root on Debian gets the distribution's build with its libraries; anyone else gets Playwright's.
chromium: $(VENV)/installed-for-development
	@if command -v chromium || command -v chromium-browser; then :; \
	elif [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then \
		apt-get update -q && DEBIAN_FRONTEND=noninteractive apt-get install -qy chromium; \
	else $(BIN)/playwright install chromium; fi

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/installed: pyproject.toml | $(VENV)/pyvenv.cfg
	@echo "Installing into $(VENV), which takes about a minute."
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-for-development: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[test,lint]'
	touch $@ $(VENV)/installed

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
