.PHONY: bench-cortex-m

bench-cortex-m: $(ENVIRONMENT) ## modelled cycles of the Cortex-M kernels and of each challenge product
	@$(VENV_PYTHON) -m bench.cortex_m
