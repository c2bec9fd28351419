"""What known answers miss in ML-KEM and Kyber: rejection, key checks and extreme values."""

import functools
import hashlib

from caller.examples import example, flipped, with_field
from caller.library import Rng
from caller.prototypes import Status
from model.mlkem import Q, hash_h
from model.ring import pack


def secret_key(model, *, s=None, pk=None):
    """The example's key with a part replaced, and the stored hash to match."""
    own_s, own_pk, _, z = model.split_sk(example(model.name)["sk"])
    return (s or own_s) + (pk or own_pk) + hash_h(pk or own_pk) + z


def uniform(model, value):
    return pack([value] * 256, 12) * model.k


def positions(kem):
    """Every coefficient of a vector or, with a stride that meets every lane, some of them."""
    count = 256 * kem.model.k
    return [*range(0, count, 37 if kem.library.target.slow else 1), count - 1]


@functools.cache
def rejection_digest(model, stride):
    values = example(model.name)
    cts = (flipped(values["ct"], bit // 8, bit % 8) for bit in range(0, 8 * len(values["ct"]), stride))
    return hashlib.shake_128(b"".join(model.rejection_secret(values["sk"], ct) for ct in cts)).digest(32)


def check_flips(kem, stride, prepared=None):
    values = example(kem.name)
    result = kem.call(
        "test_decaps_each_flip", ct=values["ct"], sk=values["sk"], prepared=prepared, stride=stride
    )
    assert (result.status, result.digest) == (Status.OK, rejection_digest(kem.model, stride))


def test_each_flipped_ciphertext_bit_gives_the_rejection_secret(kem):
    check_flips(kem, 127 if kem.library.target.slow else 1)


def test_flipped_bits_give_the_rejection_secret_with_a_prepared_key(kem):
    prepared = kem.once("prepare_secret_key", sk=example(kem.name)["sk"]).prepared
    check_flips(kem, 127 if kem.library.target.slow else 7, prepared)


def test_a_public_coefficient_of_q_is_refused_wherever_it_stands(kem):
    values = example(kem.name)
    refusal = Status.KEY_OUT_OF_RANGE if kem.model.standard else Status.OK
    for position in positions(kem) if kem.model.standard else [0]:
        pk = with_field(values["pk"], 12 * position, 12, Q)
        operation = ("check_public_key", "encaps")[position % 2]
        assert kem.call(kem.operations[operation][0], pk=pk, rng=Rng(values["coins"])).status == refusal
    for value, status in ((Q - 1, Status.OK), (Q, refusal), (4095, refusal)):
        pk = with_field(values["pk"], 12 * positions(kem)[-1], 12, value)
        for operation in ("check_public_key", "encaps", "prepare_public_key"):
            kem(operation, status, pk=pk, rng=Rng(values["coins"]))


def test_a_wrong_stored_hash_is_refused(kem):
    values = example(kem.name)
    for byte in (-64, -49, -33, -65, 384 * kem.model.k):
        sk = flipped(values["sk"], byte)
        kem("public_key", Status.KEY_INCONSISTENT, sk=sk)
        kem("prepare_secret_key", Status.KEY_INCONSISTENT, sk=sk)
        if kem.model.standard:
            kem("decaps", Status.KEY_INCONSISTENT, sk=sk, ct=values["ct"])
        else:
            assert kem("decaps", sk=sk, ct=values["ct"]).ss == decapsulated(kem.model, sk, values["ct"])


def test_validation_refuses_a_secret_vector_that_is_not_the_public_key_s(kem):
    s = kem.model.split_sk(example(kem.name)["sk"])[0]
    for position in (0, 256 * kem.model.k - 1):
        sk = secret_key(kem.model, s=with_field(s, 12 * position, 12, 1234))
        kem("public_key", Status.KEY_INCONSISTENT, sk=sk)
        kem("prepare_secret_key", Status.KEY_INCONSISTENT, sk=sk)


def test_validation_refuses_a_secret_key_with_a_coefficient_out_of_range(kem):
    s, pk, _, _ = kem.model.split_sk(example(kem.name)["sk"])
    # Kyber reduces the coefficient, and then finds that the key does not work.
    refusal = Status.KEY_OUT_OF_RANGE if kem.model.standard else Status.KEY_INCONSISTENT
    for bit in (0, 12 * (256 * kem.model.k - 1)):
        for part in ({"s": with_field(s, bit, 12, Q)}, {"pk": with_field(pk, bit, 12, Q)}):
            kem("public_key", refusal, sk=secret_key(kem.model, **part))
            kem("prepare_secret_key", refusal, sk=secret_key(kem.model, **part))


@functools.cache
def encapsulated(model, pk):
    return model.encaps(pk, example(model.name)["coins"])


@functools.cache
def decapsulated(model, sk, ct):
    return model.decaps(sk, ct)


def test_extreme_public_keys_encapsulate_as_in_the_model(kem):
    for value in (0, Q // 2, Q - 1) if kem.model.standard else (Q - 1, Q, 4095):
        pk, rng = uniform(kem.model, value) + b"\xff" * 32, Rng(example(kem.name)["coins"])
        prepared = kem.once("prepare_public_key", pk=pk).prepared
        for result in (kem("encaps", pk=pk, rng=rng), kem("encaps_prepared", prepared=prepared, rng=rng)):
            assert (result.ct, result.ss) == encapsulated(kem.model, pk)


def test_extreme_ciphertexts_and_secret_vectors_decapsulate_as_in_the_model(kem):
    size, du = kem.sizes["ct"], kem.model.du
    halves = (pack([1 << du - 1] * 256, du) * 5)[:size]
    for value in (Q // 2, Q - 1) if kem.model.standard else (Q - 1, 4095):
        sk = secret_key(kem.model, s=uniform(kem.model, value))
        for ct in (bytes(size), b"\xff" * size, halves):
            assert kem("decaps", sk=sk, ct=ct).ss == decapsulated(kem.model, sk, ct)
