"""The tables of Saber's two NTT multipliers, in src/ring/r8192."""

from collections.abc import Iterator
from dataclasses import asdict

from tables import emit, neon, ntt

NARROW = [ntt.R3329, ntt.Ring(q=7681, root=3844, layers=7, lane_bits=16)]
WIDE = ntt.Ring(q=25570817, root=21614269, layers=6, lane_bits=32)
NEON = ntt.Layout("neon", 2, neon.regroup)


def modulus(ring: ntt.Ring) -> str:
    inverse = (pow(ring.q, -1, ring.radix) + ring.radix // 2) % ring.radix - ring.radix // 2
    return emit.braces([ring.q, inverse, ring.companion(1)])


def twiddle(ring: ntt.Ring, w: int) -> str:
    return f"CY_TWIDDLE({ring.centred(w)}, {ring.companion(w)})"


def by_factor(name: str, ring: ntt.Ring, table: list[int]) -> str:
    return emit.array("By factor.", f"static const cy_twiddle {name}[]", [twiddle(ring, w) for w in table])


def in_lanes(name: str, comment: str, ring: ntt.Ring, values: list[int]) -> str:
    declaration = f"static const CY_ALIGNED int{ring.lane_bits}_t {name}[]"
    return emit.array(comment, declaration, values) if values else f"#define {name} 0\n"


def for_lanes(ring: ntt.Ring, layout: ntt.Layout) -> ntt.Ring:
    """Neon's vectors of companions are halved."""
    return neon.NeonRing(**asdict(ring)) if layout is NEON else ring


def vectors(ring: ntt.Ring, layout: ntt.Layout, lanes: list[int]) -> list[int]:
    size = (32 // ring.lane_bits) << layout.lane_layers
    ring = for_lanes(ring, layout)
    return [x for i in range(0, len(lanes), size) for x in ntt.with_companions(ring, lanes[i : i + size])]


def regroupings(layout: ntt.Layout) -> Iterator[list[int]]:
    """Where the elements of two vectors are before the lane layers, and in each."""
    size = 1 << layout.lane_layers
    a, b = list(range(size)), list(range(size, 2 * size))
    yield a + b
    for step in range(layout.lane_layers):
        a, b = layout.regroup(a, b, step)
        yield a + b


def points(ring: ntt.Ring) -> list[int]:
    """The w of each final factor x^d - w."""
    half = 1 << (ring.layers - 1)
    return [ring.twiddle(half + i // 2) * (-1) ** i for i in range(2 * half)]


def narrow_tables(layout: ntt.Layout) -> Iterator[str]:
    *_, order = regroupings(layout)
    for ring in NARROW:
        yield f"#define MODULUS_{ring.q} {modulus(ring)}\n"
        for name, inverse in (("forward", False), ("inverse", True)):
            table = ntt.twiddles(ring, inverse)
            yield by_factor(f"{name}_{ring.q}", ring, table[: len(table) >> layout.lane_layers])
            table = ntt.lane_twiddles(for_lanes(ring, layout), layout, inverse)
            yield in_lanes(f"{name}_lanes_{ring.q}", "By pair of vectors and lane layer.", ring, table)
        roots = points(ring)
        lanes = [x for i in range(0, len(roots), len(order)) for j in order for x in (1, roots[i + j])]
        comment = "By vector: (1, w) for each factor x^2 - w, in the last layer's order."
        yield in_lanes(f"pair_roots_{ring.q}", comment, ring, vectors(ring, layout, lanes))
    first, second = NARROW
    reciprocal = twiddle(first, pow(second.q, -1, first.q))
    yield f"static const cy_twiddle reciprocal_of_{second.q} = {reciprocal};\n"


def wide_tables(layout: ntt.Layout) -> Iterator[str]:
    ring, size, count = WIDE, 1 << layout.lane_layers, 1 << WIDE.layers
    table = ntt.twiddles(ring, inverse=False)[: count // size]
    lanes = ntt.lane_twiddles(for_lanes(ring, layout), layout, inverse=False)
    yield f"#define MODULUS ((cy_modulus){modulus(ring)})\n"
    if layout is NEON:
        yield f"#define CY_TWIDDLE_Q {ring.q}\n"
        repeated = [w for depth in range(4) for w in table[1 << depth : 2 << depth] * 4]
        yield f"#ifndef CY_NO_ASM\n{by_factor('repeated', ring, [0] * 4 + repeated)}#endif\n"
        lanes *= 4
    yield by_factor("forward", ring, table)
    yield in_lanes("forward_lanes", "By pair of vectors and lane layer.", ring, lanes)
    yield in_lanes("points", "By vector: the values of y.", ring, vectors(ring, layout, points(ring)))

    def cyclic(place: int, distance: int) -> int:
        return pow(ring.root, -(place % distance) * count // distance, ring.q)

    _, *steps = regroupings(layout)
    lanes = [cyclic(j, size >> (step + 1)) for step, order in enumerate(steps[:-1]) for j in order[:size]]
    yield in_lanes("inverse_lanes", "By lane layer, but for the last.", ring, vectors(ring, layout, lanes))
    lanes = [
        cyclic(j, 1 << layer) for layer in range(layout.lane_layers, ring.layers) for j in range(1 << layer)
    ]
    lanes += [pow(ring.root, -j, ring.q) * ring.radix * pow(count, -1, ring.q) for j in range(count)]
    comment = "By distance and vector; then the twists, which also multiply by R / 64."
    yield in_lanes("inverse_factors", comment, ring, vectors(ring, layout, lanes))


def files() -> dict[str, str]:
    found: dict[str, str] = {}
    for layout in (*ntt.LAYOUTS, NEON):
        for name, tables in (("ntt16", narrow_tables), ("ntt32", wide_tables)):
            parts = [f"#define LANE_LAYERS {layout.lane_layers}\n", *tables(layout)]
            found |= emit.header(f"src/ring/r8192/{name}/tables_{layout.name}.h", ['"arch/vector.h"'], parts)
    return found
