.PHONY: bench-bignum bench-bignum-long

bench-bignum: build $(ENVIRONMENT) ## FIOS against the NTT on each CPU; BENCH=--help lists options
	@$(VENV_PYTHON) -m bench.bignum --library $(BUILD) $(BENCH)

bench-bignum-long: $(ENVIRONMENT) ## private exponentiations on the Cortex-M3 and M55: 2.5 billion cycles
	@$(VENV_PYTHON) -m bench.bignum --private $(BENCH)
