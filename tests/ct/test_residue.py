"""No secret stays on the stack after a call."""

import functools
import struct

import pytest

from api.stack import PLAIN_TARGETS
from caller.examples import every_call, example, noise
from caller.library import Library
from caller.scheme import Scheme
from model import KEMS, mlkem
from model.ring import shake256, unpack
from support.mutants import Mutant
from support.targets import TARGETS as NATIVE_TARGETS


def kem_secrets(model, values):
    packed_s, _, pk_hash, _ = model.split_sk(values["sk"])
    sigma, m = model.expand_seed(values["seed"][:32])[1], model.message(values["coins"])
    key, r = mlkem.hash_g(m + pk_hash)
    found = {
        "seed": values["seed"],
        "sigma": sigma,
        "s": packed_s,
        "coins": values["coins"],
        "m": m,
        "K": key,
    }
    found |= {"r": r, "ss": values["ss"], "rejection": model.rejection_secret(values["sk"], values["ct"])}
    found |= {"s, unpacked": struct.pack(f"<{256 * model.k}h", *unpack(packed_s, 12))}
    for nonce in range(2 * model.k + 1):
        found[f"noise {nonce}"] = mlkem.prf(sigma, nonce, model.eta1) + mlkem.prf(r, nonce, model.eta1)
    return found


def sig_secrets(model, values):
    _, key, _, packed_s, packed_t0 = model.split_sk(values["sk"])
    secret_seed, mask_seed = (
        model.expand_seed(values["seed"])[1],
        model.mask_seed(key, values["coins"], values["mu"]),
    )
    found = {
        "seed": values["seed"],
        "rho'": secret_seed,
        "K": key,
        "rho''": mask_seed,
        "s": packed_s,
        "t0": packed_t0,
    }
    for nonce in range(model.k + model.l):
        found[f"secret stream {nonce}"] = shake256(secret_seed + nonce.to_bytes(2, "little"), 272)
    for nonce in range(4 * model.l):
        mask = found[f"mask {nonce}"] = model.mask_bytes(mask_seed, nonce)
        found[f"mask {nonce}, unpacked"] = struct.pack("<256i", *model.unpack_z(mask)[0])
    return found


@functools.cache
def secret_words(model):
    """Maps every run of eight bytes in a secret to the secret's name."""
    secrets = (kem_secrets if model.name in KEMS else sig_secrets)(model, example(model.name))
    return {data[at : at + 8]: name for name, data in secrets.items() for at in range(len(data) - 7)}


def secrets_left(scheme):
    words, found = secret_words(scheme.model), set()
    for function, arguments in every_call(scheme):
        stack = scheme.call(function, watch_stack=True, **arguments).stack
        for piece in stack.split(bytes(64)):
            left = words.keys() & {piece[at : at + 8] for at in range(len(piece) - 7)}
            found |= {f"{function.name}: {words[word]}" for word in left}
    return sorted(found)


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_no_known_secret_stays_on_the_stack(scheme):
    assert secrets_left(scheme) == []


def stacks_after_decapsulation(kem):
    """With keys that differ in their secret parts alone."""
    values = example(kem.name)
    _, pk, pk_hash, _ = kem.model.split_sk(values["sk"])
    other = kem.once("keygen_from_seed", seed=noise("other", 64)).sk
    other_s, _, _, other_z = kem.model.split_sk(other)
    for sk in (values["sk"], other_s + pk + pk_hash + other_z):
        kem.library.turn = 0
        yield kem.once("decaps", sk=sk, ct=values["ct"], watch_stack=True).stack


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_decapsulation_leaves_the_same_stack_whatever_the_secret(kem):
    """This sees a secret in any form: a transform, a Keccak lane, or the verdict on the ciphertext."""
    first, second = stacks_after_decapsulation(kem)
    assert len(first) == len(second)
    assert [len(first) - at for at in range(len(first)) if first[at] != second[at]] == []


@pytest.mark.parametrize("name", ["ML-KEM-768", "ML-DSA-65"])
def test_the_scans_catch_a_library_that_does_not_wipe(name):
    target = NATIVE_TARGETS[0]
    mutant = Mutant("base/ct.c", r"(void cyclotome_wipe\([^)]*\)\s*\{)", r"\1 return;")
    with Library(target, mutant.objects(target.config)) as library:
        scheme = Scheme(library, name)
        assert secrets_left(scheme)
        assert name not in KEMS or len(set(stacks_after_decapsulation(scheme))) == 2
