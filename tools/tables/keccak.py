"""The constants of Keccak-f[1600] (FIPS 202, sections 3.2.2 and 3.2.5)."""

from tables import emit


def round_constants() -> list[int]:
    register, constants = 1, []
    for _ in range(24):
        constant = 0
        for j in range(7):
            constant |= (register & 1) << (2**j - 1)
            register = (register << 1) ^ (0x171 if register & 0x80 else 0)
        constants.append(constant)
    return constants


def offsets() -> list[list[int]]:
    grid, x, y = [[0] * 5 for _ in range(5)], 1, 0
    for t in range(24):
        grid[y][x] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return grid


def x86_tables() -> list[str]:
    slices = (
        emit.braces(-(constant >> bit & 1) for bit in range(first, 64, 4))
        for constant in round_constants()
        for first in (0, 1, 3)
    )
    return [
        emit.array(
            "How far rho rotates the word of row y and column x.",
            "static const uint8_t cy_keccak_offsets[5][5]",
            map(emit.braces, offsets()),
        ),
        emit.array(
            "Slices 0, 1 and 3 of each round's constant, with a byte for each bit. Slice 2 is always zero.",
            "static const CY_ALIGNED int8_t cy_keccak_sliced_constants[24 * 3][16]",
            slices,
        ),
    ]


def files() -> dict[str, str]:
    table = emit.array(
        "What iota adds in each round.",
        "static const CY_FLASH uint64_t cy_keccak_round_constants[24]",
        (f"0x{constant:016X}" for constant in round_constants()),
    )
    includes = ["<stdint.h>", '"base/config.h"']
    common = emit.header("src/hash/keccak_tables.h", includes, [table])
    return common | emit.header("src/hash/keccak_x86_tables.h", includes, x86_tables())
