"""PEM as editors and tools leave it, and files of several blocks."""

import json
from dataclasses import replace

from caller.prototypes import Status
from keyfile.formats import algorithm, changed, key, pem, pkcs8
from keyfile.loader import assert_loaded, assert_refused, expected

LIMIT = 1 << 20
ED25519 = pem("PRIVATE KEY", pkcs8(algorithm(b"\x2b\x65\x70"), bytes(34)))
ENCRYPTED = pem("ENCRYPTED PRIVATE KEY", bytes(90))
OLD_RSA = pem("RSA PRIVATE KEY", bytes(90)).replace(b"-\n", b"-\nProc-Type: 4,ENCRYPTED\n\n", 1)


def variants(each, form):
    clean = each.pem(form)
    text = clean.decode()
    yield "CRLF", clean.replace(b"\n", b"\r\n")
    yield "CR", clean.replace(b"\n", b"\r")
    yield "no last line end", clean.rstrip()
    yield "blank lines", clean.replace(b"\n", b"\n\n")
    yield "stray white space", b"\t " + clean.replace(b"\n", b" \t\n    ")
    yield "one line", clean.replace(b"\n", b" ")
    yield "no breaks", clean.replace(b"\n", b"")
    yield "no padding", clean.replace(b"=", b"")
    yield "no-break spaces", text.replace("\n", "\xa0\n").encode()
    yield "in JSON", json.dumps({"key": text.replace("\n", "\r\n")}).encode()
    yield "text around", "0x01 Clé --- -----\n-----BEGIN here\n".encode() + clean + b"Seed:\n  00:01\n\x1a"
    yield "other blocks", pem("EC PARAMETERS", bytes(9)) + clean + b"-----BEGIN X509 CRL-----\n!"
    for width in (1, 7, 76, 100_000):
        yield width, each.pem(form, width=width)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"):
        yield encoding, text.encode(encoding)
        yield f"{encoding} with a mark", ("\ufeff" + text.replace("\n", "\r\n")).encode(encoding)


def test_untidy_files_read_as_clean_ones(target):
    """The three lengths leave two, one and no padding characters."""
    samples = [(key("ML-KEM-512"), "expanded"), (key("ML-KEM-768"), "seed"), (key("ML-DSA-44"), "seed")]
    samples += [(key("ML-KEM-512"), "public"), (key("Kyber512"), "seed")]
    assert {each.pem(form).count(b"=") for each, form in samples} == {0, 1, 2}
    cases = {
        (each.name, form, name): (data, expected(each, form))
        for each, form in samples
        for name, data in variants(each, form)
    }
    assert_loaded(target, cases)


def test_the_limit_is_one_mebibyte(target):
    kem = key("ML-KEM-512")
    assert_loaded(target, {"at": (kem.pem("seed").rjust(LIMIT), expected(kem, "seed"))})
    assert_refused(target, {"over": (kem.pem("seed").ljust(LIMIT + 1), Status.FILE_TOO_LARGE, "1 MiB")})


def test_damaged_text_is_refused_for_its_reason(target):
    kem = key("ML-KEM-512")
    clean, lines = kem.pem("seed"), kem.pem("public").splitlines(keepends=True)
    damaged, none = Status.FILE_BAD_PEM, Status.FILE_NO_KEY
    cases = {
        "empty": (b"", none, "empty"),
        "prose": (b"This is not a key.\n", none, "no PEM or DER key"),
        "bare key": (kem.pk, none, "no PEM or DER key"),
        "only a request": (pem("CERTIFICATE REQUEST", bytes(9)), none, "no PEM or DER key"),
        "no END": (clean[: clean.index(b"-----END")], damaged, "cut short"),
        "no END before the next block": (b"".join(lines[:3]) + clean, damaged, "cut short"),
        "another END": (clean.replace(b"END PRIVATE", b"END PUBLIC"), damaged, "damaged"),
        "foreign letter": (clean.replace(b"MFQC", b"MF*QC"), damaged, "damaged"),
        "foreign escape": (clean.replace(b"MFQC", b"MF\\tQC"), damaged, "damaged"),
        "padding inside": (clean.replace(b"=", b"").replace(b"MFQC", b"MF=QC"), damaged, "damaged"),
        "too much padding": (clean.replace(b"=", b"=="), damaged, "damaged"),
        "a lone letter": (clean.replace(b"=", b"AA"), damaged, "damaged"),
        "a lost line": (b"".join(lines[:3] + lines[4:]), Status.FILE_BAD_DER, "cut short"),
        "a doubled line": (b"".join(lines[:4] + lines[3:]), Status.FILE_BAD_DER, "damaged"),
        "no body": (pem("PRIVATE KEY", b""), Status.FILE_BAD_DER, "cut short"),
        "a private key labelled public": (clean.replace(b"PRIVATE", b"PUBLIC"), damaged, "label"),
        "encrypted": (ENCRYPTED, Status.FILE_ENCRYPTED, "decrypt it first"),
        "old RSA": (OLD_RSA, Status.FILE_ENCRYPTED, "decrypt it first"),
        "SSH": (pem("OPENSSH PRIVATE KEY", bytes(9)), Status.FILE_UNKNOWN_ALGORITHM, "SSH"),
    }
    assert_refused(target, cases)


def test_blocks_that_mean_one_key_give_the_most_of_it(target):
    kem, other = key("ML-KEM-512"), key("ML-KEM-512", 1)
    private, public, issuer = kem.pem("seed"), kem.pem("public"), pem("CERTIFICATE", other.certificate())
    cases = {
        "public first": (public + private, expected(kem, "seed")),
        "public last": (private + public, expected(kem, "seed")),
        "twice": (private + private, expected(kem, "seed")),
        "two forms": (kem.pem("expanded") + private + kem.pem("expanded"), expected(kem, "seed")),
        "certificates": (issuer + private + issuer, expected(kem, "seed")),
        "other algorithms": (ED25519 + OLD_RSA + private + ED25519 + ENCRYPTED, expected(kem, "seed")),
    }
    public_cases = {
        "encrypted, then public": (ENCRYPTED + public, expected(kem, "public")),
        "certificate": (issuer, expected(other, "certificate")),
    }
    assert_loaded(target, cases | public_cases)
    cases["another's public key"] = other.pem("public") + private, expected(kem, "seed")
    assert_loaded(target, cases, private=True)


def test_a_file_that_could_mean_two_keys_is_refused(target):
    kem, other = key("ML-KEM-512"), key("ML-KEM-512", 1)
    files = {
        "two private": kem.pem("seed") + other.pem("seed"),
        "two public": kem.pem("public") + other.pem("public"),
        "no pair": kem.pem("seed") + other.pem("public"),
        "only z differs": kem.pem("seed") + replace(kem, seed=changed(kem.seed, -1)).pem("seed"),
        "only the scheme differs": kem.pem("public") + replace(kem, name="Kyber512").pem("public"),
        "a chain": pem("CERTIFICATE", kem.certificate()) + pem("CERTIFICATE", other.certificate()),
    }
    assert_refused(
        target, {name: (data, Status.FILE_SEVERAL_KEYS, "several") for name, data in files.items()}
    )


def test_a_public_key_is_refused_where_a_private_one_is_needed(target):
    kem = key("ML-KEM-512")
    files = [kem.pem("public"), kem.der("public"), kem.certificate(), key("Kyber512").pem("public")]
    files.append(files[0] + files[-1])
    cases = {at: (data, Status.NO_SECRET_KEY, "a public key was given") for at, data in enumerate(files)}
    cases["encrypted"] = kem.pem("public") + ENCRYPTED, Status.FILE_ENCRYPTED, "encrypted"
    assert_refused(target, cases, private=True)
