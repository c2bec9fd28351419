"""Fast exact products in any ring Z_q[x]/(f), and the post-quantum cryptography that stands on them.

ring = cyclotome.Ring(q=4591, modulus="x^761 - x - 1")
key = cyclotome.KEMPrivateKey.generate("ML-KEM-768")
"""

import importlib as _importlib
import typing as _typing

from . import _native, batch
from ._errors import (
    DecryptionError,
    Error,
    InvalidKey,
    InvalidSignature,
    NotInvertible,
    RandomError,
    UnsupportedAlgorithm,
)
from ._files import load_private_key, load_public_key
from ._kem import Encapsulation, KEMPrivateKey, KEMPublicKey
from ._keys import PrivateKey, PublicKey
from ._plan import Candidate, Plan, Step
from ._rsa import RSAPrivateKey, RSAPrivateNumbers, RSAPublicKey, RSAPublicNumbers
from ._schemes import KEMS, SIGNATURES, KEMScheme, SignatureScheme
from ._signature import MuHasher, SignaturePrivateKey, SignaturePublicKey

__all__ = [
    "KEMS",
    "SIGNATURES",
    "Candidate",
    "DecryptionError",
    "Encapsulation",
    "Error",
    "InvalidKey",
    "InvalidSignature",
    "KEMPrivateKey",
    "KEMPublicKey",
    "KEMScheme",
    "MuHasher",
    "NotInvertible",
    "Plan",
    "Prepared",
    "PrivateKey",
    "PublicKey",
    "RSAPrivateKey",
    "RSAPrivateNumbers",
    "RSAPublicKey",
    "RSAPublicNumbers",
    "RandomError",
    "Ring",
    "SignaturePrivateKey",
    "SignaturePublicKey",
    "SignatureScheme",
    "Step",
    "UnsupportedAlgorithm",
    "backend",
    "batch",
    "load_private_key",
    "load_public_key",
]
__version__ = _native.version()


def backend() -> str:
    """The code in use: "portable", "avx2", "avx512", "neon", ..."""
    return _native.backend()


def _adopt(public: object) -> object:
    """Pickles and tracebacks then name this package, and not the private module behind it."""
    if callable(public):
        public.__module__ = __name__
    return public


for _name in globals().keys() & __all__:
    _adopt(globals()[_name])

if _typing.TYPE_CHECKING:
    from ._ring import Prepared, Ring
else:

    def __getattr__(name: str) -> object:
        """Programs that use only keys do not wait for NumPy to load."""
        if name not in ("Prepared", "Ring"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _adopt(getattr(_importlib.import_module("._ring", __name__), name))

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
