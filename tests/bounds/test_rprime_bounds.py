"""Runs NTRU Prime's shipped multipliers on the interval machine, for every vector header that they use."""

import pytest

from bounds.test_bounds import shapes
from kernels.multipliers import multipliers
from kernels.variants import PORTABLE, instruction_set, redefine, variant
from support import ROOT

MACHINE = '#include "bounds/interval_duo.h"'


def prove(multiplier, target, *lines, **options):
    flags = ["-O0", f"-DLANE_BITS={32 if multiplier == 'good_thomas' else 16}"]
    if instruction_set(target) == "neon":
        flags.append('-DCONTRACT="bounds/contract_neon.h"')
    source = variant(f"rprime/{multiplier}", target, MACHINE, *lines)
    built = target.build("tests/bounds/rprime.c", "tests/bounds/machine.c", source, flags=tuple(flags))
    return target.run(built, f"{multiplier}_takes", **options).stdout


# Small stacks change only how many layers of an NTT are merged.
CASES = [
    pytest.param(multiplier, target, id=f"{multiplier}-{target}")
    for multiplier in multipliers("rprime")
    for target in shapes()
    if (ROOT / "src/ring/rprime" / multiplier / f"{instruction_set(target)}.c").exists()
    if multiplier == "good_thomas" or "CY_SMALL_STACK" not in target.config.defines
]


@pytest.mark.parametrize("multiplier, target", CASES)
def test_no_lane_overflows_and_products_are_centred(multiplier, target):
    assert prove(multiplier, target).startswith(f"back end {target.backend},")


FAULTS = {
    "may overflow": redefine("cy_vec_reduce", "a, q", "(a)"),
    "a companion is wrong": redefine("cy_factor_of", "w", "((cy_factor){{9, 9}, {1, 1}})"),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_planted_fault_fails_the_proof(message):
    output = prove("truncated_rader", PORTABLE, FAULTS[message], check=False)
    assert "FAIL" in output and message in output, output
