"""Every Montgomery multiplier that a target runs, against Python's integers."""

import itertools
import random
from pathlib import Path

from caller.library import blank

MULTIPLY, SQUARE, POWER, PUBLIC_POWER = range(4)
RSA_SIZES = (1024, 1536, 2048, 3072, 4096)
# Either side of a limb, of a block of limbs and of a vector of 52-bit digits.
ODD_SIZES = (2, 31, 64, 65, 414, 415, 512, 513, 1023, 1025, 1038, 1039, 1247, 2049, 2078, 2079, 2500, 4095)


def multipliers(library):
    names = (library.value("test_multiplier_name", index=index) for index in itertools.count())
    return list(itertools.takewhile(bool, names))


def apply(library, index, operation, a, b, m, mark=bytes):
    size = (max(m, b).bit_length() + 7) // 8
    values = {name: mark(value.to_bytes(size, "big")) for name, value in {"a": a, "b": b, "m": m}.items()}
    out = library.call(
        "test_multiplier", index=index, operation=operation, out=blank(size), len=size, **values
    )
    return int.from_bytes(out.out, "big")


def carry_heavy(source, bits):
    """Long runs of ones and of zeros."""
    value = 0
    for _ in range(6):
        value ^= (1 << source.randrange(bits + 1)) - 1
    return value


def cases(bits, rounds):
    source, top = random.Random(bits), 1 << bits - 1
    moduli = [2 * top - 1, top + 1]
    for _ in range(rounds):
        moduli += [top | source.getrandbits(bits) | 1, top | carry_heavy(source, bits) | 1]
    for m in moduli:
        yield from ((m - 1, m - 1, m), (top - 1, top - 1, m), (0, m - 1, m), (1, 1, m))
        yield source.randrange(m), source.randrange(m), m
        yield carry_heavy(source, bits) % m, carry_heavy(source, bits) % m, m
    third = top // 3 + 1 | 1
    yield 3 % (3 * third), third, 3 * third  # a product that is a multiple of m


def test_each_back_end_offers_its_own_multiplier(library):
    target, flags = library.target, Path("/proc/cpuinfo").read_text().split()
    emulated = target.config.name == "simde"
    wanted = {
        "stripes": "neon" in target.backend or ("avx" in target.backend and "adx" in flags and not emulated),
        "ifma": target.backend == "avx512" and (emulated or "avx512ifma" in flags),
    }
    assert {name: name in multipliers(library) for name in wanted} == wanted


def test_products_equal_pythons(library):
    slow = library.target.slow
    for (index, name), bits in itertools.product(enumerate(multipliers(library)), RSA_SIZES + ODD_SIZES):
        some = list(cases(bits, 1 if slow or bits in ODD_SIZES else 4))
        for a, b, m in some[:: 6 if slow else 1]:
            assert apply(library, index, MULTIPLY, a, b, m) == a * b % m, (name, bits)
            assert apply(library, index, SQUARE, a, b, m) == a * a % m, (name, bits)


def test_powers_equal_pythons(library):
    """Long chains, in which a lazily reduced element must stay within its bound."""
    source = random.Random(1)
    sizes = (1024, 1247) if library.target.slow else (*RSA_SIZES, 65, 1038, 1247, 2078)
    for (index, name), bits in itertools.product(enumerate(multipliers(library)), sizes):
        for m in ((1 << bits) - 1, 1 << bits - 1 | source.getrandbits(bits) | 1):
            a, b = source.randrange(m), source.getrandbits(70) | 1
            assert apply(library, index, POWER, a, b, m) == pow(a, b, m), (name, bits)
            assert apply(library, index, PUBLIC_POWER, a, b, m) == pow(a, b, m), (name, bits)
