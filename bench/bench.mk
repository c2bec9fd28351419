.PHONY: bench bench-builds chart

bench: build ## races the peers on this CPU; BENCH='kem-768 --quick' chooses, BENCH=--help lists options
	$(PYTHON) bench/run.py --library $(BUILD) --work $(BUILD)/bench $(BENCH)

chart: ## redraws docs/speed.svg from RACE, a file with the output of make bench BENCH=--markdown
	$(PYTHON) -m bench.svg.chart $(RACE) docs/speed.svg

# Each is a compiler, or a compiler and a flag joined by +.
RIVAL_BUILDS ?= gcc+-march=native clang-22 clang-22+-march=native

bench-builds: build ## times the default build beside those of RIVAL_BUILDS; takes BENCH too
	$(foreach rival,$(RIVAL_BUILDS),CC='$(subst +, ,$(rival))' $(MAKE) build BUILD=$(call rival_build,$(rival)) &&) true
	$(PYTHON) bench/run.py --library $(BUILD) --work $(BUILD)/bench --no-peers $(BENCH) \
	    $(foreach rival,$(RIVAL_BUILDS),--baseline $(call rival_build,$(rival)))

rival_build = $(BUILD)/rivals/$(subst =,-,$(subst +,,$(1)))
