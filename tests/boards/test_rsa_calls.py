"""RSA-2048 on the boards: answers, stack, what is linked, and constant time."""

import pytest

from boards.firmware import AVR, FAST, SMALL, firmware
from keyfile.rsa_keys import generated, sample
from model import rsa
from support import require, run
from support.builds import generated_file
from tools.meters.firmware import flash_constants

DIGEST, RANDOM = bytes(32), b"\x5a" * 32


def known(key, message):
    return {name: rsa.to_bytes(getattr(key, name), 256) for name in "ndpq"} | {
        "pkcs1": key.secret(key.pkcs1_block(rsa.SHA256, DIGEST)),
        "pss": key.secret(key.pss_block(rsa.SHA256, DIGEST, RANDOM)),
        "ct": key.public(key.oaep_block(rsa.SHA256, message, RANDOM)),
    }


def program(board, *flags, **options):
    first, second = known(sample(2048), b"m" * 41), known(generated(2048), bytes(41))
    constants = flash_constants({f"known_{name}": first[name] + second[name] for name in first})
    return firmware(
        board, "tests/boards/rsa_calls.c", generated_file("rsa.c", constants), flags=flags, **options
    )


@pytest.mark.parametrize("board", SMALL)
def test_verification_fits_in_4_kib_with_its_key_and_links_nothing_for_secret_keys(board):
    linked = program(board, "-DVERIFY_ONLY")
    result = linked.meter("verify")
    assert result.status == 0, result.output
    assert [call.stack <= 4096 for call in result.calls] == [True] * 4
    symbols = run([require("arm-none-eabi-nm"), linked.elf]).stdout.split()
    assert "cy_mont_power_public" in symbols
    assert {"cy_mont_power", "cy_rsa_secret_power", "cy_limbs_divide", "cyclotome_random"} & set(
        symbols
    ) == set()


@pytest.mark.long
def test_verification_works_with_16_bit_integers():
    assert program(AVR, "-DVERIFY_ONLY").run().status == 0


@pytest.mark.parametrize("board", [*FAST, SMALL[0], "cortex-m55"])
def test_a_secret_key_gives_the_models_answers(board):
    result = program(board).run()
    assert result.status == 0, result.output


@pytest.mark.long
@pytest.mark.parametrize("board", FAST[:2])
def test_no_branch_address_operand_or_residue_of_decryption_depends_on_a_secret(board):
    result = program(board, "-DTRACE", declassify=True).trace()
    assert (result.findings, result.status, result.comparisons) == ([], 0, 1)
