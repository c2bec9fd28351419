"""The exceptions, and which of them each status of the C library becomes."""

from typing import NoReturn


class Error(Exception):
    """The base of cyclotome's own exceptions. Arguments of the wrong type or size raise the built-in ones."""


class InvalidSignature(Error):
    """The signature is malformed or does not match."""


class InvalidKey(Error, ValueError):
    """A key or a key file is damaged, or is not of the kind that was asked for."""


class UnsupportedAlgorithm(Error, ValueError):
    """The library has no such scheme, or the scheme has no such operation."""


class DecryptionError(Error, ValueError):
    """The RSA ciphertext, the key, the hash or the label is not the right one."""


class NotInvertible(Error, ZeroDivisionError):
    """The ring element shares a factor with the modulus."""


class RandomError(Error, OSError):
    """The system's random generator failed."""


# The numbers are those of cyclotome/base.h, which never change.
_BY_STATUS: dict[int, type[Exception]] = {
    **dict.fromkeys([3, 4, *range(32, 42), 48, 49], InvalidKey),
    **dict.fromkeys([5, 6], RandomError),
    **dict.fromkeys([9, 37], UnsupportedAlgorithm),
    7: InvalidSignature,
    51: DecryptionError,
    52: Error,
    73: NotInvertible,
}


def exception(status: int, reason: str) -> Exception:
    return _BY_STATUS.get(status, ValueError)(reason)


def raise_status(status: int, reason: str) -> NoReturn:
    raise exception(status, reason)
