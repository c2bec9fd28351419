"""RSA, with PSS and PKCS#1 v1.5 signatures and OAEP encryption."""

import operator
from dataclasses import dataclass, field
from typing import Literal, Self, TypeAlias, final

from . import _native
from ._errors import InvalidKey
from ._keys import Buffer, PrivateKey, PublicKey, choose

Padding: TypeAlias = Literal["pss", "pkcs1v15"]

# Lengths of a salt that are none, and the hash that only OAEP takes; see native/rsa.c and cyclotome/rsa.h.
_ANY_SALT, _NO_SALT = -1, -2
_OAEP_SHA1 = 15


def _salt(padding: str, digest: Buffer, length: int | str | None, verifying: bool) -> int:
    if not choose({"pss": True, "pkcs1v15": False}, padding, "padding"):
        if length is not None:
            raise ValueError("only PSS has a salt")
        return _NO_SALT
    if length is None:
        return memoryview(digest).nbytes
    if length == "any" and verifying:
        return _ANY_SALT
    if isinstance(length, str) or not 0 <= operator.index(length) <= 512:
        raise ValueError(f"{length!r} is no length for a salt")
    return length


def _oaep_hash(name: str) -> int:
    return _OAEP_SHA1 if name in ("SHA-1", "SHA1", "sha-1", "sha1") else _native.hash_number(name)


def _to_bytes(number: int) -> bytes:
    if (number := operator.index(number)) < 0:
        raise InvalidKey("the numbers of an RSA key are not negative")
    return number.to_bytes(number.bit_length() // 8 + 1)


def _numbers(key: "_native.Key", count: int) -> list[int]:
    return [int.from_bytes(_native.rsa_number(key, which + 1)) for which in range(count)]


@final
@dataclass(frozen=True)
class RSAPublicNumbers:
    n: int
    e: int


@final
@dataclass(frozen=True)
class RSAPrivateNumbers:
    n: int
    e: int
    d: int = field(repr=False)
    p: int = field(repr=False)
    q: int = field(repr=False)
    dmp1: int = field(repr=False)
    dmq1: int = field(repr=False)
    iqmp: int = field(repr=False)


@final
class RSAPublicKey(PublicKey):
    """An RSA public key of 2048 to 4096 bits."""

    __slots__ = ()

    @classmethod
    def from_numbers(cls, n: int, e: int) -> Self:
        return cls._wrap(_native.rsa_import(_to_bytes(n), _to_bytes(e)))

    @property
    def key_size(self) -> int:
        """The bits of the modulus."""
        return int(self.algorithm.removeprefix("RSA-"))

    def public_numbers(self) -> RSAPublicNumbers:
        return RSAPublicNumbers(*_numbers(self._key, 2))

    def verify(
        self,
        signature: Buffer,
        data: Buffer,
        padding: Padding = "pss",
        hash: str = "SHA-256",
        *,
        salt_length: int | Literal["any"] | None = None,
    ) -> None:
        """Raises InvalidSignature unless `signature` is this key's over `data`.

        The salt of PSS must be as long as the digest, unless `salt_length` says otherwise.
        """
        digest = _native.digest(_native.hash_number(hash), data)
        self.verify_prehashed(signature, digest, padding, hash, salt_length=salt_length)

    def verify_prehashed(
        self,
        signature: Buffer,
        digest: Buffer,
        padding: Padding = "pss",
        hash: str = "SHA-256",
        *,
        salt_length: int | Literal["any"] | None = None,
    ) -> None:
        """The same, given the digest of the data."""
        salt = _salt(padding, digest, salt_length, verifying=True)
        _native.rsa_verify(self._key, signature, _native.hash_number(hash), salt, digest)

    def encrypt(self, plaintext: Buffer, hash: str = "SHA-256", label: Buffer | None = None) -> bytes:
        """OAEP, with `hash` for MGF1 too."""
        return _native.rsa_encrypt(self._key, _oaep_hash(hash), plaintext, b"" if label is None else label)


@final
class RSAPrivateKey(PrivateKey):
    """An RSA private key of 2048 to 4096 bits."""

    __slots__ = ()

    @classmethod
    def generate(cls, key_size: int = 3072) -> Self:
        """A new key with e = 65537, from the system's random generator."""
        if not 2048 <= (bits := operator.index(key_size)) <= 4096:
            raise ValueError(f"an RSA key has 2048 to 4096 bits, not {bits}")
        return cls._wrap(_native.generate(f"RSA-{bits}"))

    @classmethod
    def from_numbers(cls, n: int, e: int, d: int, p: int, q: int) -> Self:
        """Checks the numbers against each other, and derives the rest."""
        return cls._wrap(_native.rsa_import(*map(_to_bytes, (n, e, d, p, q))))

    @property
    def key_size(self) -> int:
        """The bits of the modulus."""
        return int(self.algorithm.removeprefix("RSA-"))

    def public_key(self) -> RSAPublicKey:
        return RSAPublicKey._wrap(self._public())

    def private_numbers(self) -> RSAPrivateNumbers:
        return RSAPrivateNumbers(*_numbers(self._key, 8))

    def sign(
        self, data: Buffer, padding: Padding = "pss", hash: str = "SHA-256", *, salt_length: int | None = None
    ) -> bytes:
        """Signs `data`. The salt of PSS is as long as the digest, unless `salt_length` says otherwise."""
        digest = _native.digest(_native.hash_number(hash), data)
        return self.sign_prehashed(digest, padding, hash, salt_length=salt_length)

    def sign_prehashed(
        self,
        digest: Buffer,
        padding: Padding = "pss",
        hash: str = "SHA-256",
        *,
        salt_length: int | None = None,
    ) -> bytes:
        """The same, given the digest of the data."""
        salt = _salt(padding, digest, salt_length, verifying=False)
        return _native.rsa_sign(self._key, _native.hash_number(hash), salt, digest)

    def decrypt(self, ciphertext: Buffer, hash: str = "SHA-256", label: Buffer | None = None) -> bytes:
        """OAEP. Every wrong ciphertext, hash or label raises the same DecryptionError."""
        return _native.rsa_decrypt(self._key, _oaep_hash(hash), ciphertext, b"" if label is None else label)
