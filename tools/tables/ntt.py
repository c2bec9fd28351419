"""Twiddles for src/algo/ntt.inc, from each ring's parameters and each instruction set's shuffles."""

from collections.abc import Callable
from dataclasses import dataclass

from tables import emit


@dataclass(frozen=True)
class Ring:
    """Z_q[x] / (x^256 + 1), split `layers` times with the root of unity `root`."""

    q: int
    root: int
    layers: int
    lane_bits: int

    def centred(self, value: int) -> int:
        return (value + self.q // 2) % self.q - self.q // 2

    def companion(self, value: int) -> int:
        scale = 1 << (15 if self.lane_bits == 16 else 32)
        return (2 * self.centred(value) * scale + self.q) // (2 * self.q)

    def twiddle(self, factor: int, inverse: bool = False) -> int:
        """The w by which `factor`, x^2m - w^2, splits; or 1 / w."""
        exponent = int(f"{factor:0{self.layers}b}"[::-1], 2)
        return self.centred(pow(self.root, -exponent if inverse else exponent, self.q))

    @property
    def radix(self) -> int:
        return 1 << self.lane_bits


@dataclass(frozen=True)
class Layout:
    """A vector of 2^lane_layers 32-bit elements, and what cy_vec_regroup does to a pair of them."""

    name: str
    lane_layers: int
    regroup: Callable[[list[int], list[int], int], tuple[list[int], list[int]]]


def interleave(a: list[int], b: list[int], _step: int = 0) -> tuple[list[int], list[int]]:
    both = [element for pair in zip(a, b, strict=True) for element in pair]
    return both[: len(a)], both[len(a) :]


def regroup_avx2(a: list[int], b: list[int], step: int) -> tuple[list[int], list[int]]:
    if step == 0:
        return a[:4] + b[:4], a[4:] + b[4:]
    low, high = interleave(a[:4], b[:4]), interleave(a[4:], b[4:])
    return low[0] + high[0], low[1] + high[1]


R3329 = Ring(q=3329, root=17, layers=7, lane_bits=16)
R8380417 = Ring(q=8380417, root=1753, layers=8, lane_bits=32)
LAYOUTS = [
    Layout("portable", 0, interleave),
    Layout("avx2", 3, regroup_avx2),
    Layout("avx512", 4, interleave),
]


def with_companions(ring: Ring, vector: list[int]) -> list[int]:
    return [ring.centred(w) for w in vector] + [ring.companion(w) for w in vector]


def twiddles(ring: Ring, inverse: bool) -> list[int]:
    """By factor. Entry 0 undoes the Montgomery reduction of a sum, and for the inverse also the doublings."""
    table = [ring.twiddle(factor, inverse) for factor in range(1 << ring.layers)]
    table[0] = ring.radix
    if inverse:
        table[0] *= pow(2, -ring.layers, ring.q)
        table[1] *= table[0]
    return table


def lane_twiddles(ring: Ring, layout: Layout, inverse: bool) -> list[int]:
    """Follows the elements of each pair of vectors through the shuffles, to see which twiddle meets which."""
    size, table = 1 << layout.lane_layers, []
    for start in range(0, 1 << ring.layers, 2 * size):
        a, b = list(range(start, start + size)), list(range(start + size, start + 2 * size))
        for step in range(layout.lane_layers):
            a, b = layout.regroup(a, b, step)
            below = layout.lane_layers - step
            if any(hi - lo != 1 << (below - 1) for lo, hi in zip(a, b, strict=True)):
                raise ValueError(f"{layout.name}: step {step} does not align partners")
            vector = [ring.twiddle(((1 << ring.layers) + element) >> below, inverse) for element in a]
            table += with_companions(ring, [w for w in vector for _ in range(32 // ring.lane_bits)])
    return table


def pair_roots(ring: Ring, layout: Layout) -> list[int]:
    """The lanes (1, w) for each final factor x^2 - w."""
    half = 1 << (ring.layers - 1)
    lanes = [x for i in range(2 * half) for x in (1, ring.twiddle(half + i // 2) * (-1) ** i)]
    size = 2 << layout.lane_layers
    return [x for i in range(0, len(lanes), size) for x in with_companions(ring, lanes[i : i + size])]


def ring_file(ring: Ring) -> dict[str, str]:
    inverse_q = (pow(ring.q, -1, ring.radix) + ring.radix // 2) % ring.radix - ring.radix // 2
    parts = [f"#define MODULUS ((cy_modulus){emit.braces([ring.q, inverse_q, ring.companion(1)])})\n"]
    for name, inverse, first in (("forward", False, "R"), ("inverse", True, f"R / 2^{ring.layers}")):
        table = twiddles(ring, inverse)
        entries = [f"CY_TWIDDLE({ring.centred(w)}, {ring.companion(w)})" for w in table]
        # A layout keeps only the factors of its vector layers: the first 2^(layers - LANE_LAYERS).
        body = emit.rows(entries[: len(entries) >> 4]) + "\n"
        for lane_layers in range(3, -1, -1):
            rows = emit.rows(entries[len(entries) >> (lane_layers + 1) : len(entries) >> lane_layers])
            body += f"#if LANE_LAYERS <= {lane_layers}\n{rows}\n#endif\n"
        parts.append(
            f"/* By factor; entry 0 is {first}. */\n"
            f"static const CY_FLASH cy_twiddle {name}_twiddles[] = {{\n{body}}};\n"
        )
    return emit.header(f"src/ring/r{ring.q}/tables.h", ['"arch/vector.h"'], parts)


def layout_file(ring: Ring, layout: Layout, *more: str) -> dict[str, str]:
    parts = [f"#define LANE_LAYERS {layout.lane_layers}\n"]
    kind = f"static const CY_FLASH CY_ALIGNED int{ring.lane_bits}_t"
    for name, inverse in (("forward", False), ("inverse", True)):
        array = f"{name}_lane_twiddles" if layout.lane_layers else "0"
        if layout.lane_layers:
            comment = "By pair of vectors and lane layer: the twiddles, then their companions."
            parts.append(emit.array(comment, f"{kind} {array}[]", lane_twiddles(ring, layout, inverse)))
        parts.append(f"#define {name.upper()}_LANE_TWIDDLES {array}\n")
    if ring.lane_bits == 16:
        comment = "By vector: (1, w) for each factor x^2 - w, then their companions."
        parts.append(emit.array(comment, f"{kind} pair_roots[]", pair_roots(ring, layout)))
    return emit.header(f"src/ring/r{ring.q}/tables_{layout.name}.h", ['"arch/vector.h"'], [*parts, *more])


def files() -> dict[str, str]:
    found: dict[str, str] = {}
    for ring in (R3329, R8380417):
        found |= ring_file(ring)
        for layout in LAYOUTS:
            found |= layout_file(ring, layout)
    return found
