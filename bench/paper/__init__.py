"""The five papers that the library implements: their main tables and conclusions, from its own code."""
