"""What the commands do with RSA keys beyond what tests/interop exchanges with OpenSSL."""

import re

import pytest

from keyfile.formats import changed
from keyfile.rsa_keys import sample, to_der, to_pem
from model import rsa

KEY = sample(2048)


@pytest.fixture
def shell(cyclotome):
    cyclotome["rsa.key"], cyclotome["rsa.pub"] = to_pem(KEY, "expanded"), to_pem(KEY, "public")
    return cyclotome


def test_a_signature_is_valid_with_its_own_options_alone(shell):
    shell("sign rsa.key msg -o sig --deterministic")
    assert KEY.public(shell["sig"]) == KEY.pkcs1_block(rsa.SHA256, rsa.digest(rsa.SHA256, shell["msg"]))
    shell("sign rsa.key msg -o pss --padding PSS --salt-length 222")
    shell("verify rsa.pub msg pss --padding pss --salt-length 222")
    shell["short"] = shell["sig"][1:]
    for line in ("msg sig --padding pss", "msg sig --hash SHA-384", "rsa.pub sig", "msg pss", "msg short"):
        shell.refuses(f"verify rsa.pub {line}", "invalid signature", status=1)
    shell.refuses("verify rsa.pub msg pss --padding pss --salt-length 32", "invalid signature", status=1)


def test_decryption_writes_a_private_file_and_has_one_failure(shell):
    for msg in (b"", bytes(190)):
        shell("encrypt rsa.pub - -o ct --label-hex 6869 --padding oaep -f", input=msg)
        shell("decrypt rsa.key ct -o plain --label hi -f")
        assert (shell["plain"], shell.mode("plain")) == (msg, 0o600)
    wrong = [changed(shell["ct"], 99), shell["ct"][1:], shell["ct"] + b"\0", b"\xff" * 256, b""]
    results = {shell.run("decrypt rsa.key - --label hi", input=ct) for ct in wrong}
    assert results == {shell.run("decrypt rsa.key -", input=shell["ct"])}
    shell.refuses("decrypt rsa.key ct -o new", "decryption failed", status=1)


def test_keys_are_described_and_converted(shell):
    fields = dict(re.findall(r"^(.*): +(.*)$", shell("inspect rsa.key").decode(), re.M))
    assert [fields[name] for name in ("scheme", "exponent", "form")] == ["RSA-2048", "65537", "pkcs8"]
    shell("convert rsa.pub --form pkcs1 -o old.pub")
    assert (shell["old.pub"], shell.mode("old.pub")) == (to_pem(KEY, "pkcs1-public"), 0o644)
    shell("convert rsa.key --raw -o bare")
    assert (shell["bare"], shell.mode("bare")) == (to_der(KEY, "pkcs1-private"), 0o600)
    assert shell("pubkey bare --raw --scheme RSA-2048") == to_der(KEY, "pkcs1-public")


def test_speed_times_five_operations(release):
    text = release("speed RSA-2048 --seconds 0.001").decode()
    assert re.findall(r"^RSA-2048 +(\w+) +[\d.]+ +\d+$", text, re.M) == [
        "keygen",
        "sign",
        "verify",
        "encrypt",
        "decrypt",
    ]


def test_mistakes_are_explained(shell):
    shell["long"] = bytes(191)
    mistakes = {
        "keygen RSA-1024 -o k": "2048 to 4096 bits",
        "keygen RSA -o k": "did you mean RSA-2048, RSA-3072 or RSA-4096?",
        "keygen RSA-2048 -o k --seed 00": "have no seed",
        "keygen RSA-2048 -o k --form pkcs1-public": "throw the new private key away",
        "convert rsa.key -o k --form seed": "no form seed",
        "convert dsa.key -o k --form pkcs1": "no form pkcs1",
        "inspect rsa.key --scheme RSA-3072": "the key is for RSA-2048",
        "sign rsa.pub msg": "a private key is needed",
        "sign rsa.key msg --context x": "--context is not for RSA",
        "sign dsa.key msg --padding pss": "--padding is not for ML-DSA-44",
        "sign rsa.key msg --padding oaep": "pkcs1 or pss",
        "sign rsa.key msg --hash SHA-1": "forged",
        "sign rsa.key msg --hash SHAKE128": "SHA-2 or SHA-3",
        "sign rsa.key msg --salt-length 8": "needs --padding pss",
        "sign rsa.key msg --padding pss --salt-length 223": "from 0 to 222",
        "sign rsa.key msg --padding pss --deterministic": "--salt-length 0",
        "encrypt rsa.pub long": "at most 190 bytes",
        "encrypt kem.pub msg": "encaps and decaps",
        "decrypt rsa.key msg --padding pkcs1": "oaep alone",
        "encaps rsa.pub -o ct": "need a KEM key",
        "selftest RSA-2049": "known answers",
    }
    for line, words in mistakes.items():
        shell.refuses(line, words)
