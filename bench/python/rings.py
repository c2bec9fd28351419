"""Ring against python-flint, and against the C call under it."""

import math
import random
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean

import flint
import numpy as np
from flint import nmod_poly

import cyclotome

from .timing import best_times, row, table, verdict

PRIME_60 = 2**60 - 2**18 + 1
NAMED = [
    (3329, "x^256 + 1", 10), (8380417, "x^256 + 1", 10), (8192, "x^256 + 1", 10), (12289, "x^1024 + 1", 10),
    (4591, "x^761 - x - 1", 4), (2048, "x^677 - 1", 4), (PRIME_60, "x^16384 + 1", 4),
]  # fmt: skip

Reduction = Callable[[nmod_poly], nmod_poly]


def reductions(ring: cyclotome.Ring) -> list[Reduction]:
    """The ways to reduce with python-flint. The race takes whichever is fastest."""
    n, q = ring.degree, ring.q
    f, tail = nmod_poly(ring.modulus.tolist(), q), -nmod_poly(ring.modulus[:-1].tolist(), q)
    inverse = (nmod_poly([1], q).left_shift(2 * n - 2)) // f

    def barrett(p: nmod_poly) -> nmod_poly:
        return p.truncate(n) + (p.right_shift(n) * inverse).right_shift(n - 2).mul_low(tail, n)

    def fold(p: nmod_poly) -> nmod_poly:
        while p.degree() >= n:
            p = p.truncate(n) + p.right_shift(n) * tail
        return p

    ways: list[Reduction] = [lambda p: p % f, fold if 2 * tail.degree() <= n else barrett]
    if tail == nmod_poly([1], q):
        ways.append(lambda p: p.truncate(n) + p.right_shift(n))
    if tail == nmod_poly([-1], q):
        ways.append(lambda p: p.truncate(n) - p.right_shift(n))
    return ways


def race(ring: cyclotome.Ring, budget: float) -> tuple[float, float]:
    """Microseconds for each product of a batch: ours on int64 arrays, and flint's on its own polynomials."""
    count = max(1, min(64, 16384 // ring.degree))
    a, b = np.random.default_rng(1).integers(ring.q, size=(2, count, ring.degree))
    pairs = [(nmod_poly(x, ring.q), nmod_poly(y, ring.q)) for x, y in zip(a.tolist(), b.tolist())]

    def theirs(reduce: Reduction) -> list[nmod_poly]:
        return [reduce(x * y) for x, y in pairs]

    expected = [nmod_poly(product, ring.q) for product in ring.mul(a, b).tolist()]
    rivals = [partial(theirs, way) for way in reductions(ring)]
    if any(rival() != expected for rival in rivals):
        raise SystemExit(f"bench: python-flint disagrees in {ring}")
    ours, *others = best_times([partial(ring.mul, a, b), *rivals], budget)
    return ours / count * 1e6, min(others) / count * 1e6


def named() -> None:
    table("Ring", "Strategy", "cyclotome, µs", f"python-flint {flint.__version__}, µs", "Ratio", "Target")
    for q, modulus, target in NAMED:
        ring = cyclotome.Ring(q, modulus)
        ours, theirs = race(ring, 0.6)
        name = f"{'2^60 - 2^18 + 1' if q == PRIME_60 else q}, {modulus}"
        row(
            name,
            ring.plan.strategy,
            f"{ours:.2f}",
            f"{theirs:.2f}",
            f"{theirs / ours:.1f}x",
            verdict(theirs / ours, target),
        )


def random_rings() -> None:
    """Degrees are log-uniform from 16 to 2^14, q has 2 to 62 bits, and every other f is dense."""
    draw, ratios = random.Random(1), []
    table("Random ring", "Strategy", "cyclotome, µs", "python-flint, µs", "Ratio")
    for index in range(50):
        n, bits = round(math.exp2(draw.uniform(4, 14))), draw.randint(2, 62)
        q = draw.randrange(1 << (bits - 1), 1 << bits)
        tail = [draw.randrange(q) for _ in range(n)] if index % 2 else draw.choice([[1], [-1], [-1, -1]])
        ring = cyclotome.Ring(q, [*tail, *[0] * (n - len(tail)), 1])
        ours, theirs = race(ring, 0.1)
        ratios.append(theirs / ours)
        name = f"degree {n}, {bits} bits, {'dense' if index % 2 else 'sparse'}"
        row(name, ring.plan.strategy, f"{ours:.2f}", f"{theirs:.2f}", f"{ratios[-1]:.1f}x")
    mean, least = geometric_mean(ratios), min(ratios)
    print(f"\nGeometric mean {mean:.1f}x, target {verdict(mean, 2)}.")
    print(f"Least {least:.1f}x, target {verdict(least, 1)}.")


def overhead() -> None:
    """A product within a batch costs no more than a C call does, so the difference bounds Python's share."""
    ring = cyclotome.Ring(3329, "x^256 + 1")
    a, b = np.random.default_rng(1).integers(ring.q, size=(2, 64, ring.degree))
    x, y = a[0], b[0]
    planning = [partial(cyclotome.Ring, q, "x^1024 + 1") for q in (12289, 2**62)]
    alone, batch, *plans = best_times(
        [lambda: [ring.mul(x, y) for _ in a], lambda: ring.mul(a, b), *planning]
    )
    alone, batch = alone / len(a) * 1e6, batch / len(a) * 1e6
    print(f"\nOne product in {ring}: {alone:.2f} µs alone and {batch:.2f} µs in a batch.")
    print(f"Python adds at most {alone - batch:.2f} µs; the target is 2.")
    print(f"Planning at degree 1024: {plans[0] * 1e3:.2f} ms for q = 12289, {plans[1] * 1e3:.2f} for 2^62.")
