"""The race on the modelled Cortex-A72."""
