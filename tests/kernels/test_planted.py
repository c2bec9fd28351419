"""The kernel tests must catch a fault planted in a primitive."""

import signal

import pytest

from kernels.variants import PORTABLE, redefine, variant

WRONG_TWIDDLE = redefine("cy_factor_splat", "w", "cy_factor_splat((w) + (seen++ % 97 == 5))")

# The ring, the test program, the fault, and the test that must fail.
FAULTS = {
    "wrong-twiddle-16": ("r3329", "multiply", f"static unsigned seen;\n{WRONG_TWIDDLE}", "transform_gives"),
    "wrong-twiddle-32": (
        "r8380417",
        "multiply",
        f"static unsigned seen;\n{WRONG_TWIDDLE}",
        "transform_gives",
    ),
    "dropped-reduction": ("r3329", "multiply", redefine("cy_vec_reduce", "a, q", "(a)"), "finish_inverts"),
    "lost-evidence": ("r3329", "coding", redefine("cy_vec_signs", "a", "((a).even < 0)"), "decode_gives"),
}


def run_planted(ring, program, fault, test):
    executable = PORTABLE.build(f"tests/kernels/test_{ring}_{program}.c", variant(ring, PORTABLE, fault))
    return PORTABLE.run(executable, test, check=False)


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_fails_its_test(name):
    assert f"FAIL {FAULTS[name][-1]}" in run_planted(*FAULTS[name]).stdout


@pytest.mark.parametrize("offset", [-1, 2])
def test_a_read_of_one_lane_outside_a_polynomial_faults(offset):
    stray = redefine(
        "cy_vec_load", "in", f"((void)((const volatile cy_lane *)(in))[{offset}], cy_vec_load(in))"
    )
    assert -run_planted("r3329", "coding", stray, "add_and_subtract").returncode in (
        signal.SIGSEGV,
        signal.SIGBUS,
    )
