"""RSA-2048 on the boards: answers, stack, what is linked, and constant time."""

import pytest

from boards.firmware import AVR, FAST, M3, M4, M55, SMALL, constants, firmware, leaks, long, planted
from keyfile.rsa_keys import generated, lucky_seed, sample
from model import rsa
from support import require, run

DIGEST, RANDOM = bytes(32), b"\x5a" * 32


def known(key, message):
    return {name: rsa.to_bytes(getattr(key, name), 256) for name in "ndpq"} | {
        "pkcs1": key.secret(key.pkcs1_block(rsa.SHA256, DIGEST)),
        "pss": key.secret(key.pss_block(rsa.SHA256, DIGEST, RANDOM)),
        "ct": key.public(key.oaep_block(rsa.SHA256, message, RANDOM)),
    }


def with_keys(board, *sources, **options):
    first, second = known(sample(2048), b"m" * 41), known(generated(2048), bytes(41))
    strings = {f"known_{name}": first[name] + second[name] for name in first}
    return firmware(board, *sources, constants(**strings, known_seed=lucky_seed(2048)), **options)


def program(board, *flags):
    return with_keys(board, "tests/boards/rsa_calls.c", flags=flags)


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


@pytest.mark.parametrize("board", [*FAST, SMALL[0], M55])
def test_a_secret_key_gives_the_models_answers(board):
    result = program(board).run()
    assert result.status == 0, result.output


def leaks_of(board, operation, *sources):
    flags = [f"-DTRACED={operation.upper()}"]
    return leaks(with_keys(board, "tests/boards/rsa_secrets.c", *sources, flags=flags, declassify=True))


OPERATIONS = ["encrypt", "modexp", "import", "decrypt", "sign", "keygen"]
TRACED = [(board, operation) for board in (M3, M4, M55) for operation in OPERATIONS]
TRACED += [(board, operation) for board in (*SMALL, AVR) for operation in OPERATIONS[:2]]
TRACED += [(SMALL[1], "sign")]


@pytest.mark.parametrize(
    ("board", "operation"), [each if each == (M3, "modexp") else long(*each) for each in TRACED]
)
def test_no_branch_address_operand_or_residue_depends_on_a_secret(board, operation):
    assert leaks_of(board, operation) == ([operation], {})


@pytest.mark.parametrize("board", [M3, long(M55), long(AVR)])
def test_a_planted_lookup_is_found(board):
    fault = r"\1 static volatile char table[256]; table[bytes[size - 1]]++;"
    source = planted("bignum/limbs.c", r"(unsigned cy_limbs_read\([^)]*\)\s*\{)", fault)
    assert leaks_of(board, "modexp", source)[1]["modexp"][0].startswith("address in cy_limbs_read")
