"""The calls of rsa.h on one key, with valid arguments unless a test gives others."""

import functools

from caller.examples import noise
from caller.library import Rng, blank
from caller.prototypes import Status, functions
from model import rsa

MSG, LABEL, RANDOM = noise("msg", 41), b"a label", noise("random", 1100)
DIGEST = rsa.digest(rsa.SHA256, MSG)


def numbers(key):
    return {name: rsa.to_bytes(getattr(key, name)) for name in "nedpq"}


class Calls:
    def __init__(self, library, key, mark=bytes):
        """`mark` is applied to each secret input."""
        self.library, self.key, self.mark = library, key, mark

    @functools.cached_property
    def pk(self):
        return self("import_public_key").pk

    @functools.cached_property
    def sk(self):
        return self("import_secret_key").sk

    def usual(self, operation, parameter):
        key, name = self.key, parameter.name
        if parameter.is_output:
            return blank({"pk": 1088, "sk": 4096, "msg_len": 8}.get(name, key.size))
        if name in ("pk", "sk"):
            return getattr(self, name)
        if name == "sig":
            pss = key.pss_block(rsa.SHA256, DIGEST, RANDOM[:32])
            return key.secret(pss if "pss" in operation else key.pkcs1_block(rsa.SHA256, DIGEST))
        if name == "ct":
            return key.public(key.oaep_block(rsa.SHA256, MSG, RANDOM[:32], LABEL))
        values = {each: self.mark(value) if each in "dpq" else value for each, value in numbers(key).items()}
        values |= {"hash": rsa.SHA256, "digest": DIGEST, "salt_len": 32, "label": LABEL, "number": 1}
        values |= {
            "msg": self.mark(MSG),
            "rng": Rng(self.mark(RANDOM)),
            "capacity": key.size,
            "bits": key.bits,
        }
        return values.get(name)

    def __call__(self, operation, status=Status.OK, **values):
        """A failure must zero every output."""
        function = functions()[f"cyclotome_rsa_{operation}"]
        for parameter in function.parameters:
            if parameter.name not in values and (value := self.usual(operation, parameter)) is not None:
                values[parameter.name] = value
        result = self.library.call(function.name, **values)
        assert result.status == status, operation
        assert status == Status.OK or not any(map(any, result.outputs.values())), operation
        return result

    def number(self, name, size=512):
        result = self("export_secret_number", number=rsa.NUMBERS.index(name) + 1, out=blank(size))
        return int.from_bytes(result.out, "big")

    def decrypt(self, **values):
        result = self("oaep_decrypt", **values)
        return result.msg[: int.from_bytes(result.msg_len, "little")]


@functools.cache
def calls(library, key):
    """Keeps the imported keys from test to test."""
    return Calls(library, key)
