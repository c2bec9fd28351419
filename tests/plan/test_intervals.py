"""Proves the planner's bounds, by running its plans and every engine's templates on intervals/machine.h."""

import re
from itertools import chain

import pytest

from plan import cases
from support import NATIVE, ROOT, Target
from support.builds import compile_object, generated_file
from support.mutants import Mutant

HOST = Target(NATIVE, "portable")
ENGINES = sorted((ROOT / "src/plan/engines").glob("*.c"))
VECTOR = '#include "plan/intervals/vector.h"\n'

# What each vector header promises of a modular product. The engines' own claims are what is being checked.
CONTRACTS = {
    "ROUNDED": "avx2_16 avx512_16 neon16 neon32",
    "FLOORED": "avx2_32 avx512_32 portable32",
    "UNSIGNED": "avx2_unsigned avx512_unsigned",
    "BIASED": "avx512_ifma portable64",
    "BIASED_ROUGH": "avx2_64 avx512_64",
}
BACKENDS = {
    "portable": "portable32 portable64",
    "avx2": "avx2_16 avx2_32 avx2_64 avx2_unsigned",
    "avx512": "avx512_16 avx512_32 avx512_64 ifma avx512_unsigned",
    "neon": "neon16 neon32",
}

VANDERMONDE = f"""#define ENGINE vandermonde
#define LANE_BITS 16
#define RADIX_BITS 16
#define LANE_LAYERS 3
#define CONTRACT ROUNDED
#define CY_ARCH_DUO_H
#define KERNELS(name) cy_rprime_##name##_portable
#include "ring/rprime/ring.h"
{VECTOR}#include "ring/rprime/vandermonde/kernels.inc"
"""


def on_the_machine(path, fault):
    """An engine's file from its name on, with the machine as its vector header."""
    [contract] = (name for name, engines in CONTRACTS.items() if path.stem in engines.split())
    text = re.search(r"#define ENGINE.*?(?=CY_TARGET_END|#endif)", path.read_text(), re.S)[0]
    text = text.replace("#include", f"#define CONTRACT {contract}\n{VECTOR}#include")
    text = text.replace(*fault[1:]) if fault and fault[0] == path.stem else text
    return generated_file(path.name, f'#include "plan/engine.h"\n{text}')


def prove(backend, rings, fault=(), mutant=None, **options):
    sources = [*(on_the_machine(path, fault) for path in ENGINES), generated_file("points.c", VANDERMONDE)]
    program = HOST.build(
        "tests/plan/intervals/prove.c",
        *sources,
        flags=("-O0",),
        objects=[
            compile_object(NATIVE, "tests/plan/intervals/machine.c"),
            *(mutant.objects(NATIVE) if mutant else ()),
        ],
    )
    lower = {"negacyclic": "1 0", "cyclic": "-1 0", "power": "0 0", "dense": "1 40"}
    lines = "".join(f"{ring.q} {ring.n} {lower.get(ring.kind, '1 1')}\n" for ring in rings)
    return HOST.run(program, backend, input=lines, **options).stdout


def assert_proved(backend, rings):
    strategies, engines = prove(backend, rings).split("\n")
    assert set(re.split("[/ ]", strategies)) >= {
        "ntt",
        "crt",
        "radix3",
        "radix5",
        "vandermonde",
        "barrett",
        *cases.GRID,
    }
    assert set(engines.split()) >= set(BACKENDS[backend].split())


@pytest.mark.parametrize("backend", BACKENDS)
def test_no_lane_overflows_at_the_largest_modulus_of_each_engine(backend):
    assert_proved(backend, cases.crowded())


@pytest.mark.long
@pytest.mark.parametrize("backend", BACKENDS)
def test_no_lane_overflows_in_any_ring_of_the_cases(backend):
    groups = cases.every_width, cases.every_prime, cases.grid, cases.vandermonde, cases.larger
    assert_proved(backend, chain.from_iterable(group() for group in groups))


@pytest.mark.parametrize(
    "backend, fault",
    [
        ("avx2", ("avx2_64", ".mulmod_halves = 4", ".mulmod_halves = 2")),
        ("avx512", ("avx512_32", ".mulmod_slope = 33", ".mulmod_slope = 0")),
        ("neon", ("neon16", ".mulmod_slope = 16", ".mulmod_slope = 17")),
        ("avx2", ("avx2_unsigned", ".mulmod_halves = 4", ".mulmod_halves = 2")),
    ],
)
def test_an_engine_that_claims_too_much_fails_the_proof(backend, fault):
    assert "not proved: a" in prove(backend, cases.crowded(), fault=fault, check=False)


@pytest.mark.parametrize(
    "mutant",
    [
        Mutant("plan/channel.c", r"if \(out->bound > room\)", "if (out->bound / 2 > room)"),
        Mutant("plan/methods/grid.c", "BRUUN_GROWTH 4", "BRUUN_GROWTH 2"),
    ],
    ids=lambda mutant: mutant.path,
)
def test_a_planner_that_folds_too_little_fails_the_proof(mutant):
    assert "not proved: a" in prove("avx2", cases.crowded(), mutant=mutant, check=False)
