"""Neon's own primitives. tests/kernels has what every back end shares, and tests/assembly the assembly."""

import pytest

from aarch64.targets import CLANG, NEON_SHA3, TARGETS
from support import Target


@pytest.mark.long
@pytest.mark.parametrize(
    "test", ["r3329_coding", "r8380417_coding", "r8380417_multiply", "r8380417_rounding"]
)
def test_the_intrinsics_are_right_under_clang_too(test):
    Target(CLANG, "neon-sha3", slow=True).check(f"tests/kernels/test_{test}.c")


@pytest.mark.parametrize("bits", [16, 32])
def test_modular_multiplications(bits):
    output = NEON_SHA3.check("tests/aarch64/modular.c", flags=[f"-DLANE_BITS={bits}", "-march=armv8.1-a"])
    assert "ok montgomery_multiplication_by_rounding" in output


@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_guard(target):
    target.check("tests/aarch64/guard.c", flags=["-DHAS_DIT"] if target == NEON_SHA3 else [])
