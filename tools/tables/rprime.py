"""The tables of NTRU Prime's multipliers, in src/ring/rprime."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count

from tables import emit

FOLDER = "src/ring/rprime"
RINGS = {653: 4621, 761: 4591, 857: 5167, 953: 6343, 1013: 7177, 1277: 7879}
R = 1 << 16

Matrix = list[list[int]]


@dataclass(frozen=True)
class Field:
    q: int

    def centred(self, value: int) -> int:
        return (value + self.q // 2) % self.q - self.q // 2

    def power(self, value: int, exponent: int) -> int:
        return self.centred(pow(value, exponent, self.q))

    def root(self, order: int) -> int:
        """The least root of unity of that order."""
        parts = [order // prime for prime in (2, 3, 17) if order % prime == 0]
        roots = (x for x in count(2) if self.power(x, order) == 1)
        return next(x for x in roots if all(self.power(x, part) != 1 for part in parts))

    def companion(self, value: int, bits: int = 15) -> int:
        return ((self.centred(value) << (bits + 1)) + self.q) // (2 * self.q)

    def constant(self, value: int) -> str:
        return emit.braces(emit.braces([half, half]) for half in (self.centred(value), self.companion(value)))

    def modulus(self) -> str:
        return emit.braces([self.q, (pow(self.q, -1, R) + R // 2) % R - R // 2, self.companion(1)])

    def inverse(self, matrix: Matrix) -> Matrix:
        size = len(matrix)
        rows = [[*row, *(int(i == j) for j in range(size))] for i, row in enumerate(matrix)]
        for i in range(size):
            pivot = next(j for j in range(i, size) if rows[j][i] % self.q)
            rows[i], rows[pivot] = rows[pivot], rows[i]
            top = [x * self.power(rows[i][i], -1) for x in rows[i]]
            rows = [[(x - row[i] * y) % self.q for x, y in zip(row, top, strict=True)] for row in rows]
            rows[i] = top
        return [row[size:] for row in rows]

    def entries(self, matrix: Matrix) -> list[int]:
        """As algo/matrix.inc wants them."""
        return [self.centred(x * R) for row in matrix for x in row + [0] * (-len(row) % 4)]

    def constants(self, comment: str, name: str, values: Iterable[int]) -> str:
        declaration = f"static const _Alignas(8) cy_constant {name}[]"
        return emit.array(
            comment, declaration, (f"W({self.centred(x)}, {self.companion(x)})" for x in values)
        )


W = "#define W(w, companion) {{w, w}, {companion, companion}}\n"


def cosets(field: Field, generators: list[int], scales: list[int], suffix: str = "") -> tuple[list[str], str]:
    """The arrays of a cy_cosets, and its initialiser. A join undoes the products' Montgomery reduction too."""
    w = field.root(3)
    tables = {
        "roots": [sign * g * w**i for g in generators for sign in (1, -1) for i in range(3)],
        "twists": [g**j for g in generators for j in range(6)],
        "untwists": [
            scale * R * field.power(6 * g**j, -1)
            for g, scale in zip(generators, scales, strict=True)
            for j in range(6)
        ],
    }
    arrays = [field.constants("Six for each coset.", name + suffix, table) for name, table in tables.items()]
    return arrays, emit.braces([len(generators), *(name + suffix for name in tables), field.constant(w)])


def vandermonde(p: int, field: Field) -> list[str]:
    rows = -(-p // 96)
    generators = list(range(1, rows + 1))
    powers = [[field.power(g, 6 * k) for k in range(rows)] for g in generators]
    matrices = {
        "evaluate": [row[: (rows + 1) // 2] for row in powers],
        "interpolate": field.inverse(powers),
    }
    parts, initialiser = cosets(field, generators, [1] * rows, str(p))
    for name, matrix in matrices.items():
        declaration = f"static const _Alignas(8) int16_t {name}{p}[]"
        parts.append(emit.array(f"At y = 1^6 to {rows}^6, times R.", declaration, field.entries(matrix)))
    return [
        *parts,
        f"static const struct cy_rprime_points points{p} = {{\n    {initialiser}, evaluate{p}, interpolate{p}}};\n"
        f"const cy_rprime cy_rprime{p} = {{{p}, CY_RPRIME_PREPARED({p}), {field.modulus()}, &points{p}}};\n",
    ]


def rader(field: Field, name: str, root: int, invert: bool = False) -> str:
    """The cy_rader that convolves with the powers of a 17th root of unity, or undoes that."""
    kernel = [field.power(root, 3**k) for k in range(16)]
    members = []
    for size, sign in ((8, -1), (4, -1), (4, 1)):
        residue = [sum(x * sign**i for i, x in enumerate(kernel[k::size])) for k in range(size)]
        matrix = [[residue[i - k] * (sign if k > i else 1) for k in range(size)] for i in range(size)]
        scale = field.power(16 // size, -1)
        scaled = [[x * scale for x in row] for row in (field.inverse(matrix) if invert else matrix)]
        members.append(f"    {{\n{emit.rows(field.entries(scaled), 8)}\n    }},\n")
    return f"static const CY_ALIGNED cy_rader {name} = {{\n{''.join(members)}}};\n"


def truncated_rader(field: Field) -> list[str]:
    root = field.root(17)
    points = [field.power(root, 3**k) for k in range(16)]
    # The sixth root of a point is its cube. Each operand brings a factor y, and the inverse takes out one.
    generators, scales = [field.power(y, 3) for y in points], [field.power(y, -1) for y in points]
    arrays, initialiser = cosets(field, generators, scales)
    return [
        W,
        *arrays,
        f"static const cy_cosets cosets = {initialiser};\n",
        rader(field, "forward", root),
        rader(field, "inverse", root, invert=True),
    ]


def files() -> dict[str, str]:
    rings = [part for p, q in RINGS.items() for part in vandermonde(p, Field(q))]
    top = f'{emit.NOTICE}#include "ring/rprime/vandermonde/points.h"\n\n#ifdef CY_LARGE_OBJECTS'
    found = {f"{FOLDER}/vandermonde/points.c": "\n".join([top, W, *rings]) + "#endif\n"}
    field = Field(RINGS[761])
    for name, parts in {"truncated_rader": truncated_rader(field)}.items():
        found |= emit.header(f"{FOLDER}/{name}/tables.h", ['"arch/vector.h"'], parts)
    return found
