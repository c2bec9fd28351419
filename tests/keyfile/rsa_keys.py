"""RSA keys for the tests, and their files built from the specifications. OpenSSL made the samples."""

import functools
import hashlib
from pathlib import Path

from cryptography.hazmat.primitives import serialization

from keyfile.formats import algorithm, der, pem, pkcs8, sequence
from model import rsa

SAMPLES = Path(__file__).parent / "samples"
OID = bytes.fromhex("2a864886f70d010101")
ALGORITHM = algorithm(OID, b"\x05\x00")
LABELS = {
    "public": "PUBLIC KEY",
    "expanded": "PRIVATE KEY",
    "pkcs1-public": "RSA PUBLIC KEY",
    "pkcs1-private": "RSA PRIVATE KEY",
}

# Counters whose seeds lead to primes early. The self-test has some of them too.
LUCKY = {2048: 161, 2049: 75, 3072: 61, 4096: 88}


@functools.cache
def sample(bits):
    """That of 2049 bits has e = 3."""
    path = min(SAMPLES.glob(f"RSA-{bits}.*"))
    load = getattr(serialization, f"load_{path.suffix[1:]}_private_key")
    numbers = load(path.read_bytes(), None, unsafe_skip_rsa_key_validation=True).private_numbers()
    return rsa.Key(numbers.public_numbers.n, numbers.public_numbers.e, numbers.d, numbers.p, numbers.q)


def lucky_seed(bits):
    return hashlib.sha3_512(LUCKY[bits].to_bytes(4, "little")).digest()


@functools.cache
def generated(bits):
    return rsa.keygen(lucky_seed(bits), bits)


def integers(*values):
    return b"".join(der(2, value.to_bytes(value.bit_length() // 8 + 1, "big")) for value in values)


def private_fields(key, version=0, **changes):
    return integers(
        version, *(changes[name] if name in changes else getattr(key, name) for name in rsa.NUMBERS)
    )


def to_der(key, form):
    if form == "pkcs1-public":
        return sequence(integers(key.n, key.e))
    if form == "public":
        return sequence(ALGORITHM, der(3, b"\0", to_der(key, "pkcs1-public")))
    private = sequence(private_fields(key))
    return private if form == "pkcs1-private" else pkcs8(ALGORITHM, private)


def to_pem(key, form):
    return pem(LABELS[form], to_der(key, form))
