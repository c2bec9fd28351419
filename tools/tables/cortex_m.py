"""The tables of the assembly in src/arch/cortex_m, each in the order that its passes read it."""

from collections.abc import Iterable

from tables import emit, keccak
from tables.ntt import R3329, R8380417, Ring

WORD = 1 << 32
SMALL_RINGS = [
    Ring(q=257, root=3, layers=7, lane_bits=16),
    Ring(q=769, root=7, layers=7, lane_bits=16),
    R3329,
]


def words(values: Iterable[int]) -> list[str]:
    return [f"0x{value % WORD:08X}" for value in values]


def table(comment: str, name: str, values: list[int]) -> str:
    return emit.array(comment, f"const uint32_t {name}[{len(values)}]", words(values))


def source(name: str, condition: str, parts: list[str], header: str = "core.h") -> dict[str, str]:
    """A C file that is empty unless the macro `condition` is defined."""
    includes = "".join(f'#include "arch/cortex_m/{path}"\n' for path in sorted({"core.h", header}))
    top = f"#include <stdint.h>\n{includes}\n#ifdef {condition}\n"
    return {f"src/arch/cortex_m/{name}_tables.c": emit.NOTICE + top + "\n".join(parts) + "#endif\n"}


def keccak_file() -> dict[str, str]:
    halves = [
        sum((constant >> (2 * i + parity) & 1) << i for i in range(32))
        for constant in keccak.round_constants()
        for parity in (0, 1)
    ]
    comment = "The even and the odd bits of what iota adds in each round."
    return source("keccak", "CY_CORTEX_M", [table(comment, "cy_keccak_interleaved_constants", halves)])


def ratio(ring: Ring, w: int, bits: int) -> int:
    """2^bits w / q for the centred w, rounded."""
    return ((ring.centred(w) << (bits + 1)) + ring.q) // (2 * ring.q)


def forward_pass(ring: Ring, first_layer: int, layers: int) -> list[int]:
    """For each factor that the pass starts from, the twiddles of the tree below it, layer by layer."""
    return [
        ring.twiddle((factor << depth) + i)
        for factor in range(1 << first_layer, 2 << first_layer)
        for depth in range(layers)
        for i in range(1 << depth)
    ]


def cyclic(ring: Ring, distance: int, position: int) -> int:
    """The twiddle of the cyclic inverse, for a butterfly over `distance` factors."""
    return pow(ring.root, -position * (1 << ring.layers) // distance, ring.q)


def inverse_pass(ring: Ring, distance: int, scale: int | None = None) -> list[int]:
    """For each position, the twiddles of two layers; with `scale`, also the twists of its four results."""
    twiddles = []
    for j in range(distance):
        twiddles += [cyclic(ring, distance, j), *(cyclic(ring, 2 * distance, i) for i in (j, j + distance))]
        if scale is not None:
            factor = scale * pow(2, -ring.layers, ring.q)
            twiddles += [factor * pow(ring.root, -j - i * distance, ring.q) for i in range(4)]
    return twiddles


def ring16(ring: Ring) -> str:
    def fractions(twiddles: list[int]) -> str:
        return "{\n" + emit.rows(words(ratio(ring, w, 32) for w in twiddles), indent=8) + "\n    }"

    first_pass = [cyclic(ring, 4, j) for j in range(4)]
    members = {
        "q": ring.q,
        "half": round(2**15 / ring.q),
        "inverse": words([pow(ring.q, -1, WORD)])[0],
        "radix": words([ratio(ring, -WORD, 32)])[0],
        "forward": fractions(forward_pass(ring, 0, 2) + forward_pass(ring, 2, 2) + forward_pass(ring, 4, 3)),
        "roots": fractions(forward_pass(ring, 6, 1)),
        "backward": fractions(first_pass + inverse_pass(ring, 8) + inverse_pass(ring, 32, -WORD)),
    }
    body = "".join(f"    .{name} = {value},\n" for name, value in members.items())
    return f"const cy_ring16 cy_ring16_{ring.q} = {{\n{body}}};\n"


def ntt32_files(ring: Ring) -> dict[str, str]:
    def exact(twiddles: list[int]) -> list[int]:
        return [word for w in twiddles for word in (ring.centred(w), ratio(ring, w, 32))]

    def approximate(twiddles: list[int]) -> list[int]:
        parts = [(ring.centred(w), ratio(ring, w, 15), ratio(ring, w, 30)) for w in twiddles]
        return [word for w, coarse, whole in parts for word in (w, coarse, whole - 2 * (coarse << 15))]

    forward = [w for layer in range(0, 8, 2) for w in forward_pass(ring, layer, 2)]
    scale = WORD >> ring.layers
    last = [scale, ring.twiddle(2), ring.twiddle(3), scale * ring.twiddle(1)]
    inverse = [
        cyclic(ring, 2, 1),
        *inverse_pass(ring, 4),
        *inverse_pass(ring, 16),
        *inverse_pass(ring, 64, 1),
    ]
    for_long = [
        table("Each twiddle w is followed by 2^32 w / q.", "cy_ntt32_twiddles", exact(forward)),
        table("The inverse's last pass, which scales by 2^32 / 256.", "cy_ntt32_last_twiddles", exact(last)),
    ]
    for_short = [
        table("Each twiddle is w, K and F - 2^15 K.", "cy_ntt32_forward_m3", approximate(forward)),
        table("The same for the inverse and its twist.", "cy_ntt32_inverse_m3", approximate(inverse)),
    ]
    return source("ntt32", "CY_CORTEX_M", for_long) | source("ntt32_m3", "CY_CORTEX_M3", for_short)


def files() -> dict[str, str]:
    ntt16 = source("ntt16", "CY_CORTEX_M", [ring16(ring) for ring in SMALL_RINGS], "ntt16.h")
    return keccak_file() | ntt16 | ntt32_files(R8380417)
