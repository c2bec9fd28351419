"""The schemes that the library has, with their sizes in bytes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count, takewhile
from types import MappingProxyType
from typing import Any, TypeVar

from . import _native
from ._errors import UnsupportedAlgorithm


@dataclass(frozen=True)
class Scheme:
    name: str
    specification: str
    public_key_size: int
    secret_key_size: int
    seed_size: int


@dataclass(frozen=True)
class KEMScheme(Scheme):
    ciphertext_size: int
    shared_secret_size: int


@dataclass(frozen=True)
class SignatureScheme(Scheme):
    signature_size: int


S = TypeVar("S", bound=Scheme)


def _listing(kind: type[S], at: Callable[[int], Any]) -> Mapping[str, S]:
    rows: Iterator[Any] = takewhile(bool, map(at, count()))
    return MappingProxyType({row[0]: kind(*row) for row in rows})


KEMS = _listing(KEMScheme, _native.kem_at)
SIGNATURES = _listing(SignatureScheme, _native.sig_at)


def find(schemes: Mapping[str, S], name: str) -> S:
    """The scheme of that name, in any letter case."""
    if not isinstance(name, str):
        raise TypeError(f"a scheme is named by a str, not {type(name).__name__}")
    if name in schemes:
        return schemes[name]
    for scheme in schemes.values():
        if scheme.name.lower() == name.lower():
            return scheme
    kind = "KEM" if schemes is KEMS else "signature scheme"
    raise UnsupportedAlgorithm(f"{name!r} is no {kind} of this library, which has {', '.join(schemes)}")
