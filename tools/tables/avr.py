"""The tables of the AVR kernels, as assembly."""

from tables import emit, keccak
from tables.ntt import R3329, R8380417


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


def constants(values: dict[str, tuple[int, str]]) -> str:
    lines = (f"{name} = 0x{value:08X} /* {meaning} */\n" for name, (value, meaning) in values.items())
    return f"{emit.NOTICE}\n{''.join(lines)}"


def factor_3329(w: int) -> int:
    """The form that `multiply` in src/arch/avr/mod3329.h takes."""
    return (w << 8) % R3329.q | R3329.centred(w << 16) % 2**16 << 16


def factor_8380417(w: int) -> int:
    """The form that `multiply` in src/arch/avr/mod8380417.h takes: of w, or of -w with the top bit set."""
    q = R8380417.q
    negated = sum((w << 8 * i) % q for i in range(4)) > 2 * q
    return sum(((-w if negated else w) << 8 * i) % q << 24 * i for i in range(4)) | negated << 95


def files_3329() -> dict[str, str]:
    q, scale = R3329.q, 2**24 // 128
    twiddles = [list(factor_3329(R3329.twiddle(i)).to_bytes(4, "little")) for i in range(128)]
    return {
        "src/ring/r3329/avr/tables.inc": assembly(
            "The twiddles, by factor.", "cy_r3329_avr_twiddles", twiddles, 4
        ),
        "src/ring/r3329/avr/constants.inc": constants(
            {
                "SUM_SCALE": (factor_3329(2**24), "the factor 2^24"),
                "INVERSE_SCALE": (factor_3329(scale), "the factor 2^24 / 128"),
                "LAST_TWIDDLE_SCALED": (factor_3329(scale * R3329.twiddle(1)), "that times twiddle 1"),
                "FRACTION_OF_ONE": ((2**33 + q) // (2 * q), "2^32 / q"),
                "FRACTION_OF_256": ((2**41 + q) // (2 * q), "2^40 / q"),
                "FRACTION_OF_LOWEST": ((q - 2**48) // (2 * q) % 2**32, "-2^47 / q mod 2^32"),
            }
        ),
    }


def files_8380417() -> dict[str, str]:
    scale = 2**24 // 256
    factors = [scale * R8380417.twiddle(1), *map(R8380417.twiddle, range(1, 256)), scale]
    if factor_8380417(scale) >> 95:
        raise ValueError("the inverse cannot take its scale negated")
    return {
        "src/ring/r8380417/avr/tables.inc": assembly(
            "The twiddles, by factor. Entry 256 is 2^24 / 256, and entry 0 is that times entry 1.",
            "cy_r8380417_avr_twiddles",
            [list(factor_8380417(w).to_bytes(12, "little")) for w in factors],
            1,
        ),
    }


def files() -> dict[str, str]:
    iota = assembly(
        "For each round: iota's low byte, then the top bits of its bytes 1 to 7 under a set bit.",
        "cy_keccak_avr_iota",
        [packed_round_constant(constant) for constant in keccak.round_constants()],
        8,
    )
    return {"src/hash/keccak_avr_tables.inc": iota} | files_3329() | files_8380417()
