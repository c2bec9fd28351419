"""The linters. Each module turns a list of files into jobs; `make lint` and `make test` run them."""
