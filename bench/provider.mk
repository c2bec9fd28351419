OPENSSL_PREFIX ?= .tools/openssl

.PHONY: bench-provider
bench-provider: provider ## the OpenSSL provider beside the built-in code of the OpenSSL 3.5 in OPENSSL_PREFIX
	$(CC) -O2 -I$(OPENSSL_PREFIX)/include bench/provider.c -L$(OPENSSL_PREFIX)/lib -lcrypto \
	    -Wl,-rpath,$(abspath $(OPENSSL_PREFIX))/lib -o $(BUILD)/bench-provider
	OPENSSL_MODULES=$(BUILD)/ossl-modules $(BUILD)/bench-provider
