.PHONY: bench-multipliers

bench-multipliers: build $(ENVIRONMENT) ## ring by multiplier by CPU; BENCH=--help lists options
	$(VENV_PYTHON) -m bench.multipliers --library $(BUILD) --work $(BUILD)/bench-a72 $(BENCH)
