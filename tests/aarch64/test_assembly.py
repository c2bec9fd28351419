"""Neon's own primitives and assembly kernels. tests/kernels has what every back end shares."""

import pytest

from aarch64.targets import CLANG, NEON, NEON_SHA3, TARGETS
from support import Target

CHECKED_CALL = "tests/aarch64/checked_call.S"
ASSEMBLERS = [NEON_SHA3, Target(CLANG, "neon-sha3")]


@pytest.mark.parametrize("target", [NEON, *ASSEMBLERS], ids=str)
def test_keccak(target):
    flags = ["-DHAS_SHA3"] if target != NEON else []
    target.check("tests/aarch64/keccak.c", CHECKED_CALL, flags=flags)


@pytest.mark.parametrize("target", ASSEMBLERS, ids=str)
@pytest.mark.parametrize("bits", [16, 32])
def test_multipliers(target, bits):
    target.check("tests/aarch64/multipliers.c", CHECKED_CALL, flags=[f"-DLANE_BITS={bits}"])


@pytest.mark.parametrize("target", ASSEMBLERS, ids=str)
def test_sabers_transform(target):
    target.check("tests/aarch64/r8192.c", CHECKED_CALL)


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
