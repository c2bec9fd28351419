"""Every form of every scheme is read and written as its specification says, and checked on the way in."""

from dataclasses import replace
from itertools import accumulate, product
from pathlib import Path

from caller.prototypes import Status
from keyfile.formats import (
    ARCS,
    LEGACY_FORMS,
    algorithm,
    changed,
    der,
    integer,
    key,
    own_structure,
    pkcs8,
    sequence,
)
from keyfile.loader import ENCODINGS, assert_loaded, assert_refused, expected, load
from model import KEMS, MLKEMS, SCHEMES, SIGS

SAMPLES = Path(__file__).parent / "samples"


def test_every_form_is_read(target):
    cases = {
        (name, form, encoding): (getattr(key(name), encoding)(form), expected(key(name), form, encoding))
        for name, encoding in product(SCHEMES, ENCODINGS)
        for form in key(name).forms
    }
    assert_loaded(target, cases)


def test_every_form_is_written_and_the_default_is_the_seed(target):
    for name, found in load(target, {name: key(name).der("seed") for name in SCHEMES}, save=True).items():
        for (form, encoding), saved in found.saved.items():
            meant = "seed" if form == "private" else form
            wanted = getattr(key(name), encoding)(meant) if meant in key(name).forms else Status.UNSUPPORTED
            assert saved == wanted, (name, form, encoding)


def test_a_form_that_needs_more_than_the_key_has_is_refused(target):
    kem = key("ML-KEM-512")
    found = load(target, {form: kem.der(form) for form in ("expanded", "public")}, save=True)
    assert found["expanded"].saved["private", "der"] == kem.der("expanded")
    for form in ("seed", "both", "bare-seed"):
        assert found["expanded"].saved[form, "pem"] == Status.NO_SEED
    for form in ("private", "seed", "expanded", "both", *LEGACY_FORMS):
        assert found["public"].saved[form, "pem"] == Status.NO_SECRET_KEY


def test_the_frozen_samples_still_load_and_are_still_what_is_written(target):
    """These files must never be changed: users have files like them."""
    files = {tuple(path.name.split(".")): path.read_bytes() for path in SAMPLES.glob("[!R]*.*.*")}
    assert len(files) >= 10
    for (name, form, encoding), found in load(target, files, save=True).items():
        assert found == expected(key(name), form, encoding)
        assert found.saved[form, encoding] == files[name, form, encoding]


def test_a_bare_seed_that_looks_like_a_tagged_one_is_still_bare(target):
    model = SIGS["ML-DSA-44"]
    seeds = [bytes([tag, 30]) + bytes(30) for tag in (0x80, 0x04, 0x30)]
    keys = [
        replace(key(model.name), seed=seed, **dict(zip(("pk", "sk"), model.keygen(seed)))) for seed in seeds
    ]
    assert_loaded(
        target, {each.seed: (each.der("bare-seed"), expected(each, "bare-seed", "der")) for each in keys}
    )


def test_attributes_version_2_and_certificates_are_read(target):
    dsa = key("ML-DSA-44")
    attributes = der(0xA0, sequence(der(6, b"\x55\x1d\x0f"), der(0x31, der(4, bytes(70_000)))))
    public = der(0x81, b"\0", dsa.pk)
    tails = {
        "attributes": (0, attributes),
        "v2": (1,),
        "v2, key": (1, public),
        "all": (1, attributes, public),
    }
    cases = {
        name: (
            pkcs8(dsa.algorithm, dsa.contents("seed"), *tail, version=version),
            expected(dsa, "seed", "der"),
        )
        for name, (version, *tail) in tails.items()
    }
    cases["certificate"] = dsa.certificate(), expected(dsa, "certificate", "der")
    cases["line end"] = dsa.der("seed") + b"\r\n", expected(dsa, "seed", "der")
    assert_loaded(target, cases)


def rejection_key_end(good):
    model = KEMS[good.name]
    ends = accumulate(map(len, model.split_sk(good.sk)))
    return max(end for end, is_secret in zip(ends, model.secret_parts) if is_secret)


def faults_of_every_key(good):
    """Only the seed can show a change in a KEM's rejection key, or in K at byte 32 of a signing key."""
    unchecked = replace(good, sk=changed(good.sk, rejection_key_end(good) - 1 if good.name in KEMS else 32))
    yield "seed", replace(good, seed=changed(good.seed, 0)).der("both"), Status.KEY_INCONSISTENT, "the seed"
    yield "z or K", unchecked.der("both"), Status.KEY_INCONSISTENT, "the seed"
    if good.name in ARCS:
        other = replace(good, pk=changed(good.pk, -1))
        yield "pair", other.der("keypair"), Status.KEY_INCONSISTENT, "the public key"
        version_2 = pkcs8(good.algorithm, good.contents("seed"), der(0x81, b"\0", other.pk), version=1)
        yield "version 2", version_2, Status.KEY_INCONSISTENT, "the public key"
    for form, part in (("public", "pk"), ("seed", "seed"), ("expanded", "sk")):
        for wrong in (getattr(good, part)[:-8], getattr(good, part) + b"\0", b""):
            yield (
                (form, len(wrong)),
                replace(good, **{part: wrong}).der(form),
                Status.BAD_LENGTH,
                "wrong length",
            )


def faults_of_expanded_keys(good):
    def file(sk):
        return replace(good, sk=sk).der("expanded")

    if good.name in MLKEMS:
        yield "secret vector", file(bytes(384) + good.sk[384:]), Status.KEY_INCONSISTENT, "inconsistent"
        yield "H(ek)", file(changed(good.sk, -33)), Status.KEY_INCONSISTENT, "inconsistent"
        if good.name in ARCS:
            too_large = replace(good, pk=b"\x01\x0d" + good.pk[2:])
            yield "3329", too_large.der("public"), Status.KEY_OUT_OF_RANGE, "out of range"
    elif good.name in KEMS:
        model = KEMS[good.name]
        own, theirs = model.split_sk(good.sk), model.split_sk(key(good.name, 1).sk)
        yield (
            "another's secret",
            file(b"".join((theirs[0], *own[1:]))),
            Status.KEY_INCONSISTENT,
            "inconsistent",
        )
    else:
        yield "tr", file(changed(good.sk, 64)), Status.KEY_INCONSISTENT, "inconsistent"
        yield "t0", file(changed(good.sk, -1)), Status.KEY_INCONSISTENT, "inconsistent"
        yield "s1", file(good.sk[:200] + b"\xff" + good.sk[201:]), Status.KEY_OUT_OF_RANGE, "out of range"


def test_a_key_whose_parts_disagree_is_refused_for_that_reason(target):
    cases = {
        (name, fault): case
        for name, faults in product(SCHEMES, (faults_of_every_key, faults_of_expanded_keys))
        for fault, *case in faults(key(name))
    }
    assert_refused(target, cases)


def test_a_structure_that_is_not_ours_is_named(target):
    kem, kyber = key("ML-KEM-512"), key("Kyber512")
    seed, public = kem.contents("seed"), der(0x81, b"\0", kem.pk)

    def foreign(oid):
        return pkcs8(algorithm(bytes.fromhex(oid), b"\x05\x00"), bytes(32))

    unknown, damaged, newer = Status.FILE_UNKNOWN_ALGORITHM, Status.FILE_BAD_DER, Status.FILE_NEWER_VERSION
    encrypted = sequence(algorithm(bytes.fromhex("2a864886f70d01050d"), sequence()), der(4, bytes(96)))
    cases = {
        "RSA-PSS": (foreign("2a864886f70d01010a"), unknown, "RSA"),
        "EC": (foreign("2a8648ce3d0201"), unknown, "elliptic-curve"),
        "Ed25519": (foreign("2b6570"), unknown, "Ed25519"),
        "SLH-DSA": (foreign("608648016503040314"), unknown, "not a plain ML-DSA"),
        "draft Dilithium": (foreign("2b0601040102820b070404"), unknown, "draft OID"),
        "draft Kyber": (foreign("2b0601040181b01a050601"), unknown, "draft OID"),
        "longer OID": (foreign(kem.oid.hex() + "01"), unknown, "unsupported algorithm"),
        "encrypted": (encrypted, Status.FILE_ENCRYPTED, "encrypted"),
        "parameters": (pkcs8(algorithm(kem.oid, b"\x05\x00"), seed), damaged, "parameters"),
        "version 3": (pkcs8(kem.algorithm, seed, version=2), newer, "PKCS#8 version"),
        "version 1 with a public key": (pkcs8(kem.algorithm, seed, public), damaged, "damaged"),
        "more fields": (pkcs8(kem.algorithm, seed, public, public, version=1), damaged, "damaged"),
        "bytes after the seed": (pkcs8(kem.algorithm, seed + b"\0"), damaged, "no known form"),
        "bytes after the end": (kem.der("seed") + b"\0", damaged, "damaged"),
        "long length": (b"\x30\x81" + kem.der("seed")[1:], damaged, "damaged"),
        "unused bits": (sequence(kem.algorithm, der(3, b"\1", kem.pk)), damaged, "damaged"),
        "own, version 2": (own_structure("Kyber512", b"anything", version=2), newer, "later release"),
        "own, version 0": (own_structure("Kyber512", kyber.contents("seed"), version=0), damaged, "damaged"),
        "own, bare": (own_structure("Kyber512", kyber.seed), damaged, "no known form"),
        "own, short magic": (sequence(der(12, b"cyclo"), integer(1)), damaged, "damaged"),
        "own, no name": (sequence(der(12, b"cyclotome"), integer(1)), damaged, "damaged"),
        "SEC 1": (sequence(integer(1), der(4, bytes(32))), unknown, "elliptic-curve"),
        "no key": (sequence(integer(0), kem.algorithm), damaged, "damaged"),
        "own, magic": (changed(kyber.der("seed"), 5), damaged, "damaged"),
    }
    for name in ("Kyber513", "Kyber512\0", "", "Kyber512" + "x" * 300):
        cases[name] = own_structure(name, kyber.contents("seed")), unknown, "not in this release"
    assert_refused(target, cases)
