"""The S-box of AES (FIPS 197, section 5.1.1) as a circuit over GF(16)."""

from functools import reduce
from operator import xor

from tables import emit


def multiply(a: int, b: int) -> int:
    """In the field of AES."""
    product = reduce(xor, (a << i for i in range(8) if b >> i & 1), 0)
    for i in reversed(range(7)):
        product ^= (product >> 8 + i & 1) * 0x11B << i
    return product


def power(a: int, exponent: int) -> int:
    return reduce(multiply, [a] * exponent, 1)


def span(basis: list[int]) -> list[int]:
    """Every sum of the basis, indexed by its coordinates."""
    return reduce(lambda sums, element: sums + [each ^ element for each in sums], basis, [0])


def rows_of(columns: list[int], count: int) -> list[int]:
    return [sum((column >> row & 1) << i for i, column in enumerate(columns)) for row in range(count)]


def affine(a: int) -> int:
    """Without its constant."""
    return reduce(xor, ((a * 0x101 << i >> 8) & 0xFF for i in range(5)))


def maps(x: int, y: int) -> tuple[list[int], list[int]]:
    """For bytes written as low + high y, with both in GF(2)[x] / (x^4 + x + 1) and y^2 + y in there too."""
    basis = [power(x, i) for i in range(4)]
    nibbles, tower = span(basis), span(basis + [multiply(each, y) for each in basis])
    into = []
    for bit in range(8):
        high, low = divmod(tower.index(1 << bit), 16)
        squares = power(nibbles[low], 2) ^ multiply(power(nibbles[high], 2), power(y, 2) ^ y)
        into.append(low | high << 4 | nibbles.index(squares) << 8)
    conjugated = basis + [multiply(each, y ^ 1) for each in basis]
    return rows_of(into, 12), rows_of([affine(each) for each in conjugated], 8)


def files() -> dict[str, str]:
    roots = [x for x in range(256) if power(x, 4) ^ x == 1]
    others = [y for y in range(256) if power(y, 16) == y ^ 1]
    choices = (maps(x, y) for x in roots for y in others)
    into, back = min(choices, key=lambda both: sum(row.bit_count() for row in both[0] + both[1]))
    nibbles = span([power(roots[0], i) for i in range(4)])
    inverses = [nibbles.index(power(each, 14)) for each in nibbles]
    normal_form = [reduce(xor, (inverses[i] for i in range(16) if i & ~term == 0)) for term in range(16)]
    tables = {
        "into_tower": ("From a byte: low, high, and the norm less low * high.", into),
        "invert_nibble": ("From the 16 products of a nibble's bits: its inverse.", rows_of(normal_form, 4)),
        "from_tower": ("From low and high: the conjugate, through the linear part of the S-box.", back),
    }
    parts = [
        emit.array(comment, f"static const uint16_t cy_aes_{name}[]", (f"0x{row:04X}" for row in rows))
        for name, (comment, rows) in tables.items()
    ]
    return emit.header("src/hash/aes/tables.h", ["<stdint.h>"], parts)
