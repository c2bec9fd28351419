.PHONY: bench-cortex-m

bench-cortex-m: $(ENVIRONMENT) ## modelled cycles of the Cortex-M kernels; BENCH=--help lists options
	@$(VENV_PYTHON) -m bench.cortex_m $(BENCH)
