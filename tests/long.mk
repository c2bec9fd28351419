# Checks that take too long for `make test`, and the stack table.
.PHONY: assure test-accumulated test-ct-matrix test-git-installs test-huge-stream fuzz mutants coverage stack

assure: $(ENVIRONMENT) $(LOCAL_CMAKE) ## every test there is, the long ones too; it takes hours
	$(PYTEST) $(PARALLEL) --every $(TESTS)

test-accumulated: $(ENVIRONMENT) ## the remaining accumulated digests, up to a million rounds
	$(PYTEST) $(PARALLEL) --long tests/vectors $(TESTS)

test-ct-matrix: $(ENVIRONMENT) ## constant time with gcc and clang at every -O level and with LTO
	$(PYTEST) $(PARALLEL) --every -m taint $(TESTS)

test-git-installs: $(ENVIRONMENT) ## pip and cargo install from a local git URL
	$(PYTEST) $(PARALLEL) --long tests/python tests/rust

test-huge-stream: $(ENVIRONMENT) ## a 10 GB message in constant memory
	$(PYTEST) --long tests/api/test_stack.py

fuzz: $(ENVIRONMENT) ## each fuzz target for ten minutes, or CYCLOTOME_FUZZ_SECONDS
	$(PYTEST) $(PARALLEL) --long -rP tests/fuzz $(TESTS)

mutants: $(ENVIRONMENT) ## plants each fault of tests/mutation in a copy of the tree, whose tests must fail
	$(PYTEST) --long tests/mutation $(TESTS)

coverage: $(ENVIRONMENT) ## the lines of src/ that the host's tests never run; fails below 95%
	@CYCLOTOME_COVERAGE=1 PYTHONPATH=tests $(VENV_PYTHON) -m support.coverage $(PARALLEL)

stack: $(ENVIRONMENT) ## bytes of stack for each operation on this machine
	@PYTHONPATH=tests $(VENV_PYTHON) -m api.stack
