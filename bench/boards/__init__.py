"""Cycles, stack and flash on the emulated boards, beside their targets."""
