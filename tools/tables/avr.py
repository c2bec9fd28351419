"""The tables of the AVR kernels, as assembly."""

from tables import emit, keccak


def assembly(comment: str, name: str, entries: list[list[int]], per_line: int) -> str:
    """A file that holds one table of bytes in flash."""
    cells = [", ".join(f"0x{byte:02X}" for byte in entry) for entry in entries]
    lines = [",  ".join(cells[i : i + per_line]) for i in range(0, len(cells), per_line)]
    body = "".join(f"    .byte {line}\n" for line in lines)
    return f"{emit.NOTICE}\n/* {comment} */\nflash_table {name}\n{body}    .size {name}, . - {name}\n"


def packed_round_constant(constant: int) -> list[int]:
    """The low byte, then a byte of the other bytes' top bits (no others are ever set) under a set bit."""
    tops = sum((constant >> (8 * byte + 7) & 1) << (byte - 1) for byte in range(1, 8))
    return [constant & 0xFF, 0x80 | tops]


def files() -> dict[str, str]:
    return {
        "src/hash/keccak_avr_tables.inc": assembly(
            "For each round: iota's low byte, then the top bits of its bytes 1 to 7 under a set bit.",
            "cy_keccak_avr_iota",
            [packed_round_constant(constant) for constant in keccak.round_constants()],
            8,
        ),
    }
