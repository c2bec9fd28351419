"""Byte shuffles for the x86 packers and rejection samplers."""

from tables import emit

ALWAYS_ZERO = 7  # a lane holds at most 56 bits


def pack_sources(width: int) -> list[list[int]]:
    """For each output byte, the one or two bytes of the 64-bit lanes that make it up.

    Lane j holds `width` bits, shifted left by j * width mod 8.
    """
    first, second = [], []
    for byte in range(64):
        lane = 8 * byte // width
        inside = lane < 8
        first.append(8 * lane + byte - lane * width // 8 if inside else ALWAYS_ZERO)
        shared = inside and (lane + 1) * width < 8 * byte + 8
        second.append(8 * (lane + 1) if shared else ALWAYS_ZERO)
    return [first, second]


def kept_lanes(keep: int) -> list[int]:
    order = [2 * lane + half for lane in range(8) if keep >> lane & 1 for half in (0, 1)]
    return order + [0x80] * (16 - len(order))


def files() -> dict[str, str]:
    sources = "".join(
        "    {"
        + ", ".join("{\n" + emit.rows(row, 8) + "\n    }" for row in pack_sources(4 * quarter))
        + "},\n"
        for quarter in range(1, 14)
    )
    parts = [
        "/* Entry w/4 - 1, for lanes of w bits: the two bytes that are joined into each packed byte. */\n"
        f"static const CY_ALIGNED uint8_t cy_pack_sources[13][2][64] = {{\n{sources}}};\n",
        emit.array(
            "Moves the 16-bit lanes whose bits are set in the index to the front.",
            "static const CY_ALIGNED uint8_t cy_kept_lanes[256][16]",
            (emit.braces(kept_lanes(keep)) for keep in range(256)),
        ),
    ]
    return emit.header("src/algo/bits_tables.h", ["<stdint.h>", '"base/config.h"'], parts)
