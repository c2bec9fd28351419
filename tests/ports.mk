.PHONY: test-ports

test-ports: $(ENVIRONMENT) ## the recipe for a new CPU on POWER, and portable C on big-endian s390x; needs their gcc
	$(PYTEST) $(PARALLEL) --long tests/docs
