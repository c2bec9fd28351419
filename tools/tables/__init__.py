"""One module for each family of generated tables."""
