.PHONY: bench-plan bench-transforms

bench-plan: build ## the planner's default against its other candidates; RING='4591 x^761-x-1' shows one ring
	$(CC) -O2 -Iinclude bench/plan/candidates.c $(BUILD)/libcyclotome.a -lm -o $(BUILD)/bench-plan
	$(BUILD)/bench-plan $(RING)

bench-transforms: build ## the planner's transforms beside the tfhe-ntt crate's
	cargo rustc --quiet --release --locked --manifest-path bench/plan/tfhe/Cargo.toml --target-dir $(BUILD)/tfhe \
		-- -L $(abspath $(BUILD)) --cfg library_$$(cksum < $(BUILD)/libcyclotome.a | cut -d' ' -f1)
	$(BUILD)/tfhe/release/transforms
