"""RSA's key objects, against cryptography's."""

import dataclasses
import hashlib

import pytest

hashes = pytest.importorskip("cryptography.hazmat.primitives.hashes")
padding = pytest.importorskip("cryptography.hazmat.primitives.asymmetric.padding")
serialization = pytest.importorskip("cryptography.hazmat.primitives.serialization")


@pytest.fixture(scope="module")
def key(cy):
    return cy.RSAPrivateKey.generate(2048)


@pytest.fixture(scope="module")
def theirs(key):
    return serialization.load_pem_private_key(key.private_bytes(), None)


def test_numbers_and_files_agree(cy, key, theirs):
    ours, numbers, public = key.private_numbers(), theirs.private_numbers(), key.public_key()
    secret = [getattr(numbers, name) for name in ("d", "p", "q", "dmp1", "dmq1", "iqmp")]
    assert dataclasses.astuple(ours) == (numbers.public_numbers.n, 65537, *secret)
    assert repr(ours) == f"RSAPrivateNumbers(n={ours.n}, e=65537)"
    assert (repr(key), key.key_size, public.key_size) == ("<cyclotome.RSAPrivateKey RSA-2048>", 2048, 2048)
    assert cy.RSAPrivateKey.from_numbers(ours.n, ours.e, *secret[:3]).private_numbers() == ours
    assert cy.RSAPublicKey.from_numbers(*dataclasses.astuple(public.public_numbers())) == public

    der, private_format = serialization.Encoding.DER, serialization.PrivateFormat.TraditionalOpenSSL
    pkcs1 = theirs.private_bytes(der, private_format, serialization.NoEncryption())
    assert cy.load_private_key(pkcs1).private_bytes("der", "pkcs1") == pkcs1
    pkcs1 = theirs.public_key().public_bytes(der, serialization.PublicFormat.PKCS1)
    assert cy.load_public_key(pkcs1).public_bytes("der", "pkcs1") == pkcs1


@pytest.mark.parametrize("salt", ["pkcs1v15", None, 0, 100])
def test_signatures_verify_both_ways(cy, key, theirs, salt):
    public, sha384 = key.public_key(), hashes.SHA384()
    if salt == "pkcs1v15":
        options, scheme = {"padding": salt, "hash": "SHA-384"}, padding.PKCS1v15()
    else:
        options = {"hash": "SHA-384", "salt_length": salt}
        scheme = padding.PSS(padding.MGF1(sha384), 48 if salt is None else salt)
    digest, signature = hashlib.sha384(b"hello").digest(), theirs.sign(b"hello", scheme, sha384)
    for ours in (key.sign(b"hello", **options), key.sign_prehashed(digest, **options)):
        theirs.public_key().verify(ours, b"hello", scheme, sha384)
    public.verify(signature, b"hello", **options)
    public.verify_prehashed(signature, digest, **options)
    if salt != "pkcs1v15":
        public.verify(signature, b"hello", hash="SHA-384", salt_length="any")
    for wrong, message, changes in (
        (signature, b"", options),
        (signature[1:], b"hello", options),
        (signature, b"hello", {"hash": "SHA-384", "salt_length": 47}),
    ):
        with pytest.raises(cy.InvalidSignature):
            public.verify(wrong, message, **changes)


@pytest.mark.parametrize(("name", "function"), [("SHA-256", hashes.SHA256()), ("SHA-1", hashes.SHA1())])
def test_ciphertexts_decrypt_both_ways(cy, key, theirs, name, function):
    for message, label in ((b"", None), (bytes(190), b"label")):
        scheme = padding.OAEP(padding.MGF1(function), function, label)
        assert theirs.decrypt(key.public_key().encrypt(message, name, label), scheme) == message
        ciphertext = theirs.public_key().encrypt(message, scheme)
        assert key.decrypt(ciphertext, name, label) == message
        for wrong, wrong_label in ((ciphertext, b"other"), (ciphertext[1:], label), (b"\xff" * 256, label)):
            with pytest.raises(cy.DecryptionError):
                key.decrypt(wrong, name, wrong_label)


MISTAKES = {
    "cy.RSAPrivateKey.generate(1024)": ("ValueError", "2048 to 4096"),
    "cy.RSAPrivateKey.generate(2048.0)": ("TypeError", "float"),
    "cy.RSAPublicKey.from_numbers(-n, 3)": ("cy.InvalidKey", "negative"),
    "cy.RSAPublicKey.from_numbers(n + 1, 3)": ("cy.InvalidKey", "modulus"),
    "cy.RSAPublicKey.from_numbers(n, 1)": ("cy.InvalidKey", "exponent"),
    "cy.RSAPrivateKey.from_numbers(n, e, d + 2, p, q)": ("cy.InvalidKey", "inconsistent"),
    "key.public_key().encrypt(bytes(191))": ("ValueError", "at most 190 bytes, not 191"),
    "key.sign(b'', 'oaep')": ("ValueError", "'pss', 'pkcs1v15'"),
    "key.sign(b'', hash='SHA-1')": ("ValueError", "no hash function"),
    "key.sign(b'', 'pkcs1v15', salt_length=0)": ("ValueError", "only PSS"),
    "key.sign(b'', salt_length='any')": ("ValueError", "salt"),
    "key.sign(b'', salt_length=-2)": ("ValueError", "salt"),
    "key.sign(b'', salt_length=300)": ("ValueError", "length"),
    "key.sign_prehashed(bytes(31))": ("ValueError", "length"),
    "key.decrypt('text')": ("TypeError", "bytes-like"),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_raises_and_names_its_cause(cy, key, code):
    names = {"cy": cy, "key": key, **dataclasses.asdict(key.private_numbers())}
    with pytest.raises(eval(MISTAKES[code][0], names), match=MISTAKES[code][1]):
        exec(code, names)
