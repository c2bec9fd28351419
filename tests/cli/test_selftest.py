"""The self-test's answers are the model's, and it notices a broken library."""

import hashlib
import io
import re

import pytest

from api.targets import SANITIZED
from cli.shell import SOURCES
from keyfile.formats import changed
from keyfile.rsa_keys import LUCKY, generated
from model import KEMS, SCHEMES, rsa
from model.mldsa import PRE_HASHES, pre_hash
from support import ROOT, program
from support.mutants import Mutant

ROUNDS = 4
NAMES = ["hashes", *SCHEMES, "RSA-2048", "RSA-3072", "RSA-4096"]


def one_round(name, draw):
    if name == "hashes":
        msg = draw(200)
        return [pre_hash(arc, msg) for arc in PRE_HASHES]
    model = SCHEMES[name]
    if name not in KEMS:
        pk, sk = model.keygen(draw(model.seed_size))
        return pk, sk, model.sign_mu(sk, model.mu(model.tr(pk), pk))
    pk, sk = model.generate(*model.draw_for_keygen(draw))
    ct, ss = model.encaps(pk, draw(sum(model.encaps_draws)))
    return pk, sk, ct, ss, model.rejection_secret(sk, changed(ct, 0))


def rsa_round(bits, stream):
    key, sha = generated(bits), rsa.SHA256
    stream.seek(64 * LUCKY[bits] + 64)
    n = rsa.to_bytes(key.n)
    seed, _blinding, salt = map(stream.read, (32, key.size - 1, 32))
    signatures = map(key.secret, (key.pss_block(sha, n[:32], salt), key.pkcs1_block(sha, n[:32])))
    return (
        n,
        rsa.to_bytes(key.d, key.size),
        key.public(key.oaep_block(sha, n[:32], seed)),
        n[:32],
        *signatures,
    )


def answer(name):
    stream = io.BytesIO(b"".join(hashlib.sha3_512(n.to_bytes(4, "little")).digest() for n in range(2000)))
    if name.startswith("RSA"):
        return hashlib.sha256(b"".join(rsa_round(int(name[4:]), stream))).hexdigest()
    return hashlib.sha256(b"".join(b"".join(one_round(name, stream.read)) for _ in range(ROUNDS))).hexdigest()


def test_the_answers_in_the_command_are_the_models():
    table = re.findall(r'\{"([\w-]+)", +"(\w{64})"\}', (ROOT / "cli/command_selftest.c").read_text())
    assert dict(table) == {name: answer(name) for name in NAMES}


def verdicts(output):
    return dict(line.split() for line in output.decode().splitlines()[1:])


def test_it_passes_on_every_back_end(on_backend):
    output = on_backend("selftest")
    assert output.decode().startswith(f"Back end: {on_backend.env['CYCLOTOME_BACKEND']}\n")
    assert verdicts(output) == dict.fromkeys(NAMES, "ok")


# An exchange still works with either fault, so only a known answer can show them.
FAULTS = {
    "a wrong hash": (Mutant("hash/sha2_64_tables.h", "(?i)0x428A", "0x428B"), {"hashes"}),
    "no implicit rejection": (
        Mutant("base/ct.c", r"(void cy_copy_if\([^)]*\)\s*\{)", r"\1 return;"),
        {"Kyber512"},
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_it_fails_on_a_broken_library(release, fault):
    mutant, broken = FAULTS[fault]
    release.program = program(SANITIZED, *SOURCES, objects=mutant.objects(SANITIZED))
    status, output, messages = release.run("selftest Kyber512")
    assert (status, {name for name, verdict in verdicts(output).items() if verdict != "ok"}) == (1, broken)
    assert "do not use this build" in messages
