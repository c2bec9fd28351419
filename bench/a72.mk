.PHONY: bench-a72

bench-a72: $(ENVIRONMENT) ## modelled Cortex-A72 cycles beside the peers; BENCH=--help lists options
	$(VENV_PYTHON) -m bench.a72 --work $(BUILD)/bench-a72 $(BENCH)
