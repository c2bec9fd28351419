"""The twiddles of the layers within a Helium vector, for both rings."""

from dataclasses import asdict

from tables import emit, ntt
from tables.neon import NeonRing


def quads(ring: ntt.Ring) -> list[int]:
    """For src/arch/helium/ntt.S, where lane i holds an element of the i-th of four vectors."""
    vectors, table = 1 << (ring.layers - 2), []
    for start in range(vectors, 2 * vectors, 4):
        for scale, part in ((1, 0), (2, 0), (2, 1)):
            lanes = [ring.twiddle(scale * (start + i) + part) for i in range(4)]
            values = [w for w in lanes for _ in range(32 // ring.lane_bits)]
            table += [ring.companion(w) for w in values] + values
    return table


def files() -> dict[str, str]:
    found: dict[str, str] = {}
    for ring in (NeonRing(**asdict(ring)) for ring in (ntt.R3329, ntt.R8380417)):
        declaration = f"static const CY_ALIGNED int{ring.lane_bits}_t forward_quads[]"
        extra = emit.array("See arch/helium/ntt.h.", declaration, quads(ring))
        found |= ntt.layout_file(ring, ntt.Layout("helium", 2, ntt.interleave), extra)
    return found
