"""Runs that differ only in their secrets look the same, and leave the same stack behind."""

import pytest

from boards.firmware import AVR, FAST, SMALL
from boards.known import known_firmware
from model import KEMS, ON_EVERY_BOARD

BOARDS = [*FAST, *SMALL, AVR]
# Between them, these reach every kernel and every width of packing.
QUICK = ["ML-KEM-512", "ML-KEM-1024", "Kyber768", "ML-DSA-44", "ML-DSA-65"]
TOO_LARGE = [(AVR, "ML-DSA-87"), (AVR, "Dilithium5")]  # with the secret key in RAM
CASES = [
    pytest.param(board, name, marks=[] if name in QUICK else [pytest.mark.long])
    for board in BOARDS
    for name in ON_EVERY_BOARD
    if (board, name) not in TOO_LARGE
] + [(board, "LightSaber") for board in FAST]
SHIPPED = [(board, "ML-KEM-768") for board in BOARDS] + [(board, "ML-DSA-44") for board in [*SMALL, AVR]]


@pytest.mark.parametrize(("board", "name"), CASES)
def test_no_branch_address_operand_or_residue_depends_on_a_secret(board, name):
    result = known_firmware(board, name, "secrets", declassify=True).trace()
    assert not result.findings
    assert result.status == 0
    assert result.comparisons == (4 if name in KEMS else 3)


@pytest.mark.parametrize(("board", "name"), SHIPPED)
def test_the_shipped_build_leaves_no_secret_on_the_stack(board, name):
    """Nothing is declassified here, so the runs take different paths, and only the residue is judged."""
    result = known_firmware(board, name, "secrets").trace()
    # Public values differ too in the key check (its verdict) and in fast key generation (the matrix).
    judged = range(1 if board in FAST else 0, 3 if name in KEMS else 2)
    assert result.status == 0
    assert any(found.kind != "residue" for found in result.findings), "the secrets never reached the library"
    assert not [found for found in result.findings if found.kind == "residue" and found.trace in judged]
