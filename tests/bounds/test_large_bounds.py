"""The bounds of the integer NTT and of divsteps, for every vector header."""

import pytest

from bounds.test_bounds import shapes
from kernels.variants import PORTABLE, instruction_set, redefine, variant
from support import ROOT
from support.builds import compile_object, generated_file

PRIMES = (25 << 22 | 1, 27 << 22 | 1)
REGIONS = {"avx2": ("-DREGION=CY_AVX2_BEGIN",), "avx512": ("-DREGION=CY_AVX512_BEGIN",)}
SHAPES = [pytest.param(each, marks=[pytest.mark.long] * each.slow) for each in shapes()]


def prove_ntt(target, q, *lines, **options):
    flags = ("-O0", "-DLANE_BITS=32")
    if instruction_set(target) == "neon":
        flags += ('-DCONTRACT="bounds/contract_neon.h"',)
    source = variant("ntt", target, '#include "bounds/bignum_ntt.h"', *lines, under="bignum")
    target.require()
    objects = [compile_object(target.config, each, flags) for each in (source, "tests/bounds/machine.c")]
    built = target.build("tests/bounds/bignum_ntt.c", flags=(*flags, "-O1", f"-DQ={q}"), objects=objects)
    return target.run(built, **options).stdout


@pytest.mark.parametrize("q", PRIMES)
@pytest.mark.parametrize("target", SHAPES, ids=str)
def test_no_lane_of_the_integer_ntt_overflows(target, q):
    assert prove_ntt(target, q).startswith(f"back end {target.backend},")


def test_a_dropped_reduction_fails_the_proof_of_the_integer_ntt():
    output = prove_ntt(PORTABLE, PRIMES[0], redefine("cy_vec_reduce", "a, q", "(a)"), check=False)
    assert "a lane may overflow" in output, output


def prove_divsteps(target, *flags, **options):
    isa = instruction_set(target)
    flags += ("-O1", "-U__OPTIMIZE__", f'-DSOURCE="algo/divsteps/{isa}.c"', *REGIONS.get(isa, ()))
    return target.run(target.build("tests/bounds/divsteps.c", flags=flags), **options).stdout


@pytest.mark.parametrize("target", SHAPES[:-1], ids=str)
def test_divsteps_keep_their_bounds(target):
    assert prove_divsteps(target).startswith(f"back end {target.backend},")


def test_a_dropped_centring_fails_the_proof_of_divsteps():
    name = "algo/divsteps/lanes.inc"
    text = (
        (ROOT / "src" / name)
        .read_text()
        .replace("centre(cy_wide_reduce(s.of[i], c->modulus), c)", "cy_wide_reduce(s.of[i], c->modulus)")
    )
    shadow = str(generated_file(name, text)).removesuffix(name)
    assert "not true: abs(series[i].f) <= bound" in prove_divsteps(PORTABLE, f"-I{shadow}", check=False)
