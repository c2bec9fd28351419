"""Reading key files of any scheme."""

from os import PathLike

from . import _native
from ._kem import KEMPrivateKey, KEMPublicKey
from ._keys import Buffer, PrivateKey
from ._rsa import RSAPrivateKey, RSAPublicKey
from ._schemes import KEMS, SIGNATURES
from ._signature import SignaturePrivateKey, SignaturePublicKey


def _load(data: Buffer | str, private: bool) -> "_native.Key":
    if isinstance(data, PathLike):
        raise TypeError("a key is loaded from the contents of its file, such as path.read_bytes()")
    return _native.load(data, private)


def load_private_key(data: Buffer | str) -> KEMPrivateKey | SignaturePrivateKey | RSAPrivateKey:
    """The private key in the contents of a PEM or DER file, checked in every way that it allows."""
    key = _load(data, private=True)
    name = _native.scheme_name(key)
    kind = KEMPrivateKey if name in KEMS else SignaturePrivateKey if name in SIGNATURES else RSAPrivateKey
    return kind._wrap(key)


def load_public_key(data: Buffer | str) -> KEMPublicKey | SignaturePublicKey | RSAPublicKey:
    """The public key in a PEM or DER file: a public key, a private one, or a certificate (not validated)."""
    key = PrivateKey._wrap(_load(data, private=False))._public()
    name = _native.scheme_name(key)
    kind = KEMPublicKey if name in KEMS else SignaturePublicKey if name in SIGNATURES else RSAPublicKey
    return kind._wrap(key)
