"""Seeded rings with the answers of Python's integers and python-flint, in the form that runner.c reads."""

import itertools
import os
import random
from array import array
from dataclasses import dataclass, replace

from flint import nmod_poly

from plan import integers

SPLITS, INVERTS, SINGULAR, DEFAULT_ONLY = 1, 2, 4, 8
SEED = os.environ.get("CYCLOTOME_TEST_SEED", "1")
GRID = ("good-thomas", "rader", "schoenhage", "nussbaumer", "bruun")
METHODS = (*GRID, "vandermonde", "tuned", "ntt", "crt", "toom-cook", "schoolbook")  # as in runner.c
OTHERS = METHODS[len(GRID) :]
NTRU = ((2048, 509), (2048, 677), (4096, 821), (8192, 701))
NTRU_PRIME = ((4621, 653), (4591, 761), (5167, 857), (6343, 953), (7177, 1013), (7879, 1277))


@dataclass(frozen=True)
class Case:
    q: int
    n: int
    kind: str  # of modulus
    small: int = 0
    columns: int = 0
    inverts: bool = False
    default_only: bool = False
    methods: tuple[str, ...] = METHODS  # whose candidates to force

    def by_default(self):
        return replace(self, default_only=True)

    def modulus(self, rng):
        q, n = self.q, self.n
        terms = {
            "negacyclic": lambda: {0: 1},
            "cyclic": lambda: {0: -1},
            "trinomial": lambda: {0: -1, 1: -1},
            "power": dict,
            "sparse": lambda: {rng.randrange(n): rng.randrange(q) for _ in range(rng.randint(1, 5))},
            "dense": lambda: {i: rng.randrange(q) for i in range(n)},
        }[self.kind]()
        return [terms.get(i, 0) % q for i in range(n)] + [1]

    def operands(self, rng):
        """Random; all q - 1; and the centred extremes, with signs that make a coefficient largest."""
        q, n, most = self.q, self.n, self.small or self.q // 2
        pairs = [([rng.randrange(q) for _ in range(n)], [rng.randint(-most, most) % q for _ in range(n)])]
        pairs += [([q - 1] * n, [q - 1] * n)] * (not self.default_only)
        extreme = ([q - q // 2] * n, [q - most] * n)
        return pairs + [extreme] * max(1, self.columns) * (not self.default_only)

    def words(self):
        rng = random.Random(f"{SEED} {self}")
        q, f = self.q, self.modulus(rng)
        pairs = self.operands(rng)
        products = [integers.product(a, b, f, q) for a, b in pairs[:3]]
        for (a, b), product in zip(pairs, products, strict=False):
            assert nmod_poly(a, q) * nmod_poly(b, q) % nmod_poly(f, q) == nmod_poly(product, q), self
        products += products[2:] * (len(pairs) - 3)
        first, roots = pairs[0][0], integers.factor_roots(f, q)
        inverse = integers.inverse(first, f, q) if self.inverts else None
        flags = SPLITS * bool(roots) | DEFAULT_ONLY * self.default_only
        flags |= self.inverts * (INVERTS if inverse else SINGULAR)
        methods = sum(1 << METHODS.index(name) for name in self.methods)
        parts = [[q, self.n, self.small, self.columns, len(pairs), flags, methods], f]
        parts += [*(a for a, _ in pairs), *(b for _, b in pairs), *products]
        parts += [[sum(column) % q for column in zip(*products, strict=True)]]
        parts += [integers.transform(first, roots, q) if roots else [], inverse or []]
        return b"".join(array("q", part).tobytes() for part in parts)


KINDS = ("negacyclic", "cyclic", "trinomial", "sparse", "dense", "power")
DEGREES = (1, 2, 3, 5, 13, 15, 16, 17, 31, 32, 33, 48, 63, 64, 65, 80, 96, 97, 127, 128, 129)


def every_width():
    """Moduli either side of each power of two."""
    rng = random.Random(SEED)
    for q in sorted({(1 << bits) + step for bits in range(1, 63) for step in (-1, 0, 1)})[1:-1]:
        small = rng.choice((0, 0, 1, 5, q >> 20)) % (q // 2)
        yield Case(
            q, rng.choice(DEGREES), rng.choice(KINDS), small, rng.choice((0, 0, 3)), integers.is_prime(q)
        )


def every_prime():
    """Primes with roots of unity either side of each power of two, and of where a lane's room changes."""
    rng = random.Random(SEED)
    edges = [1 << bits for bits in range(2, 63)]
    edges += [(1 << bits) // share for bits in (15, 31, 51, 63) for share in (3, 5, 6)]
    for edge in edges:
        for step in (-1, 1):
            radix, block = rng.choice((1, 1, 1, 3, 5)), rng.choice((2, 8, 32, 64, 128))
            q = integers.prime_near(edge, 2 * radix * block, step)
            if q and q < 1 << 62:
                n = radix * block * rng.choice((1, 1, 1, 2, 3) if radix == 1 else (1,))
                yield Case(q, n, rng.choice(KINDS[:2] * 2 + KINDS[2:4]), inverts=n <= 128)
    for edge, step in itertools.product(((1 << 33) // 9, 1 << 30, (1 << 32) // 3, 1 << 31), (-1, 1)):
        q = integers.prime_near(edge, 256, step)  # where unsigned lanes begin, fold more, and end
        yield Case(q, 128, "negacyclic", inverts=True, default_only=True)
        yield Case(q, 96, "cyclic", default_only=True)


def every_engine():
    """Few and short enough for emulators, with passes of every depth, odd radices, planes and inverses."""
    for bits, n in ((14, 256), (30, 128), (50, 64), (62, 64)):
        q = integers.prime_near(1 << bits, 2 * n, -1)
        yield Case(q, n, "negacyclic", inverts=True, methods=OTHERS)
        yield Case(q, 4 * n, "cyclic", default_only=True)
    yield from (Case(7681, n, "negacyclic", default_only=True) for n in (384, 640, 896))
    yield from (Case(1 << 13, 33, "dense"), Case(1 << 62, 17, "sparse", small=3, columns=3))
    yield from (
        Case(7879, 200, "sparse", methods=OTHERS),
        Case((1 << 30) - 1, 512, "negacyclic", default_only=True),
    )
    yield from (
        Case(integers.prime_near(1 << bits, 256, -1), 64, "negacyclic", default_only=True)
        for bits in (30, 31)
    )
    yield Case(4591, 272, "negacyclic", methods=GRID)
    yield Case(integers.prime_near(1 << 40, 510, -1), 20, "trinomial", methods=GRID)
    yield Case(65537, 129, "dense", inverts=True, default_only=True)


def crowded():
    """The least rings in which each engine and each step meets the largest modulus that it takes."""
    for bits, n in ((14, 128), (30, 64), (31, 32), (50, 32), (62, 32)):
        yield Case(integers.prime_near(1 << bits, 2 * n, -1), n, "negacyclic")
    yield from (Case(q, 32, "negacyclic") for q in ((1 << 29) - 33, (1 << 61) - 1))
    yield from (Case(integers.prime_near(1 << bits, 510, -1), 20, "trinomial") for bits in (28, 60))
    yield Case(7879, 17, "dense")


def larger():
    """Deeper transforms in each width of lane, at the largest moduli, and every level of jump."""
    for bits in (14, 29, 30, 31, 50, 60, 62):
        q = integers.prime_near(1 << bits, 512, -1)
        yield from (
            Case(q, 256, "negacyclic"),
            Case(q, 2048, "cyclic", methods=OTHERS),
            Case(q, 257, "dense", inverts=True),
        )
    yield from (Case(q, n, "negacyclic") for q, n in ((7681, 768), (7681, 1280), (12289, 1024), (3329, 1024)))
    yield from (Case((1 << bits) - 1, 1024, "negacyclic") for bits in (2, 29, 30, 62))
    yield from (Case(q, 255, "sparse") for q in (2, 256, 1 << 14, 1 << 15, 1 << 16, 1 << 62))
    yield from (Case(q, n, "trinomial", inverts=True) for q, n in ((2, 127), (3, 521), (0x7FE01001, 515)))
    yield from (Case(q, 4096, "negacyclic", methods=GRID) for q in (4591, (1 << 61) - 1))


def vandermonde():
    """Primes that are 1 mod 6, up to those whose lanes would overflow, at every number of points."""
    primes = [q for q in range(7, 8300, 6) if integers.is_prime(q)]
    for i, q in enumerate(primes[:6] + primes[6::23] + primes[-60::3]):
        yield Case(q, 96 * (14 - i % 14) - i % 3, KINDS[i % 3], methods=("vandermonde",))


def grid():
    """Primes with each choice of axes and of Bruun's steps, where each width of lane is about to overflow."""
    rng = random.Random(SEED)
    edges = [1 << 13, *((1 << bits) // growth for bits in (31, 63) for growth in (2, 4, 8))]
    for edge, step, rows in itertools.product(edges, (-1, 1), (1, 3, 5, 15, 17, 51, 85, 255)):
        q, twos = integers.prime_near(edge, 2 * rows, step), rng.choice((2, 2, 4, 8, 16))
        while (q + 1) % twos:
            q = integers.prime_near(q + step, 2 * rows, step)
        if 2 < q < 1 << 62:
            wraps = rows < 50 and rng.random() < 0.4
            n = rows * rng.choice((16, 32)) if wraps else rng.randint(16, 200 + rows)
            yield Case(
                q, n, "negacyclic" if wraps else rng.choice(KINDS), columns=rng.choice((0, 2)), methods=GRID
            )
    yield from (Case((1 << bits) - 1, 512, "negacyclic", methods=GRID) for bits in (2, 3, 7, 13, 19, 31, 61))
    yield from (Case(4591, n, "trinomial", methods=GRID) for n in (700, 2100))


def tuned():
    for q, small, columns in ((3329, 0, 5), (8380417, 0, 9), (8192, 4, 3), (8192, 12, 0)):
        yield Case(q, 256, "negacyclic", small, columns)
    yield from (Case(q, n, "cyclic") for q, n in NTRU)
    yield from (Case(q, n, "trinomial", methods=OTHERS) for q, n in NTRU_PRIME)
    yield Case(4591, 761, "trinomial", small=2)


def largest():
    yield Case(integers.prime_near(1 << 62, 1 << 16, -1), 1 << 15, "negacyclic", default_only=True)
    yield Case(3, 1 << 17, "trinomial", default_only=True)
