.PHONY: bench-python bench-rust

bench-python: $(ENVIRONMENT) ## the Python package against python-flint and cryptography; BENCH=--help lists the parts
	$(VENV_PYTHON) -m pip install --quiet --upgrade --no-deps --no-build-isolation --target $(BUILD)/python/site \
	    -Cbuild-dir=$(BUILD)/python/objects .
	PYTHONPATH=$(BUILD)/python/site $(VENV_PYTHON) -m bench.python $(BENCH)

bench-rust: ## the Rust crate beside the C calls under it
	cargo bench --quiet --target-dir $(BUILD)/cargo --bench overhead
