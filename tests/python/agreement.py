"""Compares Ring with python-flint over seeded rings, on the back end in use. Prints that and the counts."""

import os
import random

import flint
import numpy as np

import cyclotome

SEED = int(os.environ.get("CYCLOTOME_TEST_SEED", "0"), 0)
DEGREES = [1, 2, 3, 5, 7, 13, 61, 127, 251, 761, *(2**k + step for k in range(2, 11) for step in (-1, 0, 1))]
SCHEMES = [(3329, 256), (8380417, 256), (8192, 256), (12289, 1024), (0x7FE01001, 512)]


def shapes(draw, q, n):
    """x^n + 1, x^n - 1, x^n - x - 1, one with a term anywhere, and a dense one."""
    sparse = [1] + [0] * (n - 1)
    sparse[draw.randrange(n)] = draw.randrange(q)
    tails = [[1], [-1], [-1, -1][:n], sparse, [draw.randrange(q) for _ in range(n)]]
    return [tail + [0] * (n - len(tail)) + [1] for tail in tails]


def splitting_prime(bits, order):
    candidates = range((1 << bits) - order + 1, order, -order)
    return next((q for q in candidates if flint.fmpz(q).is_prime()), None)


def rings(draw):
    """Each with whether to force every strategy."""
    for bits in range(1, 63):
        for q in {2**bits - 1, 2**bits, 2**bits + 1} - {1, 2**62 + 1}:
            yield q, draw.choice(shapes(draw, q, draw.choice(DEGREES))), True
        n = 2 ** draw.randrange(1, 10)
        if q := splitting_prime(bits, max(2, n >> draw.randrange(3)) * 2):
            yield q, draw.choice(shapes(draw, q, n)[:2]), True
    for q, n in SCHEMES:
        yield q, shapes(draw, q, n)[0], True
    yield 4591, shapes(draw, 4591, 761)[2], True
    yield 2048, shapes(draw, 2048, 677)[1], True
    yield splitting_prime(60, 2**15), shapes(draw, 2, 2**14)[0], False
    yield 2**62, shapes(draw, 2**62, 2**13 + 1)[4], False
    yield 2**31 - 1, shapes(draw, 2, 2**17)[1], False


def check(draw, q, modulus, force):
    n, f = len(modulus) - 1, flint.nmod_poly(modulus, q)
    small = draw.choice([None, None, 1, 2, 5]) if q > 11 else None
    numbers = np.random.default_rng(draw.getrandbits(64))
    a = [numbers.integers(q, size=n), np.full(n, q - 1), np.full(n, q // 2), np.full(n, q // 2 + 1)]
    b = [numbers.integers(q, size=n), *a[1:3], a[2]]
    if small:
        b = [
            numbers.integers(-small, small + 1, size=n),
            *(np.full(n, size) for size in (-small, small, small)),
        ]
    a, b = np.array(a[: 4 if force else 2]), np.array(b[: 4 if force else 2])
    products = [flint.nmod_poly(x, q) * flint.nmod_poly(y, q) % f for x, y in zip(a.tolist(), b.tolist())]
    expected = [[*map(int, p.coeffs()), *[0] * (n - p.length())] for p in (*products, sum(products))]

    default = cyclotome.Ring(q, modulus, small=small)
    names = [candidate.name for candidate in default.candidates()] if force else []
    for ring in (default, *(cyclotome.Ring(q, modulus, small=small, strategy=name) for name in names)):
        found = [*ring.mul(a, b).tolist(), *ring.matvec(ring.prepare([a]), b).tolist()]
        assert found == expected, f"seed {SEED}: {ring!r} by {ring.plan.strategy}"
    return len(names)


if __name__ == "__main__":
    draw = random.Random(SEED)
    forced = [check(draw, *ring) for ring in rings(draw)]
    print(cyclotome.backend(), len(forced), sum(forced))
