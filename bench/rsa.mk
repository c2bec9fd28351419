.PHONY: bench-rsa

# OPENSSL_PREFIX chooses an installation other than the system's.
bench-rsa: build ## races OpenSSL at RSA, and times each Montgomery multiplier, on this CPU
	$(CC) -O2 -Iinclude -Isrc bench/rsa.c $(BUILD)/libcyclotome.a -lcrypto -o $(BUILD)/bench-rsa \
	    $(if $(OPENSSL_PREFIX),-I$(OPENSSL_PREFIX)/include -L$(OPENSSL_PREFIX)/lib -Xlinker -rpath=$(OPENSSL_PREFIX)/lib)
	$(BUILD)/bench-rsa
