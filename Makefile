# The everyday commands; `make help` lists them. CMake builds the library, and pytest runs the tests.
PYTHON ?= python3
BUILD ?= build
VENV ?= .venv
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

# A target that needs the Python packages depends on $(ENVIRONMENT) and runs $(VENV_PYTHON) or $(PYTEST).
ENVIRONMENT := $(VENV)/installed
VENV_PYTHON := $(VENV)/bin/python
PYTEST := $(VENV_PYTHON) -m pytest
PARALLEL := $(if $(filter 1,$(JOBS)),,-n $(JOBS) --dist worksteal)

ifeq ($(shell command -v cmake),)
LOCAL_CMAKE := $(VENV)/bin/cmake
endif
CMAKE := $(or $(LOCAL_CMAKE),cmake)

.PHONY: build demo test lint format generate environment clean help

build: $(LOCAL_CMAKE) ## the libraries and the command line, in build/
	$(CMAKE) -S . -B $(BUILD) --log-level=WARNING $(CMAKE_FLAGS)
	$(CMAKE) --build $(BUILD) --parallel $(JOBS) -- --no-print-directory

demo: build ## a key exchange and a signature through key files, with their speed
	sh cli/demo.sh $(BUILD)

test: $(ENVIRONMENT) $(LOCAL_CMAKE) ## the tests and the linters; TESTS='tests/api -k avx2' chooses some
	$(PYTEST) $(PARALLEL) $(TESTS)

lint: $(ENVIRONMENT) ## the linters alone; FILES=... chooses files or directories
	$(VENV_PYTHON) -m tools.lint --jobs $(JOBS) $(FILES)

format: $(ENVIRONMENT) ## rewrites C, Python and Rust in the house format; takes FILES too
	$(VENV_PYTHON) -m tools.lint --format $(FILES)

generate: ## rewrites the generated tables and sources.txt
	$(PYTHON) tools/generate.py

environment: $(ENVIRONMENT) ## the Python packages, in .venv/

clean: ## removes everything built, but not .venv/
	rm -rf $(BUILD) .pytest_cache .mypy_cache .ruff_cache

help:
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1\t/p' $(MAKEFILE_LIST) | expand -t 18

$(ENVIRONMENT): requirements-dev.txt
	$(PYTHON) tools/environment.py $(VENV) -r $<
	touch $@

$(VENV)/bin/cmake:
	$(PYTHON) tools/environment.py $(VENV) cmake

include $(filter-out $(BUILD)/%,$(wildcard */*.mk))
