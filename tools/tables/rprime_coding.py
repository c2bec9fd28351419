"""The passes of NTRU Prime's mixed-radix encoding, which depend on the moduli alone."""

from fractions import Fraction

from tables import emit

RINGS = {653: 4621, 761: 4591, 857: 5167, 953: 6343, 1013: 7177, 1277: 7879}


def shed(modulus: int, limit: int = 16384) -> tuple[int, int]:
    """The bytes that bring a modulus below the limit, and what is left of it."""
    count = 0
    while modulus >= limit:
        count, modulus = count + 1, -(-modulus // 256)
    assert count <= 2
    return count, modulus


def divisor(value: int, count: int, above: int) -> str:
    """For r below 256^count * above. The estimate of r / value must be right or one too low."""
    dropped = max(count > 0, ((above << 8 * count) - 1).bit_length() - 16)
    shift = min(31, (value - 1).bit_length() + 15 - dropped)
    reciprocal = 2 ** (dropped + shift) // value
    error = Fraction((above << 8 * count) - 1, value) - Fraction(
        ((above << 8 * count) - 2**dropped >> dropped) * reciprocal, 2**shift
    )
    assert error <= 1
    fields = [value, 2 ** (8 * count - dropped), 2 ** (16 - dropped) * (count > 0), reciprocal, shift - 16]
    assert all(0 <= field < 2**16 for field in fields)
    return emit.braces(fields)


def passes(count: int, modulus: int) -> tuple[list[str], int]:
    """And the length of the encoding."""
    rows, last, offset = [], modulus, 0
    while count:
        each, merged = shed(modulus**2)
        final, merged_last = shed(last, 2) if count == 1 else (0, last) if count % 2 else shed(modulus * last)
        assert count == 2 or count % 32 != 2, "decoding would read a block that it has not written"
        divisors = [
            divisor(modulus, each, merged),
            divisor(last if count % 2 else modulus, final, merged_last),
        ]
        rows.append(emit.braces([*divisors, last, count, offset, ((count - 1) // 2 + 15) // 16, each, final]))
        offset += (count - 1) // 2 * each + final
        count, modulus, last = (count + 1) // 2 * (count > 1), merged, merged_last
    return rows, offset


def files() -> dict[str, str]:
    parts = []
    for p, q in RINGS.items():
        for name, step in (("full", 1), ("rounded", 3)):
            rows, size = passes(p, (q - 1) // step + 1)
            head = f"const cy_rprime_code cy_rprime{p}_{name} = {{{size}, {q // 2}, {step}, {len(rows)}, {{"
            parts.append(f"{head}\n{emit.rows(rows)}\n}}}};\n")
    text = (
        '#include "ring/rprime/coding/coding.h"\n\n#ifdef CY_LARGE_OBJECTS\n' + "\n".join(parts) + "#endif\n"
    )
    return {"src/ring/rprime/coding/codes.c": emit.NOTICE + text}
