"""What known answers miss in ML-KEM and Kyber: key checks and extreme values."""

import functools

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


def positions(mlkem):
    """Every coefficient of a vector or, with a stride that meets every lane, some of them."""
    count = 256 * mlkem.model.k
    return [*range(0, count, 37 if mlkem.library.target.slow else 1), count - 1]


def test_a_public_coefficient_of_q_is_refused_wherever_it_stands(mlkem):
    values = example(mlkem.name)
    refusal = Status.KEY_OUT_OF_RANGE if mlkem.model.standard else Status.OK
    for position in positions(mlkem) if mlkem.model.standard else [0]:
        pk = with_field(values["pk"], 12 * position, 12, Q)
        operation = ("check_public_key", "encaps")[position % 2]
        assert mlkem.call(mlkem.operations[operation][0], pk=pk, rng=Rng(values["coins"])).status == refusal
    for value, status in ((Q - 1, Status.OK), (Q, refusal), (4095, refusal)):
        pk = with_field(values["pk"], 12 * positions(mlkem)[-1], 12, value)
        for operation in ("check_public_key", "encaps", "prepare_public_key"):
            mlkem(operation, status, pk=pk, rng=Rng(values["coins"]))


def test_a_wrong_stored_hash_is_refused(mlkem):
    values = example(mlkem.name)
    for byte in (-64, -49, -33, -65, 384 * mlkem.model.k):
        sk = flipped(values["sk"], byte)
        mlkem("public_key", Status.KEY_INCONSISTENT, sk=sk)
        mlkem("prepare_secret_key", Status.KEY_INCONSISTENT, sk=sk)
        if mlkem.model.standard:
            mlkem("decaps", Status.KEY_INCONSISTENT, sk=sk, ct=values["ct"])
        else:
            assert mlkem("decaps", sk=sk, ct=values["ct"]).ss == decapsulated(mlkem.model, sk, values["ct"])


def test_validation_refuses_a_secret_vector_that_is_not_the_public_key_s(mlkem):
    s = mlkem.model.split_sk(example(mlkem.name)["sk"])[0]
    for position in (0, 256 * mlkem.model.k - 1):
        sk = secret_key(mlkem.model, s=with_field(s, 12 * position, 12, 1234))
        mlkem("public_key", Status.KEY_INCONSISTENT, sk=sk)
        mlkem("prepare_secret_key", Status.KEY_INCONSISTENT, sk=sk)


def test_validation_refuses_a_secret_key_with_a_coefficient_out_of_range(mlkem):
    s, pk, _, _ = mlkem.model.split_sk(example(mlkem.name)["sk"])
    # Kyber reduces the coefficient, and then finds that the key does not work.
    refusal = Status.KEY_OUT_OF_RANGE if mlkem.model.standard else Status.KEY_INCONSISTENT
    for bit in (0, 12 * (256 * mlkem.model.k - 1)):
        for part in ({"s": with_field(s, bit, 12, Q)}, {"pk": with_field(pk, bit, 12, Q)}):
            mlkem("public_key", refusal, sk=secret_key(mlkem.model, **part))
            mlkem("prepare_secret_key", refusal, sk=secret_key(mlkem.model, **part))


@functools.cache
def encapsulated(model, pk):
    return model.encaps(pk, example(model.name)["coins"])


@functools.cache
def decapsulated(model, sk, ct):
    return model.decaps(sk, ct)


def test_extreme_public_keys_encapsulate_as_in_the_model(mlkem):
    for value in (0, Q // 2, Q - 1) if mlkem.model.standard else (Q - 1, Q, 4095):
        pk, rng = uniform(mlkem.model, value) + b"\xff" * 32, Rng(example(mlkem.name)["coins"])
        prepared = mlkem.once("prepare_public_key", pk=pk).prepared
        for result in (mlkem("encaps", pk=pk, rng=rng), mlkem("encaps_prepared", prepared=prepared, rng=rng)):
            assert (result.ct, result.ss) == encapsulated(mlkem.model, pk)


def test_extreme_ciphertexts_and_secret_vectors_decapsulate_as_in_the_model(mlkem):
    size, du = mlkem.sizes["ct"], mlkem.model.du
    halves = (pack([1 << du - 1] * 256, du) * 5)[:size]
    for value in (Q // 2, Q - 1) if mlkem.model.standard else (Q - 1, 4095):
        sk = secret_key(mlkem.model, s=uniform(mlkem.model, value))
        for ct in (bytes(size), b"\xff" * size, halves):
            assert mlkem("decaps", sk=sk, ct=ct).ss == decapsulated(mlkem.model, sk, ct)
