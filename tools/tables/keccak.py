"""The round constants of Keccak-f[1600] (FIPS 202, section 3.2.5)."""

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


def files() -> dict[str, str]:
    table = emit.array(
        "What iota adds in each round.",
        "static const CY_FLASH uint64_t cy_keccak_round_constants[24]",
        (f"0x{constant:016X}" for constant in round_constants()),
    )
    return emit.header("src/hash/keccak_tables.h", ["<stdint.h>", '"base/config.h"'], [table])
