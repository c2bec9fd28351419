"""PKCS#1, PKCS#8 and SubjectPublicKeyInfo for RSA. The code is the same on every back end."""

from dataclasses import replace
from itertools import product

import pytest

from api.targets import PLAIN_C
from caller.library import Rng, blank
from caller.prototypes import Status
from keyfile.formats import algorithm, changed, der, key, pem, pkcs8, sequence
from keyfile.loader import ENCODINGS, Loaded, assert_loaded, assert_refused, expected, load
from keyfile.rsa_keys import (
    ALGORITHM,
    LABELS,
    OID,
    SAMPLES,
    generated,
    integers,
    lucky_seed,
    private_fields,
    sample,
    to_der,
    to_pem,
)
from model import rsa
from support import Target
from support.targets import TARGETS

pytestmark = pytest.mark.parametrize("target", [TARGETS[0], Target(PLAIN_C, "portable", slow=True)], ids=str)
WRITERS = {"pem": to_pem, "der": to_der}


def loaded(pair, form, encoding="pem"):
    sk = to_der(pair, "pkcs1-private") if form in ("expanded", "pkcs1-private") else b""
    return Loaded(Status.OK, f"RSA-{pair.bits}", form, encoding, to_der(pair, "pkcs1-public"), b"", sk)


def test_the_frozen_samples_load_and_every_form_is_written(target):
    """These files must never be changed: users have files like them."""
    files = {tuple(path.name.split(".")): path.read_bytes() for path in SAMPLES.glob("RSA-*")}
    assert len(files) == 7
    for (name, form, encoding), found in load(target, files, save=True).items():
        pair = sample(int(name[4:]))
        assert found == loaded(pair, form, encoding)
        assert found.saved[form, encoding] == files[name, form, encoding]
        for (asked, written_as), saved in found.saved.items():
            meant = "expanded" if asked == "private" else asked
            if meant not in LABELS:
                assert saved == Status.UNSUPPORTED
            elif found.sk or "public" in meant:
                assert saved == WRITERS[written_as](pair, meant)
            else:
                assert saved == Status.NO_SECRET_KEY


def test_every_form_is_read(target):
    pair = sample(2049)
    cases = {
        each: (WRITERS[each[1]](pair, each[0]), loaded(pair, *each)) for each in product(LABELS, ENCODINGS)
    }
    bare = pkcs8(algorithm(OID), to_der(pair, "pkcs1-private"))
    assert_loaded(target, cases | {"no NULL": (bare, loaded(pair, "expanded", "der"))})


def test_a_bad_key_is_refused_with_its_cause(target):
    pair = sample(2048)

    def public(n=pair.n, e=pair.e):
        return sequence(integers(n, e))

    def private(**changes):
        return sequence(private_fields(pair, **changes))

    modulus, exponent = (Status.BAD_MODULUS, "2048 to 4096 bits"), (Status.BAD_EXPONENT, "odd, at least 3")
    crt, unfit = (Status.KEY_INCONSISTENT, "CRT values"), (Status.KEY_INCONSISTENT, "do not fit")
    unknown, damaged = Status.FILE_UNKNOWN_ALGORITHM, Status.FILE_BAD_DER
    third_prime = sequence(sequence(integers(5, 3, 2)))
    headers = b"-\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n"
    cases = {
        "even": (public(n=pair.n + 1), *modulus),
        "tiny": (public(n=pair.p), *modulus),
        "one bit over": (public(n=(1 << 4096) + 1), *modulus),
        "huge": (private(n=pair.n**4), *modulus),
        "e = 1": (public(e=1), *exponent),
        "even e": (private(e=65536), *exponent),
        "huge e": (public(e=pair.n**3), *exponent),
        **{name: (private(**{name: getattr(pair, name) ^ 2}), *crt) for name in ("dp", "dq", "qinv")},
        **{name: (private(**{name: getattr(pair, name) ^ 2}), *unfit) for name in "nedpq"},
        "huge d": (private(d=pair.n**3), *unfit),
        "negative": (sequence(der(2, rsa.to_bytes(pair.n)), integers(3)), damaged, "negative"),
        "padded": (sequence(integers(pair.n), der(2, b"\0\3")), damaged, "not in DER"),
        "empty": (sequence(integers(pair.n), der(2)), damaged, "not in DER"),
        "three primes": (sequence(private_fields(pair, version=1), third_prime), unknown, "multi-prime"),
        "unannounced": (sequence(private_fields(pair), third_prime), damaged, "damaged"),
        "version 2": (private(version=2), damaged, "damaged"),
        "DSA": (sequence(integers(0, pair.p, 5, 2, 3, 4)), unknown, "DSA"),
        "public as private": (pkcs8(ALGORITHM, public()), damaged, "damaged"),
        "private as public": (sequence(ALGORITHM, der(3, b"\0", private())), damaged, "damaged"),
        "RSA-PSS": (pkcs8(algorithm(OID[:-1] + b"\x0a"), private()), unknown, "RSA-PSS"),
        "encrypted": (
            to_pem(pair, "pkcs1-private").replace(b"-\n", headers, 1),
            Status.FILE_ENCRYPTED,
            "decrypt",
        ),
        "two keys": (
            to_pem(pair, "public") + to_pem(sample(2049), "public"),
            Status.FILE_SEVERAL_KEYS,
            "several",
        ),
    }
    assert_refused(target, cases)


def test_no_flipped_bit_in_a_private_key_goes_unnoticed(target):
    file = to_der(sample(2048), "pkcs1-private")
    places = [*range(12), *range(12, len(file), 199 if target.slow else 23), len(file) - 1]
    found = load(target, {at: changed(file, at, 1 << at % 8) for at in places})
    assert [at for at in places if found[at].status == Status.OK] == []


def test_a_bundle_gives_its_post_quantum_key_whatever_the_rsa_key_is_like(target):
    pair = sample(2048)
    others = [to_pem(pair, form) for form in LABELS]
    others += [to_pem(replace(pair, n=15), "expanded"), pem("RSA PRIVATE KEY", b"junk"), b"".join(others)]
    for private in (False, True):
        cases = {}
        for (at, other), each in product(enumerate(others), (key("ML-DSA-44"), key("ML-KEM-512"))):
            cases[at, each.name, "last"] = other + each.pem("seed"), expected(each, "seed")
            cases[at, each.name, "first"] = each.pem("seed") + other, expected(each, "seed")
        assert_loaded(target, cases, private=private)
    mixed = to_pem(pair, "expanded") + key("ML-DSA-44").pem("public")
    assert_loaded(target, {"any": (mixed, expected(key("ML-DSA-44"), "public"))})
    assert_loaded(target, {"private": (mixed, loaded(pair, "expanded"))}, private=True)
    assert_loaded(target, {"a pair": (others[0] + others[3], loaded(pair, "pkcs1-private"))})


def test_a_key_is_made_from_a_name_from_bytes_and_from_the_keys_of_rsa_h(library):
    def made(function, status=Status.OK, **values):
        result = library.call(f"cyclotome_key_{function}", key=blank(8192), **values)
        assert result.status == status
        assert (result.key == bytes(8192)) == (status != Status.OK)
        return result.key

    def saved(key, form):
        sizes = {"file": blank(3000), "file_len": blank(8), "capacity": 3000}
        result = library.call("cyclotome_key_save", key=key, form=form, encoding=2, **sizes)
        return result.file[: int.from_bytes(result.file_len, "little")]

    pair, name = generated(2048), b"rsa-2048\0"
    public, private = to_der(pair, "pkcs1-public"), to_der(pair, "pkcs1-private")
    assert saved(made("generate", scheme=name, rng=Rng(lucky_seed(2048))), 11) == private
    assert saved(made("from_bytes", scheme=name, part=3, bytes=private, len=len(private)), 11) == private
    numbers = {each: rsa.to_bytes(getattr(pair, each)) for each in "nedpq"}
    sk = library.call("cyclotome_rsa_import_secret_key", sk=blank(4096), **numbers).sk
    pk = library.call("cyclotome_rsa_import_public_key", pk=blank(1088), **numbers).pk
    assert saved(made("from_rsa_secret", sk=sk), 11) == private
    assert saved(made("from_rsa_public", pk=pk), 10) == public

    made("generate", Status.BAD_MODULUS, scheme=b"RSA-1024\0", rng=None)
    for wrong in (b"RSA\0", b"RSA-\0", b"RSA-2048x\0", b"RSA-0\0"):
        made("generate", Status.BAD_ARGUMENT, scheme=wrong, rng=None)
    made("from_bytes", Status.BAD_LENGTH, scheme=b"RSA-3072\0", part=1, bytes=public, len=len(public))
    made("from_bytes", Status.FILE_BAD_DER, scheme=name, part=3, bytes=public, len=len(public))
    made("from_bytes", Status.UNSUPPORTED, scheme=name, part=2, bytes=public, len=len(public))
    made("from_rsa_secret", Status.NOT_PREPARED, sk=bytes(4096))
    made("from_rsa_public", Status.BAD_ARGUMENT, pk=None)
