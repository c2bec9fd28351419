"""Montgomery multipliers and RSA on Cortex-M: answers, constant time and stack."""

import random

import pytest

from bignum.test_multipliers import MULTIPLY, POWER, PUBLIC_POWER, RSA_SIZES, SQUARE, cases
from boards.firmware import check, constants, firmware

MULTIPLIERS = {
    "cortex-m3": ["fios", "fios16", "fios_vartime", "ntt"],
    "cortex-m4": ["fios", "fios_umaal", "ntt"],
    "cortex-m55": ["fios", "fios_umaal", "ntt"],
}
# The smallest, and either side of each change in a transform's shape.
EDGES = (2, 129, 1053, 1054, 1405, 1406, 1757, 1758, 2109, 2110, 2813, 2814, 3517, 3518)


def extreme_chunks(bits):
    """Operands and moduli whose signed chunks are all at one end of their range, at both widths."""
    for width in (11, 22):
        ones = ((1 << 400 * width) - 1) // ((1 << width) - 1)
        low, high = (ones * chunk % (1 << bits - 1) for chunk in (-(1 << width - 1), (1 << width - 1) - 1))
        yield from ((low, low, 1 << bits - 1 | high), (low, high, 1 << bits - 1 | low | 1))


def records(bits):
    chosen = [*list(cases(bits, 1))[:: 1 if bits in RSA_SIZES else 8], *extreme_chunks(bits)]
    for i, (a, b, m) in enumerate(chosen):
        yield MULTIPLY, a, b, m, a * b % m
        if i % 2 == 0:
            yield SQUARE, a, b, m, a * a % m
    if bits in RSA_SIZES:
        source = random.Random(bits)
        m, a = 1 << bits - 1 | source.getrandbits(bits) | 1, source.getrandbits(bits - 1)
        for operation, b in ((POWER, source.getrandbits(40)), (PUBLIC_POWER, 65537)):
            yield operation, a, b, m, pow(a, b, m)


@pytest.mark.parametrize("sizes", [RSA_SIZES, EDGES], ids=["rsa", "edges"])
@pytest.mark.parametrize("board", MULTIPLIERS)
def test_products_and_powers_equal_pythons(board, sizes):
    packed = [
        (size := (bits + 7) // 8).to_bytes(2, "big")
        + bytes([operation])
        + b"".join(value.to_bytes(size, "big") for value in values)
        for bits in sizes
        for operation, *values in records(bits)
    ]
    data = constants(cases=b"".join(packed) + bytes(2))
    output = check(board, "tests/boards/products.c", "tests/caller/bignum.c", data)
    assert output.splitlines() == [f"{name}: {len(packed)} cases" for name in MULTIPLIERS[board]]


@pytest.mark.parametrize("board", MULTIPLIERS)
def test_only_the_vartime_multiplier_shows_its_operands(board):
    result = firmware(board, "tests/boards/bignum_secrets.c").trace()
    names = result.output.split()
    leaks = [(names[finding.trace], finding.kind) for finding in result.findings]
    assert result.status == 0
    assert set(names) - {"rings"} == set(MULTIPLIERS[board][1:])
    assert leaks == [("fios_vartime", "operand")] * 2 * names.count("fios_vartime")
    assert result.comparisons == 2 * len(names) - len(leaks)


def test_an_ntt_product_with_its_transformed_modulus_needs_less_stack_than_the_papers():
    result = firmware("cortex-m3", "tests/boards/ntt_scratch.c").meter("cy_ntt_multiply")
    assert result.status == 0
    for room, call, limit in zip(result.output.split(), result.calls, (10_316, 20_572), strict=True):
        assert 0 < int(room) <= limit - call.stack
