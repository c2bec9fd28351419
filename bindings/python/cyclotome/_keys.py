"""What all keys share: immutability, and the ways in and out."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar, Generic, Literal, NoReturn, Self, TypeAlias, TypeVar

from . import _native
from ._errors import InvalidKey
from ._schemes import S, Scheme, find

if TYPE_CHECKING:
    from typing_extensions import Buffer as Buffer
else:
    Buffer = bytes | bytearray | memoryview

Encoding: TypeAlias = Literal["pem", "der"]

# The numbers of cyclotome/keyfile.h.
PUBLIC, SEED, EXPANDED, BOTH, PRIVATE = range(1, 6)
_PUBLIC_FORMS = {"pkcs1": 10}
_PRIVATE_FORMS = {"seed": SEED, "expanded": EXPANDED, "both": BOTH, "pkcs1": 11}
_ENCODINGS = {"pem": 1, "der": 2}

T = TypeVar("T")


def choose(choices: Mapping[str, T], word: str, what: str) -> T:
    if not isinstance(word, str):
        raise TypeError(f"the {what} must be a str, not {type(word).__name__}")
    if word.lower() not in choices:
        raise ValueError(f"the {what} must be one of {', '.join(map(repr, choices))}, not {word!r}")
    return choices[word.lower()]


def check_size(data: Buffer, size: int, what: str, error: type[ValueError] = ValueError) -> None:
    if (given := memoryview(data).nbytes) != size:
        raise error(f"{what} has {size} bytes, not {given}")


class Key:
    """An immutable key, which threads may share. Its memory is wiped when the object is freed."""

    __slots__ = ("_key",)
    _key: "_native.Key"

    def __init__(self) -> None:
        raise TypeError(f"a {type(self).__name__} comes from one of its class methods, or from a key file")

    @classmethod
    def _wrap(cls, key: "_native.Key") -> Self:
        self = cls.__new__(cls)
        self._key = key
        return self

    @property
    def algorithm(self) -> str:
        """The scheme's name, such as "ML-KEM-768"."""
        return _native.scheme_name(self._key)

    def __repr__(self) -> str:
        return f"<cyclotome.{type(self).__name__} {self.algorithm}>"

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class PublicKey(Key):
    """Any public key. Equal keys compare and hash alike."""

    __slots__ = ()

    def public_bytes(self, encoding: Encoding = "pem", form: Literal["pkcs1"] | None = None) -> bytes:
        """The key's file: SubjectPublicKeyInfo, or cyclotome's own format for a scheme with no OID."""
        number = PUBLIC if form is None else choose(_PUBLIC_FORMS, form, "form")
        return _native.save(self._key, number, choose(_ENCODINGS, encoding, "encoding"))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PublicKey):
            return NotImplemented
        return self.public_bytes("der") == other.public_bytes("der")

    def __hash__(self) -> int:
        return hash(self.public_bytes("der"))

    def __getstate__(self) -> bytes:
        return self.public_bytes("der")

    def __setstate__(self, file: bytes) -> None:
        self._key = _native.load(file, False)


class PrivateKey(Key):
    """Any private key."""

    __slots__ = ()

    def private_bytes(
        self, encoding: Encoding = "pem", form: Literal["seed", "expanded", "both", "pkcs1"] | None = None
    ) -> bytes:
        """The key's file, unencrypted: PKCS#8, or cyclotome's own format for a scheme with no OID.

        By default it holds the seed if the key has one, and else the expanded key.
        """
        number = PRIVATE if form is None else choose(_PRIVATE_FORMS, form, "form")
        return _native.save(self._key, number, choose(_ENCODINGS, encoding, "encoding"))

    def _public(self) -> "_native.Key":
        return _native.from_part(self.algorithm, PUBLIC, _native.part(self._key, PUBLIC))

    def __reduce__(self) -> NoReturn:
        raise TypeError("a private key cannot be pickled; save it with private_bytes")


class SchemeKey(Key, Generic[S]):
    """A key of a scheme whose byte strings have fixed sizes."""

    __slots__ = ()
    _schemes: ClassVar[Mapping[str, Scheme]]

    @property
    def scheme(self) -> S:
        """The scheme's name, specification and sizes."""
        return self._schemes[self.algorithm]  # type: ignore[return-value]

    @classmethod
    def _from_part(cls, algorithm: str, part: int, data: Buffer) -> Self:
        scheme = find(cls._schemes, algorithm)
        size, what = {
            PUBLIC: (scheme.public_key_size, "public key"),
            SEED: (scheme.seed_size, "seed"),
            EXPANDED: (scheme.secret_key_size, "expanded key"),
        }[part]
        check_size(data, size, f"the {what} of {scheme.name}", InvalidKey)
        return cls._wrap(_native.from_part(scheme.name, part, data))


class SchemePublicKey(SchemeKey[S], PublicKey):
    __slots__ = ()

    @classmethod
    def from_public_bytes(cls, algorithm: str, data: Buffer) -> Self:
        """Checks and imports the specification's public key."""
        return cls._from_part(algorithm, PUBLIC, data)

    def public_bytes_raw(self) -> bytes:
        """The specification's public key."""
        return _native.part(self._key, PUBLIC)


class SchemePrivateKey(SchemeKey[S], PrivateKey):
    __slots__ = ()

    @classmethod
    def generate(cls, algorithm: str) -> Self:
        """A new key of the scheme of that name, from the system's random generator."""
        return cls._wrap(_native.generate(find(cls._schemes, algorithm).name))

    @classmethod
    def from_seed_bytes(cls, algorithm: str, seed: Buffer) -> Self:
        """The key that a seed stands for. The seed is as secret as the key."""
        return cls._from_part(algorithm, SEED, seed)

    @classmethod
    def from_expanded_bytes(cls, algorithm: str, data: Buffer) -> Self:
        """Checks and imports the specification's secret key, as liboqs and PQClean store it."""
        return cls._from_part(algorithm, EXPANDED, data)

    def seed_bytes(self) -> bytes:
        """The seed. A key that was imported in its expanded form has none, and raises InvalidKey."""
        return _native.part(self._key, SEED)

    def expanded_bytes(self) -> bytes:
        """The specification's secret key."""
        return _native.part(self._key, EXPANDED)
