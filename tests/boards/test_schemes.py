"""Every set on every board that has it: answers, bad input and stack."""

import pytest

from boards.firmware import AVR, FAST, M55, SMALL, long
from boards.known import NEWER_SAMPLE, known_firmware
from model import KEMS, ON_EVERY_BOARD, SCHEMES

STACK_LIMITS = {
    **{(board, "ML-KEM-768"): 4096 for board in [*SMALL, AVR]},
    **{(board, "ML-DSA-65"): 8192 for board in SMALL},
    (AVR, "ML-DSA-44"): 8192,
}


def answers(board, name, offset=1):
    return known_firmware(board, name, "answers", [f"-DOFFSET={offset}"])


LONG = ("Kyber512", "Kyber1024", "Dilithium3", "Dilithium5")


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.long] * (name in LONG)) for name in ON_EVERY_BOARD]
)
@pytest.mark.parametrize("board", [*FAST, *SMALL, AVR])
def test_known_answers_at_odd_addresses(board, name):
    result = answers(board, name).run()
    assert result.status == 0, result.output


EVERYDAY = {(board, name) for board in (*FAST, M55) for name in NEWER_SAMPLE}
EVERYDAY |= {(M55, name) for name in ("ML-KEM-512", "ML-KEM-768", "Kyber1024", "ML-DSA-65", "Dilithium5")}
OTHERS = [(board, name) for board in (*FAST, *SMALL) for name in KEMS if name not in ON_EVERY_BOARD]
OTHERS += [(board, name) for board in (M55, f"{M55}-small") for name in SCHEMES]


@pytest.mark.parametrize(("board", "name"), [each if each in EVERYDAY else long(*each) for each in OTHERS])
def test_known_answers_of_the_newer_kems_and_on_helium(board, name):
    result = answers(board, name).run()
    assert result.status == 0, result.output


@pytest.mark.parametrize("offset", [0, 2])
@pytest.mark.parametrize("name", ["ML-KEM-768", "ML-DSA-65"])
@pytest.mark.parametrize("board", [*FAST, *SMALL])
def test_known_answers_at_even_addresses(board, name, offset):
    result = answers(board, name, offset).run()
    assert result.status == 0, result.output


@pytest.mark.parametrize(("board", "name"), STACK_LIMITS)
def test_the_small_strategy_stays_within_its_stack(board, name):
    operations = ["keygen", "encaps", "decaps", "public_key"]
    if name not in KEMS:
        operations = ["keygen", "public_key", "sign", "verify", "sign_mu_reader", "verify_mu_reader"]
    prefix = f"cyclotome_{name.replace('-', '').lower()}_"
    result = answers(board, name).meter(*(prefix + operation for operation in operations))
    assert result.status == 0, result.output
    assert not [call for call in result.calls if call.stack > STACK_LIMITS[board, name]]
