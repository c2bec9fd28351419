"""Key encapsulation."""

from dataclasses import dataclass, field
from typing import final

from . import _native
from ._keys import Buffer, SchemePrivateKey, SchemePublicKey, check_size
from ._schemes import KEMS, KEMScheme


@final
@dataclass(slots=True, eq=False)
class Encapsulation:
    """Keep `shared_secret` and send `ciphertext`. It is no tuple, since libraries disagree on their order."""

    shared_secret: bytes = field(repr=False)
    ciphertext: bytes


@final
class KEMPublicKey(SchemePublicKey[KEMScheme]):
    """An encapsulation key of any scheme in `cyclotome.KEMS`."""

    __slots__ = ()
    _schemes = KEMS

    def encapsulate(self) -> Encapsulation:
        """Makes a shared secret, and the ciphertext that carries it to this key's owner."""
        return Encapsulation(*_native.encapsulate(self._key))


@final
class KEMPrivateKey(SchemePrivateKey[KEMScheme]):
    """A decapsulation key of any scheme in `cyclotome.KEMS`."""

    __slots__ = ()
    _schemes = KEMS

    def public_key(self) -> KEMPublicKey:
        return KEMPublicKey._wrap(self._public())

    def decapsulate(self, ciphertext: Buffer) -> bytes:
        """The shared secret. A forged ciphertext of the right length gives an unrelated one, and no error."""
        try:
            return _native.decapsulate(self._key, ciphertext)
        except ValueError as error:
            failure = error
        check_size(ciphertext, self.scheme.ciphertext_size, f"a ciphertext of {self.algorithm}")
        raise failure
