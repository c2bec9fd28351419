"""Modelled Cortex-A72 cycles: an emulator runs the program, and a pipeline model times its trace."""
