"""Post-quantum signatures."""

from threading import Lock
from typing import final

from . import _native
from ._keys import Buffer, SchemePrivateKey, SchemePublicKey
from ._schemes import SIGNATURES, SignatureScheme

# What is signed, when it is no digest; see native/sig.c.
_MESSAGE, _MU = 0, -1


@final
class SignaturePublicKey(SchemePublicKey[SignatureScheme]):
    """A verification key of any scheme in `cyclotome.SIGNATURES`."""

    __slots__ = ()
    _schemes = SIGNATURES

    def verify(self, signature: Buffer, data: Buffer, context: Buffer | None = None) -> None:
        """Raises InvalidSignature unless `signature` is this key's, over `data` and under `context`."""
        _native.verify(self._key, signature, _MESSAGE, data, b"" if context is None else context)

    def verify_prehashed(
        self, signature: Buffer, digest: Buffer, hash: str, context: Buffer | None = None
    ) -> None:
        """Likewise for HashML-DSA. `hash` names the function that made `digest`, such as "SHA-512"."""
        _native.verify(
            self._key, signature, _native.hash_number(hash), digest, b"" if context is None else context
        )

    def verify_mu(self, signature: Buffer, mu: Buffer) -> None:
        """Likewise, given the result of a MuHasher."""
        _native.verify(self._key, signature, _MU, mu, b"")


@final
class SignaturePrivateKey(SchemePrivateKey[SignatureScheme]):
    """A signing key of any scheme in `cyclotome.SIGNATURES`."""

    __slots__ = ()
    _schemes = SIGNATURES

    def public_key(self) -> SignaturePublicKey:
        return SignaturePublicKey._wrap(self._public())

    def sign(self, data: Buffer, context: Buffer | None = None, *, deterministic: bool = False) -> bytes:
        """Signs `data`. A context of up to 255 bytes binds the signature to its purpose.

        ML-DSA mixes in fresh randomness unless `deterministic`. Dilithium never does, and has no contexts.
        """
        return _native.sign(self._key, _MESSAGE, data, b"" if context is None else context, deterministic)

    def sign_prehashed(
        self, digest: Buffer, hash: str, context: Buffer | None = None, *, deterministic: bool = False
    ) -> bytes:
        """HashML-DSA, whose signatures differ from the plain ones. `hash` names the digest's function."""
        kind = _native.hash_number(hash)
        return _native.sign(self._key, kind, digest, b"" if context is None else context, deterministic)

    def sign_mu(self, mu: Buffer, *, deterministic: bool = False) -> bytes:
        """Gives the signature that `sign` would, from the result of a MuHasher."""
        return _native.sign(self._key, _MU, mu, b"", deterministic)


@final
class MuHasher:
    """Hashes a message of any size, piece by piece, for `sign_mu` or `verify_mu`."""

    __slots__ = ("_lock", "_stream")

    def __init__(self, public_key: SignaturePublicKey, context: Buffer | None = None) -> None:
        if not isinstance(public_key, SignaturePublicKey):
            raise TypeError(f"a SignaturePublicKey is required, not {type(public_key).__name__}")
        self._stream = _native.stream_start(public_key._key, b"" if context is None else context)
        self._lock = Lock()

    def update(self, data: Buffer) -> None:
        with self._lock:
            _native.stream_update(self._stream, data)

    def finalize(self) -> bytes:
        """The 64 bytes of mu. The hasher cannot be used again."""
        with self._lock:
            return _native.stream_finish(self._stream)
