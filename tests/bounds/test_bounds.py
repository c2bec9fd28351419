"""Runs each ring's shipped multiplier on the interval machine (machine.h), for every vector header."""

from pathlib import Path

import pytest

from kernels.variants import PORTABLE, instruction_set, redefine, variant
from support import NATIVE, Target, all_targets
from support.targets import cpu_runs

LANE_BITS = {"r3329": 16, "r8380417": 32, "r8192/ntt16": 16, "r8192/ntt32": 32}
MACHINE = '#include "bounds/interval.h"'


def shapes():
    """One target for each vector header and merge depth: native if the CPU allows, or else emulated.
    The last is portable C with a small stack."""
    chosen = {"portable": PORTABLE}
    for target in sorted(all_targets(), key=lambda target: (target.slow, len(target.config.flags))):
        emulated = target.config.runner or any("EMULATION" in name for name in target.config.defines)
        if emulated or cpu_runs(target.backend):
            chosen.setdefault(instruction_set(target), target)
    for target in all_targets():  # what nothing here can run is still listed, to be skipped aloud
        chosen.setdefault(instruction_set(target), target)
    return [*chosen.values(), Target(NATIVE.but("small", defines=("CY_SMALL_STACK",)), "portable")]


def build(ring, target, *lines):
    """An instruction set may have its own bounds in contract_ISA.h, and more primitives in interval_ISA.h."""
    isa, here = instruction_set(target), Path(__file__).parent
    # Where assembly replaces a template it is tested against its twin instead; see tests/kernels.
    flags = ["-O1", "-DCY_NO_ASM", f"-DLANE_BITS={LANE_BITS[ring]}"]
    if (here / f"contract_{isa}.h").exists():
        flags.append(f'-DCONTRACT="bounds/contract_{isa}.h"')
    elif isa not in ("portable", "avx2", "avx512"):
        pytest.skip(f"tests/bounds/contract_{isa}.h does not exist to state the bounds of {isa}")
    if (here / f"interval_{isa}.h").exists():
        lines = [line.replace("interval.h", f"interval_{isa}.h") for line in lines]
    name = ring.split("/")[0]
    if (here / f"{name}.h").exists():  # what the ring does beside modular arithmetic
        lines = [lines[0], f'#include "bounds/{name}.h"', *lines[1:]]
    sources = f"tests/bounds/{name}.c", "tests/bounds/machine.c", variant(ring, target, *lines)
    return target.build(*sources, flags=tuple(flags))


@pytest.mark.parametrize("target", shapes(), ids=str)
@pytest.mark.parametrize("ring", LANE_BITS)
def test_no_lane_overflows_and_the_stated_bounds_hold(ring, target):
    # Every back end has the same 16-bit companions, so emulators are spared a second exhaustive run.
    only = ["every_sum"] if ring == "r8192/ntt16" and target.slow else []
    output = target.run(build(ring, target, MACHINE), *only).stdout
    assert output.startswith(f"back end {target.backend},"), output
    print(output)


WRONG_COMPANION = redefine("CY_TWIDDLE", "w, companion", "{w, (companion) + 1}")

# The ring, the lines after the vector header, the test that must fail, and what it must say.
FAULTS = {
    "dropped-reduction": (
        "r3329",
        [MACHINE, redefine("cy_vec_reduce", "a, q", "(a)")],
        "finish_takes",
        "a lane may overflow",
    ),
    "dropped-correction": (
        "r8380417",
        [MACHINE, redefine("cy_vec_add_if_negative", "a, m", "(a)")],
        "finish_takes",
        "from -",
    ),
    "unmodelled-arithmetic": (
        "r3329",
        [MACHINE, redefine("cy_vec_reduce", "a, q", "cy_vec_shift_right(a, 1)")],
        "finish_takes",
        "does not model",
    ),
    "saber-dropped-reduction": (
        "r8192/ntt16",
        [MACHINE, redefine("cy_vec_reduce", "a, q", "(a)")],
        "every_sum",
        "a lane may overflow",
    ),
    "saber-dropped-centring": (
        "r8192/ntt32",
        [MACHINE, redefine("cy_vec_add_if_negative", "a, m", "(a)")],
        "every_sum",
        "not true: least_residues",
    ),
    "wrong-companion-16": ("r3329", [MACHINE, WRONG_COMPANION], "real_mulmod", "not true: holds"),
    "wrong-companion-32": ("r8380417", [MACHINE, WRONG_COMPANION], "real_mulmod", "not true: holds"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_fails_the_proof(name):
    ring, lines, test, message = FAULTS[name]
    output = PORTABLE.run(build(ring, PORTABLE, *lines), "transform_takes", test, check=False).stdout
    assert f"FAIL {test}" in output and message in output, output
