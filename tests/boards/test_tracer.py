"""The tracer finds each leak that planted_leaks.c plants, and nothing in its clean functions."""

import pytest

from boards.firmware import CORES, firmware

PLANTED = {  # in the order of the program; the first finding on the M3, the M4, the M55 and the AVR
    "masks": (None, None, None, None),
    "branches": ("branch", "branch", "branch", "branch"),
    "looks_up": ("address", "address", "address", "address"),
    "divides": ("operand", "operand", None, "branch"),  # the M55's tracer sees no register
    "multiplies_long": ("operand", None, None, "branch"),
    "leaves_a_copy": ("residue", "residue", "residue", "residue"),
    "branches_on_a_declassified_bit": (None, None, None, None),
    "declassifies_the_wrong_bit": ("branch", "branch", "branch", "branch"),
}


@pytest.mark.parametrize("board", CORES)
def test_the_tracer_finds_exactly_the_planted_leaks(board):
    result = firmware(board, "tests/boards/planted_leaks.c").trace()
    first = {finding.trace: finding.kind for finding in reversed(result.findings)}
    found = {name: first.get(number) for number, name in enumerate(PLANTED)}
    assert result.status == 0
    assert found == {name: kinds[CORES.index(board)] for name, kinds in PLANTED.items()}
