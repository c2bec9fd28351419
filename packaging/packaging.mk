.PHONY: install provider manual surface amalgamation

install: build ## installs under PREFIX, /usr/local by default; honours DESTDIR
	$(CMAKE) --install $(BUILD) $(if $(PREFIX),--prefix $(PREFIX))

provider: CMAKE_FLAGS += -DCYCLOTOME_OPENSSL_PROVIDER=ON
provider: build ## the OpenSSL 3 provider too, in build/ossl-modules/

manual: build ## rewrites the manual page from the command's help
	$(PYTHON) tools/manual.py $(BUILD)/cyclotome > packaging/cyclotome.1

surface: $(ENVIRONMENT) ## adds new public names to the records in tests/surface/; removes none
	CYCLOTOME_RECORD_SURFACE=1 $(PYTEST) tests/surface

amalgamation: board ## one .c, .h and .S for BOARD and SETS='ML-DSA-65 ML-KEM-768', in build/BOARD/amalgamation/
	@$(PYTHON) -m tools.amalgamate $(BOARD_BUILD) $(SETS)
