"""RSA keys, signatures and ciphertexts, both ways between the command line and any OpenSSL 3."""

import shlex

import pytest

from keyfile.rsa_keys import sample, to_pem
from support import require, run

PSS = "-sigopt rsa_padding_mode:pss"


@pytest.fixture
def openssl(tmp_path):
    return lambda line: run([require("openssl"), *shlex.split(line)], cwd=tmp_path, text=False).stdout


@pytest.fixture(params=[2048, 2049, 3072, 4096])
def shell(request, release):
    release["key"], release["pub"] = (to_pem(sample(request.param), form) for form in ("expanded", "public"))
    return release


@pytest.mark.parametrize("bits", [2048, 2051])
def test_openssl_finds_our_keys_valid(release, openssl, bits):
    release(f"keygen rsa-{bits} -o key --pub pub")
    assert b"Key is valid" in openssl("pkey -in key -check -noout")
    assert f"({bits} bit".encode() in openssl("pkey -in key -text -noout")
    assert openssl("pkey -in key") == release["key"]
    assert openssl("pkey -in key -pubout") == release["pub"]


def test_every_form_is_the_same_file(shell, openssl):
    lines = {
        "pkcs8": "pkcs8 -topk8 -nocrypt",
        "public": "pkey -pubout",
        "pkcs1": "rsa -traditional",
        "pkcs1-public": "rsa -RSAPublicKey_out",
    }
    for form, line in lines.items():
        for encoding, option in (("PEM", ""), ("DER", "--der")):
            theirs = openssl(f"{line} -in key -outform {encoding}")
            assert shell(f"convert key --form {form} {option} -o -") == theirs
            assert shell("pubkey -", input=theirs) == shell["pub"]
    assert (
        shell("pubkey -", input=openssl("req -x509 -key key -subj /CN=test -config /dev/null"))
        == shell["pub"]
    )


def test_signatures_go_both_ways(shell, openssl):
    for name, options in (("sha256", ""), ("sha512", "--hash SHA-512"), ("sha3-384", "--hash sha3-384")):
        shell["sig"] = openssl(f"dgst -{name} -sign key msg")
        assert shell(f"sign key msg {options}") == shell["sig"]
        shell(f"verify pub msg sig {options}")
        shell["sig"] = openssl(f"dgst -{name} {PSS} -sign key msg")
        shell(f"verify pub msg sig --padding pss {options}")
        shell["sig"] = shell(f"sign key msg --padding pss {options}")
        openssl(f"dgst -{name} {PSS} -sigopt rsa_pss_saltlen:digest -verify pub -signature sig msg")


def test_ciphertexts_go_both_ways(shell, openssl):
    choices = {
        "": "-pkeyopt rsa_oaep_md:sha256",
        "--hash SHA-1": "",
        "--hash SHA-384 --label hi": "-pkeyopt rsa_oaep_md:sha384 -pkeyopt rsa_oaep_label:6869",
    }
    for ours, theirs in choices.items():
        oaep = f"-inkey key -pkeyopt rsa_padding_mode:oaep {theirs}"
        assert (
            shell(f"decrypt key - {ours}", input=openssl(f"pkeyutl -encrypt -in msg {oaep}")) == shell["msg"]
        )
        shell["ct"] = shell(f"encrypt pub msg {ours}")
        assert openssl(f"pkeyutl -decrypt -in ct {oaep}") == shell["msg"]


def test_keys_that_we_cannot_use_are_named(release, openssl):
    release["key"] = to_pem(sample(2048), "expanded")
    lines = {
        "genpkey -algorithm RSA -pkeyopt rsa_keygen_bits:2048 -pkeyopt rsa_keygen_primes:3": "multi-prime",
        "genpkey -algorithm RSA-PSS -pkeyopt rsa_keygen_bits:1024": "RSA-PSS",
        "genrsa 1024": "2048 to 4096 bits",
        "rsa -in key -traditional -aes128 -passout pass:secret": "encrypted",
        "pkey -in key -aes128 -passout pass:secret": "encrypted",
    }
    for line, words in lines.items():
        release.refuses("inspect -", words, input=openssl(line))
