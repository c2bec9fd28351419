"""bignum.h against Python's pow, and what it refuses."""

import random

import pytest

from caller.library import blank
from caller.prototypes import Status

pytestmark = pytest.mark.parametrize("function", ["cyclotome_modexp", "cyclotome_modexp_vartime"])


def modexp(library, function, base, exponent, modulus, /, zeros=0, **changes):
    numbers = {"base": base, "exponent": exponent, "modulus": modulus}
    values = {name: x.to_bytes((x.bit_length() + 7) // 8 + zeros, "big") for name, x in numbers.items()}
    result = library.call(function, **{"out": blank(len(values["modulus"]))} | values | changes)
    return result.status, int.from_bytes(result.outputs.get("out", b""), "big")


def test_powers_equal_pythons(library, function):
    source = random.Random(2)
    cases = [(0, 0, 3), (0, 5, 3), (2, 0, 3), (2, 1, 3), (3, 2, 9), (2, (1 << 4096) - 1, 255)]
    for bits in (33, 700) if library.target.slow else (33, 64, 521, 700, 1024, 2048, 4096):
        m = source.getrandbits(bits) | 1 << bits - 1 | 1
        exponents = (2, 3, 65537, (1 << 64) - 1, source.getrandbits(min(bits, 1100)))
        cases += [(source.randrange(m), exponent, m) for exponent in exponents]
    for case in cases:
        assert modexp(library, function, *case) == (Status.OK, pow(*case)), case
    assert modexp(library, function, 5, 77, 101, zeros=600) == (Status.OK, pow(5, 77, 101))


def test_bad_input_is_refused_and_the_output_zeroed(library, function):
    refusals = {
        Status.BAD_MODULUS: [(0, 1, m) for m in (0, 1, 2, 100, (1 << 4096) + 3)],
        Status.BAD_EXPONENT: [(2, 1 << 4096, 101)],
        Status.NOT_BELOW_MODULUS: [(base, 3, 101) for base in (101, 102, 1 << 64, 1 << 4096)],
    }
    for status, cases in refusals.items():
        for case in cases:
            assert modexp(library, function, *case) == (status, 0), case
    for name in ("out", "base", "exponent", "modulus"):
        assert modexp(library, function, 2, 3, 101, **{name: None, f"{name}_len": 1}) == (
            Status.BAD_ARGUMENT,
            0,
        )
