.PHONY: bench

bench: build ## races the peers on this CPU; BENCH='kem-768 --quick' chooses, BENCH=--help lists options
	$(PYTHON) bench/run.py --library $(BUILD) --work $(BUILD)/bench $(BENCH)
