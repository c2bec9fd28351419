"""Inputs of any size that are meant to make a reader slow, and the caps under which it must bear them."""

import resource

from keyfile import rsa_keys
from keyfile.formats import der, key, pem, pkcs8, sequence

MIB = 1 << 20
BEGIN, END = b"-----BEGIN PRIVATE KEY-----\n", b"-----END PRIVATE KEY-----\n"


def capped():
    """For `preexec_fn`. The seconds are of CPU time, and hundreds of times what is needed."""
    resource.setrlimit(resource.RLIMIT_AS, (256 * 10**6,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def filled(piece, size):
    return piece * (size // len(piece))


def nested(size):
    """SEQUENCEs within each other, as deep as they can be."""
    headers, length = [], 0
    while length < size:
        digits = length.to_bytes(3, "big").lstrip(b"\0")
        headers.append(b"\x30" + (bytes([length]) if length < 128 else bytes([0x80 + len(digits)]) + digits))
        length += len(headers[-1])
    return b"".join(reversed(headers))


def unknown_key():
    return pem("PRIVATE KEY", pkcs8(sequence(der(6, b"\x2b\x65\x70")), bytes(34)))


# None of these holds a usable key. Each is a function of its rough size.
KEY_FILES = {
    "dashes": lambda size: filled(b"-", size),
    "dashes among zeros": lambda size: filled(b"-" * 5 + bytes(50), size // 2) + bytes(size // 2),
    "unended labels": lambda size: filled(b"-----BEGIN ", size),
    "unended block": lambda size: BEGIN + filled(b"AAAA", size),
    "white space": lambda size: BEGIN + b"M" + filled(b" ", size) + b"AMCAQA=" + END,
    "encrypted blocks": lambda size: filled(BEGIN + b"Proc-Type: 4,ENCRYPTED\n", size),
    "keys of another algorithm": lambda size: filled(unknown_key(), size),
    "copies of a key": lambda size: filled(key("ML-KEM-512").pem("seed"), size),
    "nesting": nested,
    "nesting in PEM": lambda size: pem("PUBLIC KEY", nested(size * 2 // 3)),
    "nesting in a private key": lambda size: pkcs8(key("ML-KEM-512").algorithm, nested(size)),
    "indefinite nesting": lambda size: filled(b"\x30\x80", size),
    "a long OID": lambda size: pkcs8(sequence(der(6, filled(b"\x81", size))), bytes(64)),
    "a long RSA modulus": lambda size: sequence(rsa_keys.integers((1 << 8 * size) + 1, 3)),
    "a long RSA prime": lambda size: sequence(
        rsa_keys.private_fields(rsa_keys.sample(2048), p=(1 << 8 * size) + 1)
    ),
}

# Nor is any of these a modulus that can be planned for.
POLYNOMIALS = {
    "terms": lambda size: filled(b"3x^131072 + ", size),
    "coefficient": lambda size: filled(b"9", size),
    "degree": lambda size: b"x^" + filled(b"9", size),
    "braces": lambda size: b"x^" + filled(b"{", size),
    "signs": lambda size: filled(b"- ", size),
    "spaces": lambda size: b"x" + filled(b" ", size) + b"y",
}
