"""No secret stays on the stack after a call."""

import functools
import struct

import pytest

from api.stack import PLAIN_TARGETS
from caller.examples import every_call, example, noise
from caller.library import Library
from caller.prototypes import Status
from caller.scheme import Scheme
from model import KEMS
from model.ring import shake256
from support.mutants import Mutant
from support.targets import TARGETS as NATIVE_TARGETS

NO_WIPE = Mutant("base/ct.c", r"(void cyclotome_wipe\([^)]*\)\s*\{)", r"\1 return;")


def kem_secrets(model, values):
    found = {name: values[name] for name in ("seed", "coins", "ss")} | {"draws": b"".join(values["draws"])}
    found |= {"rejection": model.rejection_secret(values["sk"], values["ct"])}
    parts = zip(model.split_sk(values["sk"]), model.secret_parts)
    found |= {f"sk, field {i}": part for i, (part, is_secret) in enumerate(parts) if is_secret}
    found |= model.intermediate_secrets(values["seed"], values["coins"])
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
    words = {data[at : at + 8]: name for name, data in secrets.items() for at in range(len(data) - 7)}
    public = example(model.name)["pk"]  # a draw may be a public seed
    return {word: name for word, name in words.items() if len(set(word)) > 3 and word not in public}


def words_in(data):
    return {piece[at : at + 8] for piece in data.split(bytes(64)) for at in range(len(piece) - 7)}


def secrets_left(scheme):
    words, found = secret_words(scheme.model), set()
    for function, arguments in every_call(scheme):
        stack = scheme.call(function, watch_stack=True, **arguments).stack
        found |= {f"{function.name}: {words[word]}" for word in words_in(stack) & words.keys()}
    return sorted(found)


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_no_known_secret_stays_on_the_stack(scheme):
    assert secrets_left(scheme) == []


def stacks_after_decapsulation(kem, function="cyclotome_kem_decaps"):
    """With keys that differ in their secret parts alone."""
    values = example(kem.name)
    other = kem.once("keygen_from_seed", seed=noise("other", kem.model.seed_size)).sk
    choices = zip(kem.model.split_sk(values["sk"]), kem.model.split_sk(other), kem.model.secret_parts)
    for sk in (values["sk"], b"".join(theirs if secret else own for own, theirs, secret in choices)):
        kem.library.turn = 0
        result = kem.call(function, sk=sk, ct=values["ct"], watch_stack=True)
        assert result.status == Status.OK
        yield result.stack


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_decapsulation_leaves_the_same_stack_whatever_the_secret(kem):
    """This sees a secret in any form: a transform, a Keccak lane, or the verdict on the ciphertext."""
    first, second = stacks_after_decapsulation(kem)
    assert len(first) == len(second)
    assert [len(first) - at for at in range(len(first)) if first[at] != second[at]] == []


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
@pytest.mark.parametrize("name", ["ML-KEM-512", "ML-KEM-1024", "Kyber768"])
def test_so_does_a_batch_that_fills_the_lanes(library, name):
    first, second = stacks_after_decapsulation(Scheme(library, name), "test_many_decaps")
    assert first == second


@pytest.mark.parametrize("name", ["ML-KEM-768", "ML-DSA-65"])
def test_the_scans_catch_a_library_that_does_not_wipe(name):
    target = NATIVE_TARGETS[0]
    with Library(target, NO_WIPE.objects(target.config)) as library:
        scheme = Scheme(library, name)
        assert secrets_left(scheme)
        assert name not in KEMS or len(set(stacks_after_decapsulation(scheme))) == 2
