"""Cycle meters: they run a program in an emulator and price each instruction."""
