"""Many operations of one scheme in one call, each with its own key. One bad item spoils no other.

ML-KEM and ML-DSA then share the hash function's vector lanes between items. That pays for keys that are used
once: a key that is used many times is faster through its own methods.
"""

import operator
from collections.abc import Iterable
from typing import TypeVar

from . import _native
from ._errors import exception
from ._kem import Encapsulation, KEMPrivateKey, KEMPublicKey
from ._keys import Buffer, Key, PublicKey
from ._schemes import KEMS, SIGNATURES, Scheme, find
from ._signature import SignaturePrivateKey, SignaturePublicKey

__all__ = ["decapsulate", "encapsulate", "generate_kem_keys", "generate_signature_keys", "sign", "verify"]

_ENCAPSULATE, _DECAPSULATE, _SIGN, _VERIFY = range(4)  # of native/batch.c
_K = TypeVar("_K", bound=Key)


def _frozen(data: Buffer) -> bytes:
    return data if type(data) is bytes else bytes(memoryview(data))


def _failure(status: int) -> Exception:
    return exception(status, _native.status_text(status))


def _generate(kind: type[_K], scheme: Scheme, count: int) -> list[_K | Exception]:
    if operator.index(count) < 0:
        raise ValueError(f"{count} is no number of keys")
    keys, statuses = _native.generate_batch(scheme.name, count)
    return [_failure(status) if status else kind._wrap(key) for key, status in zip(keys, statuses)]


def _handle(key: Key | Buffer, kind: type[Key], scheme: Scheme) -> object:
    if isinstance(key, kind):
        if key.algorithm != scheme.name:
            raise ValueError(f"{key!r} is no key of {scheme.name}")
        return key._key
    if isinstance(key, Key) or not issubclass(kind, PublicKey):
        raise TypeError(f"a {kind.__name__} is required, not {type(key).__name__}")
    return _frozen(key)


def _run(
    operation: int,
    scheme: Scheme,
    kind: type[Key],
    keys: Iterable[Key | Buffer],
    *columns: Iterable[Buffer],
    context: Buffer | None = None,
    deterministic: bool = False,
) -> list[bytes | Exception]:
    shared = b"" if context is None else _frozen(context)
    handles = [_handle(key, kind, scheme) for key in keys]
    inputs = [list(map(_frozen, column)) for column in columns]
    for column in inputs:
        if len(column) != len(handles):
            raise ValueError(f"each list needs an item for each key: {len(handles)}, not {len(column)}")
    rows = zip(handles, *inputs, [shared] * len(handles))
    outputs, statuses = _native.batch(operation, scheme.name, tuple(rows), deterministic)
    size = len(outputs) // max(1, len(statuses))
    return [
        _failure(status) if status else outputs[index * size : (index + 1) * size]
        for index, status in enumerate(statuses)
    ]


def generate_kem_keys(algorithm: str, count: int) -> list[KEMPrivateKey | Exception]:
    """For each of `count`: a new key, which keeps its seed, or an exception."""
    return _generate(KEMPrivateKey, find(KEMS, algorithm), count)


def generate_signature_keys(algorithm: str, count: int) -> list[SignaturePrivateKey | Exception]:
    """For each of `count`: a new key, which keeps its seed, or an exception."""
    return _generate(SignaturePrivateKey, find(SIGNATURES, algorithm), count)


def encapsulate(
    algorithm: str, public_keys: Iterable[KEMPublicKey | Buffer]
) -> list[Encapsulation | Exception]:
    """For each key, which may be its raw bytes: an Encapsulation, or an exception."""
    scheme = find(KEMS, algorithm)
    split, results = scheme.shared_secret_size, _run(_ENCAPSULATE, scheme, KEMPublicKey, public_keys)
    return [
        Encapsulation(each[:split], each[split:]) if isinstance(each, bytes) else each for each in results
    ]


def decapsulate(
    algorithm: str, keys: Iterable[KEMPrivateKey], ciphertexts: Iterable[Buffer]
) -> list[bytes | Exception]:
    """For each key and ciphertext: the shared secret, or an exception."""
    return _run(_DECAPSULATE, find(KEMS, algorithm), KEMPrivateKey, keys, ciphertexts)


def sign(
    algorithm: str,
    keys: Iterable[SignaturePrivateKey],
    messages: Iterable[Buffer],
    context: Buffer | None = None,
    *,
    deterministic: bool = False,
) -> list[bytes | Exception]:
    """For each key and message: the signature, or an exception."""
    scheme = find(SIGNATURES, algorithm)
    return _run(
        _SIGN, scheme, SignaturePrivateKey, keys, messages, context=context, deterministic=deterministic
    )


def verify(
    algorithm: str,
    public_keys: Iterable[SignaturePublicKey | Buffer],
    signatures: Iterable[Buffer],
    messages: Iterable[Buffer],
    context: Buffer | None = None,
) -> list[bool]:
    """For each key, which may be its raw bytes: whether the signature is valid. Look at every item."""
    scheme = find(SIGNATURES, algorithm)
    results = _run(_VERIFY, scheme, SignaturePublicKey, public_keys, signatures, messages, context=context)
    return [isinstance(each, bytes) for each in results]
