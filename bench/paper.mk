.PHONY: paper

paper: $(ENVIRONMENT) ## the papers' tables and conclusions, from our code; BENCH=--help lists options
	@$(VENV_PYTHON) -m bench.paper --work $(BUILD)/bench-a72 $(BENCH)
