"""Keccak's round constants in the bit-interleaved form of src/arch/cortex_m/keccak_form.inc."""

from tables import emit, keccak


def half(lane: int, parity: int) -> int:
    return sum((lane >> (2 * i + parity) & 1) << i for i in range(32))


def source(path: str, condition: str, parts: list[str]) -> dict[str, str]:
    """A C file of tables that assembly reads, empty unless `condition` holds."""
    top = f'#include <stdint.h>\n#include "arch/cortex_m/core.h"\n\n#if {condition}\n'
    return {path: emit.NOTICE + top + "\n".join(parts) + "#endif\n"}


def files() -> dict[str, str]:
    table = emit.array(
        "The even and the odd bits of what iota adds in each round.",
        "const uint32_t cy_keccak_interleaved_constants[48]",
        (f"0x{half(constant, parity):08X}" for constant in keccak.round_constants() for parity in (0, 1)),
    )
    return source("src/arch/cortex_m/keccak_tables.c", "defined(CY_CORTEX_M)", [table])
