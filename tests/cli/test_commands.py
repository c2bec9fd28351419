"""Each command gives the model's answers, on every back end."""

import functools
import hashlib
import os
import re
from pathlib import Path

import pytest

from keyfile.formats import changed, key, pem
from keyfile.rsa_keys import sample, to_pem
from model import KEMS, SCHEMES, SIGS
from model.mldsa import PRE_HASHES, pre_hash


@functools.cache
def signature(name, msg, context=b"", arc=None):
    model, pair = SIGS[name], key(name)
    tr = model.tr(pair.pk)
    mu = model.prehashed_mu(tr, arc, pre_hash(arc, msg), context) if arc else model.mu(tr, msg, context)
    return model.sign_mu(pair.sk, mu)


def line(secret):
    return f"{secret.hex()}\n".encode()


@pytest.mark.parametrize("name", KEMS)
def test_an_exchange_through_files(on_backend, name):
    cyclotome, pair = on_backend, key(name)
    assert cyclotome(f"keygen {name.lower()} --seed {pair.seed.hex().upper()} -o key") == b""
    assert cyclotome("pubkey key -o pub") == b""
    assert (cyclotome["key"], cyclotome["pub"]) == (pair.pem("seed"), pair.pem("public"))
    sent = cyclotome("encaps pub -o ct")
    assert sent == cyclotome("decaps key ct") == line(KEMS[name].decaps(pair.sk, cyclotome["ct"]))
    forged = changed(cyclotome["ct"], 0)
    assert cyclotome("decaps key -", input=forged) == line(KEMS[name].rejection_secret(pair.sk, forged))


@pytest.mark.parametrize("name", SIGS)
def test_a_signature_through_files(on_backend, name):
    cyclotome, pair = on_backend, key(name)
    cyclotome(f"keygen {name} --seed={pair.seed.hex()} -okey --pub pub")
    assert (cyclotome["key"], cyclotome["pub"]) == (pair.pem("seed"), pair.pem("public"))
    cyclotome("sign key msg -o sig --deterministic")
    assert cyclotome["sig"] == signature(name, b"hello")
    assert cyclotome("verify pub msg sig") == cyclotome("verify key msg sig") == b"msg: good signature\n"
    cyclotome.refuses("verify pub - sig", "sig: invalid signature", input=b"hellO", status=1)


def test_the_answer_that_openssl_gives_for_the_zero_seed(on_backend):
    private = on_backend(f"keygen ML-DSA-65 --seed {'00' * 32} -o -")
    digest = hashlib.sha256(on_backend("sign - msg --deterministic", input=private)).hexdigest()
    assert digest == "ec2c5efb261bd5ceca4d52d7f01eb6e3621377108130e44a0cbc1ad5764b15bc"


def test_keys_secrets_and_signatures_are_new_each_time(release):
    for command in ("keygen ML-KEM-512 -o -", "keygen Dilithium2 -o -", "encaps kem.pub -o /dev/null"):
        assert release(command) != release(command)
    first, second = release("sign dsa.key msg"), release("sign dsa.key msg")
    assert first != second
    for sig in (first, second):
        release("verify dsa.pub msg -", input=sig)


def test_the_secret_goes_to_a_file_or_a_pipe_as_bytes(cyclotome):
    ciphertext = cyclotome("encaps - -o - --secret sent", input=cyclotome["kem.pub"])
    assert cyclotome("decaps kem.key - --secret -", input=ciphertext) == cyclotome["sent"]
    assert cyclotome("decaps kem.key -", input=ciphertext) == line(cyclotome["sent"])


@pytest.mark.parametrize("size", [0, 1, 65535, 65536, 65537, 200_000])
def test_files_and_pipes_of_any_size_are_signed_alike(cyclotome, size):
    cyclotome["msg"] = msg = hashlib.shake_128().digest(size)
    cyclotome["sig"] = wanted = signature("ML-DSA-44", msg)
    assert cyclotome("sign dsa.key msg --deterministic") == wanted
    assert cyclotome("sign dsa.key - --deterministic", input=msg) == wanted
    cyclotome("verify dsa.pub - sig", input=msg)


@pytest.mark.parametrize("context", ["", "--force", "é" * 127 + "x"], ids=["empty", "dashes", "longest"])
def test_a_context_binds_the_signature(cyclotome, context):
    cyclotome(f"sign dsa.key msg -o sig --deterministic --context '{context}'")
    assert cyclotome["sig"] == signature("ML-DSA-44", b"hello", context.encode())
    cyclotome(f"verify dsa.pub msg sig --context-hex '{context.encode().hex()}'")
    cyclotome.refuses("verify dsa.pub msg sig --context-hex 00", "invalid", status=1)


@pytest.mark.parametrize("arc", PRE_HASHES)
def test_pre_hashing(release, arc):
    options = f"--prehash {PRE_HASHES[arc][0]} --context c"
    release["msg"] = msg = bytes(70_000)
    release(f"sign dsa.key msg -o sig --deterministic {options}")
    assert release["sig"] == signature("ML-DSA-44", msg, b"c", arc)
    release(f"verify dsa.pub msg sig {options}")
    release.refuses("verify dsa.pub msg sig --context c", "invalid", status=1)


def test_mu_carries_a_message_to_the_signer(cyclotome):
    cyclotome("mu dsa.pub msg --context c -o mu")
    cyclotome("sign dsa.key mu --mu --deterministic -o sig")
    assert cyclotome["sig"] == signature("ML-DSA-44", b"hello", b"c")
    cyclotome("verify dsa.pub - sig --mu", input=cyclotome["mu"])
    cyclotome.refuses("verify dsa.pub - sig --mu", "invalid", status=1, input=cyclotome("mu dsa.key msg"))
    cyclotome.refuses("sign dsa.key msg --mu -o out", "msg: wrong length", "fewer")
    cyclotome.refuses("sign dsa.key sig --mu -o out", "sig: wrong length", "more")
    cyclotome.refuses("sign dsa.key mu --mu --context c -o out", "a part of mu")
    cyclotome.refuses("sign dsa.key mu --mu --prehash SHA-256 -o out", "cannot be used together")
    cyclotome["rsa.key"] = to_pem(sample(2048), "expanded")
    cyclotome.refuses("mu rsa.key msg -o out", "have no mu")
    cyclotome.refuses("sign rsa.key mu --mu -o out", "--mu is not for RSA keys")


def test_a_malformed_signature_is_simply_invalid(cyclotome):
    good = signature("ML-DSA-44", b"hello")
    for bad in (b"", good[:-1], good + b"\n", changed(good, 0), changed(good, -1, 0x80), good * 1000):
        cyclotome["sig"] = bad
        cyclotome.refuses("verify dsa.pub msg sig", "sig: invalid signature", status=1)


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="this system has no /proc")
def test_memory_does_not_grow_with_the_message(release):
    def peak_after(process, count):
        for _ in range(count):
            process.stdin.write(bytes(1 << 20))
        return int(re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{process.pid}/status").read_text())[1])

    with release.start("sign dsa.key - -o sig") as process:
        early, late = peak_after(process, 2), peak_after(process, 64)
    assert process.returncode == 0
    assert late <= early + 256


@pytest.mark.parametrize("name", ["ML-KEM-512", "Dilithium2"])
def test_convert_gives_every_form_and_inspect_names_it(cyclotome, name):
    pair = key(name)
    fingerprint = hashlib.sha256(pair.der("public")).hexdigest()
    for form in pair.forms:
        assert cyclotome(f"convert - --form {form} -o -", input=pair.der("both")) == pair.pem(form)
        assert cyclotome(f"convert - --form {form} --der -o -", input=pair.pem("seed")) == pair.der(form)
        shown = dict(re.findall(r"(.+?): +(.+)", cyclotome("inspect -", input=pair.der(form)).decode()))
        assert set(shown) == {"scheme", "defined in", "key", "used for", "form", "encoding", "fingerprint"}
        assert shown["key"] == ("public" if form == "public" else "private")
        assert [shown[each] for each in ("scheme", "form", "encoding", "fingerprint")] == [
            name,
            form,
            "DER",
            fingerprint,
        ]
    for form, usual in (("both", "seed"), ("expanded", "expanded"), ("public", "public")):
        assert cyclotome("convert - -o -", input=pair.der(form)) == pair.pem(usual)


def test_a_certificate_stands_for_its_key_and_is_called_unvalidated(cyclotome):
    cyclotome["crt"] = pem("CERTIFICATE", key("ML-DSA-44").certificate())
    assert cyclotome("pubkey crt") == cyclotome["dsa.pub"]
    assert b"certificate (not validated)" in cyclotome("inspect crt")


@pytest.mark.parametrize("name", SCHEMES)
def test_raw_keys_are_the_specifications_byte_strings(release, name):
    pair, raw = key(name), f"--raw --scheme {name}"
    release(f"keygen {name} --seed {pair.seed.hex()} --raw -o sk --pub pk")
    assert (release["sk"], release["pk"]) == (pair.sk, pair.pk)
    assert release(f"pubkey sk {raw}") == release(f"pubkey - {raw}", input=pair.pem("seed")) == pair.pk
    assert release("convert - --raw --form seed -o -", input=pair.pem("both")) == pair.seed
    for form, part in (("public", pair.pk), ("seed", pair.seed), ("expanded", pair.sk)):
        assert release(f"convert - --scheme {name} -o -", input=part) == pair.pem(form)
    if name in KEMS:
        assert release(f"encaps pk {raw} -o ct") == release(f"decaps sk ct {raw}")
    else:
        release(f"verify pk msg - {raw}", input=release(f"sign sk msg {raw}"))


def test_a_key_file_as_long_as_a_raw_key_is_still_a_key_file(release):
    padded = release["dsa.key"].ljust(len(key("ML-DSA-44").pk))
    assert release("pubkey - --scheme ML-DSA-44", input=padded) == release["dsa.pub"]


def test_a_file_whose_name_starts_with_a_dash(release):
    os.rename(release.directory / "kem.key", release.directory / "--der")
    assert release("pubkey -- --der") == release["kem.pub"]


def test_list_gives_every_scheme_with_its_sizes_and_the_back_end(on_backend):
    text = on_backend("list").decode()
    rows = re.findall(r"^(\S+) +(\d+) +(\d+) +(\d+)  (standard|not a standard)", text, re.M)
    assert {name: (*map(int, sizes), status == "standard") for name, *sizes, status in rows} == {
        name: (*model.sizes.values(), model.standard) for name, model in SCHEMES.items()
    } | {
        "RSA-2048": (270, 1194, 256, True),
        "RSA-3072": (398, 1770, 384, True),
        "RSA-4096": (526, 2351, 512, True),
    }
    assert text.endswith(f"Back end: {on_backend.env['CYCLOTOME_BACKEND']}\n")


def test_speed_times_every_operation_of_the_chosen_schemes(cyclotome):
    text = cyclotome("speed kyber512 ML-DSA-44 --seconds 0.001").decode()
    rows = re.findall(r"^(\S+) +([a-z]+) +[\d.]+ +\d+( +[\d.]+)?$", text, re.M)
    assert [(name, operation, bool(prepared)) for name, operation, prepared in rows] == [
        *(("Kyber512", each, each != "keygen") for each in ("keygen", "encaps", "decaps")),
        *(("ML-DSA-44", each, each != "keygen") for each in ("keygen", "sign", "verify")),
    ]
