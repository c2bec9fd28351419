"""Bad input exits with 2, names the file and the cause, and changes nothing."""

import os
from dataclasses import replace

import pytest

from keyfile.formats import changed, key, pem

USAGE = {
    "keygne": "did you mean keygen?",
    "genpkey": "did you mean keygen?",
    "encapsulate": "did you mean encaps?",
    "frobnicate": "`cyclotome help` lists the commands",
    "help sing": "did you mean sign?",
    "--verison": "did you mean --version?",
    "keygen mlkem768 -o k": "did you mean ML-KEM-768?",
    "keygen ML-DSA -o k": "did you mean ML-DSA-44, ML-DSA-65 or ML-DSA-87?",
    "keygen kyber-512 -o k": "did you mean Kyber512?",
    "keygen ed25519 -o k": "`cyclotome list` names them all",
    f"keygen {'x' * 5000} -o k": "unknown scheme",
    "speed ML-KEM-768 ML-DSA-56": "did you mean ML-DSA-65?",
    "keygen": "SCHEME is missing",
    "keygen ML-KEM-768": "-o KEY is missing",
    "keygen ML-KEM-768 k": "unexpected argument k",
    "keygen ML-KEM-768 -o": "-o needs a value",
    "keygen ML-KEM-768 -o --force": "-o needs a value",
    "keygen ML-KEM-768 -o ''": "name is empty",
    "keygen ML-KEM-768 -out k": "did you mean -o?",
    "keygen ML-KEM-768 -o k -o l": "--output is given twice",
    "keygen ML-KEM-768 -o k --froce": "did you mean --force?",
    "keygen ML-KEM-768 -o k -x": "unknown option -x",
    "keygen ML-KEM-768 -o k --der=1": "--der takes no value",
    "keygen ML-KEM-768 -o k --context c": "keygen takes no --context",
    "keygen ML-KEM-768 -o k --der --raw": "--der and --raw cannot be used together",
    "keygen ML-KEM-768 -o k --form public": "throw the new private key away",
    "keygen ML-KEM-768 -o k --form expnaded": "did you mean expanded?",
    "keygen ML-KEM-768 -o k --form both --raw": "never both",
    "keygen Saber -o k --form pkcs8": "Saber keys have no form pkcs8",
    "keygen Kyber768 -o k --form keypair": "Kyber768 keys have no form keypair",
    "keygen ML-KEM-768 -o k --seed ''": "takes 64 bytes (128 digits), not 0",
    f"keygen ML-KEM-768 -o k --seed {'00' * 32}": "takes 64 bytes (128 digits), not 32",
    f"keygen ML-DSA-44 -o k --seed {'0' * 65}": "pairs of hexadecimal digits",
    "encaps kem.pub -o -": "needs --secret FILE",
    "sign - - -o sig": "standard input: can be read only once",
    "sign - /dev/stdin -o sig": "can be read only once",
    f"sign dsa.key msg -o sig --context {'x' * 256}": "has 256 bytes, and the limit is 255",
    f"verify dsa.pub msg msg --context {'x' * 256}": "has 256 bytes, and the limit is 255",
    "sign dsa.key msg -o sig --context a --context-hex 61": "cannot be used together",
    "sign dsa.key msg -o sig --prehash SHA-265": "did you mean SHA-256",
    "sign dsa.key msg -o sig --prehash md5": "unknown hash md5",
    **{f"speed --seconds '{text}'": "not a number" for text in ("", "0", "-1", "nan", "1s")},
    **{f"sign dsa.key msg --context-hex 0{digit}": "hexadecimal" for digit in "/:@G`g\x10"},
}

FILES = {
    "pubkey nothing": "nothing: No such file",
    "pubkey .": ".: Is a directory",
    "pubkey ''": "name is empty",
    "pubkey -": "standard input: the file is empty",
    "pubkey msg": "msg: no PEM or DER key found; if it is a bare key, add --scheme NAME",
    "pubkey msg --scheme ML-KEM-768": "its 5 bytes are no bare ML-KEM-768 key",
    "pubkey kem.key --scheme Kyber768": "kem.key: the key is for ML-KEM-768, but --scheme says Kyber768",
    "pubkey /dev/zero": "/dev/zero: too large",
    "inspect encrypted": "encrypted: the key is encrypted",
    "inspect cut": "cut: the PEM text is damaged or cut short",
    "inspect mismatched": "mismatched: the key is inconsistent",
    "encaps range -o out": "range: the key has a coefficient out of range",
    "encaps dsa.pub -o out": "dsa.pub: the key is for ML-DSA-44, which signs",
    "decaps kem.pub msg": "kem.pub: a public key was given",
    "decaps bare msg --scheme ML-KEM-768": "bare: a public key was given",
    "decaps kem.key msg --secret out": "msg: wrong length: ML-KEM-768 ciphertexts have 1088 bytes",
    "decaps kem.key /dev/zero": "/dev/zero: wrong length",
    "sign kem.key msg -o out": "kem.key: the key is for ML-KEM-768, a KEM",
    "sign dsa.pub msg -o out": "dsa.pub: a public key was given",
    "sign dsa.key nothing -o out": "nothing: No such file",
    "sign dilithium msg -o out --context c": "Dilithium2 signatures take no context",
    "sign dilithium /dev/zero -o out --prehash SHA-512": "Dilithium2 has no pre-hashed signatures",
    "verify dsa.pub msg nothing": "nothing: No such file",
    "verify dsa.pub nothing msg": "nothing: No such file",
    "verify kem.pub msg msg": "kem.pub: the key is for ML-KEM-768, a KEM",
    "convert expanded --form seed -o out": "expanded: the key has no seed",
    "convert expanded --form seed --raw -o out": "expanded: the key has no seed",
    "convert kem.pub --form expanded -o out": "kem.pub: a public key was given",
    "convert kem.pub --form seed --raw -o out": "kem.pub: a public key was given",
}


def test_mistakes_in_the_arguments(cyclotome):
    for line, words in USAGE.items():
        cyclotome.refuses(line, words)


def test_unusable_files(cyclotome):
    kem = key("ML-KEM-768")
    cyclotome["encrypted"] = pem("ENCRYPTED PRIVATE KEY", bytes(99))
    cyclotome["cut"] = kem.pem("seed")[:-40]
    cyclotome["mismatched"] = replace(kem, seed=changed(kem.seed, -1)).pem("both")
    cyclotome["range"] = replace(kem, pk=b"\xff\xff" + kem.pk[2:]).pem("public")
    cyclotome["bare"], cyclotome["expanded"] = kem.pk, kem.pem("expanded")
    cyclotome["dilithium"] = key("Dilithium2").pem("seed")
    for line, words in FILES.items():
        cyclotome.refuses(line, words)


def test_a_huge_key_file_is_refused_unread(cyclotome):
    with open(cyclotome.directory / "huge", "w+b") as huge:
        huge.truncate((1 << 20) + 1)
        cyclotome.refuses("inspect -", "too large for a key file (over 1 MiB)", stdin=huge)
        assert os.lseek(huge.fileno(), 0, os.SEEK_CUR) == 0


def test_no_arguments_print_the_commands_as_an_error(cyclotome):
    assert cyclotome.run("") == (2, b"", cyclotome("--help").decode())


@pytest.mark.parametrize("name", ["avx1024", "PORTABLE", "cortex-m3"])
def test_a_back_end_that_cannot_be_used_draws_a_warning(release, name):
    status, output, messages = release.run("pubkey kem.key", env={"CYCLOTOME_BACKEND": name})
    assert (status, output) == (0, release["kem.pub"])
    assert messages.startswith(f"cyclotome: warning: CYCLOTOME_BACKEND={name} names no back end")
