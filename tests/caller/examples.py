"""For each set, one valid value of every argument and every answer, all from the model."""

import functools

from caller.library import Rng
from caller.prototypes import Status
from model import KEMS, SCHEMES
from model.mldsa import pre_hash
from model.ring import shake256


def noise(label, size):
    return shake256(repr(label).encode(), size)


def with_field(data, bit, bits, value):
    """`data` with the little-endian field at that bit replaced."""
    number = int.from_bytes(data, "little") & ~((1 << bits) - 1 << bit) | value << bit
    return number.to_bytes(len(data), "little")


def flipped(data, byte, bit=0):
    changed = bytearray(data)
    changed[byte] ^= 1 << bit
    return bytes(changed)


@functools.cache
def example(name):
    model = SCHEMES[name]
    seed = noise((name, "seed"), model.seed_size)
    coins = noise((name, "coins"), sum(model.encaps_draws) if name in KEMS else 32)
    pk, sk = model.keygen(seed)
    draws = model.seeded_draws(seed) if name in KEMS else [seed]
    values = {"seed": seed, "draws": draws, "coins": coins, "pk": pk, "sk": sk}
    if name in KEMS:
        ct, ss = model.encaps(pk, coins)
        return values | {"ct": ct, "ss": ss}
    msg, context = noise((name, "msg"), 301), b"a context" if model.standard else b""
    mu = model.mu(model.tr(pk), msg, context)
    values |= {"msg": msg, "context": context, "mu": mu, "hash": 3, "digest": pre_hash(3, msg)}
    return values | {"sig": model.sign_mu(sk, mu, coins)}


@functools.cache
def prehashed_signature(name):
    model, values = SCHEMES[name], example(name)
    mu = model.prehashed_mu(model.tr(values["pk"]), values["hash"], values["digest"], values["context"])
    return model.sign_mu(values["sk"], mu, values["coins"])


def example_for(scheme, function):
    """The example as this function sees it."""
    values = example(scheme.name)
    if function.name.endswith("prehashed") and scheme.model.standard:
        return values | {"sig": prehashed_signature(scheme.name)}
    return values


def arguments(scheme, function):
    values = example_for(scheme, function)
    found = {each.name: values.get(each.name) for each in function.parameters if not each.is_output}
    found = {name: value for name, value in found.items() if value is not None}
    if function.takes("rng"):
        found["rng"] = Rng(b"".join(values["draws"]) if function.name.endswith("keygen") else values["coins"])
    if function.reads("prepared"):
        found["prepared"] = scheme.once(
            f"prepare_{prepared_kind(function)}_key", **keys(scheme, function)
        ).prepared
    return found


def prepared_kind(function):
    return "public" if any("prepared_public" in each.type for each in function.parameters) else "secret"


def keys(scheme, function):
    name = "pk" if prepared_kind(function) == "public" else "sk"
    return {name: example(scheme.name)[name]}


def expected_status(scheme, function):
    lacking = function.name.endswith("prehashed") and not scheme.model.standard
    return Status.UNSUPPORTED if lacking else Status.OK


def every_call(scheme, supported=True):
    """Each function that the headers declare for this set, with valid arguments."""
    for functions in scheme.operations.values():
        for function in functions:
            if not supported or expected_status(scheme, function) == Status.OK:
                yield function, arguments(scheme, function)
