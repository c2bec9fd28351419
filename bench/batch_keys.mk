.PHONY: bench-batch-keys

bench-batch-keys: build ## sntrup761 keys alone and in a batch, on this CPU
	$(CC) -O2 -Iinclude bench/batch_keys.c $(BUILD)/libcyclotome.a -o $(BUILD)/batch_keys
	$(BUILD)/batch_keys
