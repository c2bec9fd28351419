"""The benchmark of the Cortex-M kernels."""
