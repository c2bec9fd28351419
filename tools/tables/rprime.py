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
    lane_bits: int = 16

    def centred(self, value: int) -> int:
        return (value + self.q // 2) % self.q - self.q // 2

    def power(self, value: int, exponent: int) -> int:
        return self.centred(pow(value, exponent, self.q))

    def root(self, order: int) -> int:
        """A root of unity of that order."""
        parts = [order // prime for prime in (2, 3, 17) if order % prime == 0]
        roots = (self.power(x, (self.q - 1) // order) for x in count(2))
        return next(x for x in roots if all(self.power(x, part) != 1 for part in parts))

    def companion(self, value: int) -> int:
        bits = 15 if self.lane_bits == 16 else 32
        return ((self.centred(value) << (bits + 1)) + self.q) // (2 * self.q)

    def constant(self, value: int) -> str:
        return emit.braces(emit.braces([half, half]) for half in (self.centred(value), self.companion(value)))

    def twiddle(self, value: int) -> str:
        return f"CY_TWIDDLE({self.centred(value)}, {self.companion(value)})"

    def modulus(self) -> str:
        radix = 1 << self.lane_bits
        inverse = (pow(self.q, -1, radix) + radix // 2) % radix - radix // 2
        return emit.braces([self.q, inverse, self.companion(1)])

    def square_root(self, value: int) -> int:
        return next(x for x in range(self.q) if (x * x - value) % self.q == 0)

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
    """The arrays of a cy_cosets, and its initialiser. A join also undoes a Montgomery reduction."""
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
        f"static const struct cy_rprime_points points{p} = {{\n"
        f"    {initialiser}, evaluate{p}, interpolate{p}}};\n"
        f"const cy_rprime cy_rprime{p} = {{{p}, CY_RPRIME_PREPARED({p}), {field.modulus()}, &points{p}}};\n",
    ]


def matrices(field: Field, declaration: str, members: list[Matrix]) -> str:
    body = "".join(f"    {{\n{emit.rows(field.entries(matrix), 8)}\n    }},\n" for matrix in members)
    return f"static const CY_ALIGNED {declaration} = {{\n{body}}};\n"


def rader(field: Field, name: str, root: int, invert: bool = False) -> str:
    """The cy_rader that convolves with the powers of a 17th root of unity, or undoes that."""
    kernel = [field.power(root, 3**k) for k in range(16)]
    members = []
    for size, sign in ((8, -1), (4, -1), (4, 1)):
        residue = [sum(x * sign**i for i, x in enumerate(kernel[k::size])) for k in range(size)]
        matrix = [[residue[i - k] * (sign if k > i else 1) for k in range(size)] for i in range(size)]
        scale = field.power(16 // size, -1)
        members.append([[x * scale for x in row] for row in (field.inverse(matrix) if invert else matrix)])
    return matrices(field, f"cy_rader {name}", [*members, [[1] * 4]])


def truncated_rader(field: Field) -> list[str]:
    root = field.root(17)
    halves = [field.power(root, 3**k) for k in range(16)]  # the square roots of the points
    # The sixth root of a point is its cube. A product is divided by y^7, and the inverse wants y^7.5.
    arrays, initialiser = cosets(field, [h**6 for h in halves], [field.power(h, -1) for h in halves])
    forward = [
        [[(h**e + sign * field.power(h, -e)) * field.power(2, -1) for e in (1, 3, 5, 7)] for h in halves[:8]]
        for sign in (1, -1)
    ]
    return [
        W,
        *arrays,
        f"static const cy_cosets cosets = {initialiser};\n",
        matrices(field, "cy_rader_half forward", forward),
        rader(field, "inverse", root, invert=True),
    ]


def modulus(field: Field, name: str = "MODULUS") -> str:
    return f"#define {name} ((cy_modulus){field.modulus()})\n"


def by_lane(field: Field, name: str, rings: list[list[int]]) -> str:
    factors = zip(*rings, strict=True)
    lanes = [half(x) for factor in factors for half in (field.centred, field.companion) for x in factor]
    comment = "For each factor, its value in each ring and then their companions."
    return emit.array(comment, f"static const CY_ALIGNED int16_t {name}[]", lanes)


def good_rader_bruun(field: Field) -> list[str]:
    root, w, root_two = field.root(17), field.root(3), field.square_root(2)
    cells = [sign * w**row * root**i for sign in (1, -1) for row in range(3) for i in range(17)]
    # Roots of order 51 are their own 52nd powers.
    binomials = [[r, -r, field.power(r, -1)] for r in (field.power(cell, 26) for cell in cells[:48])]
    trinomials = []
    for rho in (field.power(-cell, 13) for cell in cells[54:]):
        a, b = root_two * rho, rho * rho
        split, join = [a, a * b, -b, a * a - b], [field.power(a, -1), field.power(a * b, -1), b, b - a * a]
        trinomials.append([*split, -a, *join])
    return [
        modulus(field),
        W,
        f"static const cy_constant cube_root = {field.constant(w)};\n"
        f"static const cy_constant final_scale = {field.constant(R * field.power(204, -1))};\n",
        rader(field, "forward_rader", root),
        rader(field, "inverse_rader", field.power(root, -1)),
        "/* x^8 - r and x^8 + r: r, -r and 1 / r. */\n" + by_lane(field, "binomials", binomials),
        field.constants("Of the cells that are not split.", "whole_roots", cells[48:54]),
        "/* Four for a split, -a, and four for a join. */\n" + by_lane(field, "trinomials", trinomials),
    ]


def good_schoenhage_bruun(field: Field) -> list[str]:
    w, root_two = field.root(3), field.square_root(2)
    alphas = [root_two, field.square_root(2 - root_two), field.square_root(2 + root_two)]
    steps = [x for a in alphas for x in (a, a * a - 1, field.power(a, -1), 1 - a * a, -a)]
    return [
        modulus(field),
        W,
        f"static const cy_constant cube_root = {field.constant(w)};\n"
        f"static const cy_constant other_cube_root = {field.constant(w * w)};\n"
        f"static const cy_twiddle final_scale = {field.twiddle(R * field.power(384, -1))};\n",
        field.constants("For each step: a, a^2 - 1, 1 / a, 1 - a^2 and -a.", "bruun_steps", steps),
    ]


def good_thomas(narrow: Field) -> list[str]:
    field = Field(2**24 - 2**14 + 1, 32)
    w, root = field.root(3), field.root(64)
    # In a cyclic ring, the factors of each layer split by the first twiddles of the last.
    last = [field.power(root, int(f"{i:05b}"[::-1], 2)) for i in range(32)]
    forward = [1] + [x for layer in range(6) for x in last[: 1 << layer]]
    tables = {
        "forward_twiddles": ("By factor.", forward),
        "inverse_twiddles": ("By factor.", [field.power(x, -1) for x in forward]),
        "roots": (
            "By block.",
            [w ** (2 * row) * x * sign for row in range(3) for x in last for sign in (1, -1)],
        ),
    }
    return [
        f"#define CY_TWIDDLE_Q {field.q}\n" + modulus(field, "WIDE_MODULUS") + modulus(Field(narrow.q, 32)),
        f"static const cy_twiddle cube_root = {field.twiddle(w)};\n"
        f"static const cy_twiddle final_scale = {field.twiddle(R * R * field.power(192, -1))};\n",
        *(
            emit.array(comment, f"static const cy_twiddle {name}[]", map(field.twiddle, table))
            for name, (comment, table) in tables.items()
        ),
    ]


def files() -> dict[str, str]:
    rings = [part for p, q in RINGS.items() for part in vandermonde(p, Field(q))]
    top = f'{emit.NOTICE}#include "ring/rprime/vandermonde/points.h"\n\n#ifdef CY_LARGE_OBJECTS'
    found = {f"{FOLDER}/vandermonde/points.c": "\n".join([top, W, *rings]) + "#endif\n"}
    for tables in (truncated_rader, good_thomas, good_schoenhage_bruun, good_rader_bruun):
        path = f"{FOLDER}/{tables.__name__}/tables.h"
        found |= emit.header(path, ['"arch/vector.h"'], tables(Field(RINGS[761])))
    return found
