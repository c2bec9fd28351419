"""Key files built from their specifications and the model, with nothing from the library."""

import base64
import functools
import textwrap
from dataclasses import dataclass

from model import SCHEMES

ARCS = {
    "ML-KEM-512": (4, 1),
    "ML-KEM-768": (4, 2),
    "ML-KEM-1024": (4, 3),
    "ML-DSA-44": (3, 17),
    "ML-DSA-65": (3, 18),
    "ML-DSA-87": (3, 19),
}
LEGACY_FORMS = ("bare-seed", "bare-expanded", "keypair")
SEEDED_FORMS = ("seed", "both", "bare-seed")


def der(tag, *parts):
    contents = b"".join(parts)
    digits = len(contents).to_bytes(3, "big").lstrip(b"\0")
    length = bytes([len(contents)]) if len(contents) < 128 else bytes([0x80 + len(digits)]) + digits
    return bytes([tag]) + length + contents


def sequence(*parts):
    return der(0x30, *parts)


def integer(value):
    return der(2, bytes([value]))


def pem(label, data, width=64):
    lines = textwrap.wrap(base64.b64encode(data).decode(), width)
    return "\n".join([f"-----BEGIN {label}-----", *lines, f"-----END {label}-----", ""]).encode()


def algorithm(oid, *parameters):
    return sequence(der(6, oid), *parameters)


def pkcs8(identifier, contents, *more, version=0):
    return sequence(integer(version), identifier, der(4, contents), *more)


def own_structure(name, contents, version=1):
    return sequence(der(12, b"cyclotome"), integer(version), der(12, name.encode()), contents)


def changed(data, at, mask=1):
    copy = bytearray(data)
    copy[at] ^= mask
    return bytes(copy)


@dataclass(frozen=True)
class Key:
    name: str
    seed: bytes
    pk: bytes
    sk: bytes

    @property
    def oid(self):
        return bytes.fromhex("60864801650304") + bytes(ARCS[self.name])

    @property
    def algorithm(self):
        return algorithm(self.oid)

    @property
    def forms(self):
        return ("public", "seed", "expanded", "both", *(LEGACY_FORMS if self.name in ARCS else ()))

    def contents(self, form):
        return {
            "public": der(3, b"\0", self.pk),
            "seed": der(0x80, self.seed),
            "expanded": der(4, self.sk),
            "both": sequence(der(4, self.seed), der(4, self.sk)),
            "bare-seed": self.seed,
            "bare-expanded": self.sk,
            "keypair": der(4, self.sk, self.pk),
        }[form]

    def der(self, form):
        if self.name not in ARCS:
            return own_structure(self.name, self.contents(form))
        if form == "public":
            return sequence(self.algorithm, self.contents(form))
        return pkcs8(self.algorithm, self.contents(form))

    def pem(self, form, **options):
        owner = "" if self.name in ARCS else "CYCLOTOME "
        return pem(f"{owner}{'PUBLIC' if form == 'public' else 'PRIVATE'} KEY", self.der(form), **options)

    def certificate(self):
        """The right shape, with a signature that means nothing."""
        name = sequence(der(0x31, sequence(der(6, b"\x55\x04\x03"), der(12, b"test"))))
        validity = sequence(der(0x17, b"200101000000Z"), der(0x17, b"400101000000Z"))
        fields = (der(0xA0, integer(2)), integer(1), self.algorithm, name, validity, name, self.der("public"))
        return sequence(sequence(*fields), self.algorithm, der(3, bytes(99)))


@functools.cache
def key(name, first=0):
    """The seed counts up from `first`. From 0, this is the key of the IETF's examples."""
    model = SCHEMES[name]
    seed = bytes(range(first, first + model.seed_size))
    return Key(name, seed, *model.keygen(seed))
