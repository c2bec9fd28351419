.PHONY: bench-rsa

# The OpenSSL is that in OPENSSL_PREFIX if there is one, and otherwise the system's.
bench-rsa: build ## races OpenSSL at RSA, and times each Montgomery multiplier, on this CPU
	$(CC) -O2 -Iinclude -Isrc bench/rsa.c $(BUILD)/libcyclotome.a -lcrypto -o $(BUILD)/bench-rsa \
	    -I$(OPENSSL_PREFIX)/include -L$(OPENSSL_PREFIX)/lib -Wl,-rpath,$(abspath $(OPENSSL_PREFIX))/lib
	$(BUILD)/bench-rsa
