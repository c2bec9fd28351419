"""Implicit rejection in every KEM: a changed ciphertext gives exactly the specification's secret."""

import functools
import hashlib

import pytest

from caller.examples import example, flipped
from caller.prototypes import Status
from model import MLKEMS


@functools.cache
def rejection_digest(model, stride):
    values = example(model.name)
    sk, ct = values["sk"], values["ct"]
    secrets = (
        model.flipped_secret(sk, flipped(ct, bit // 8, bit % 8), bit) for bit in range(0, 8 * len(ct), stride)
    )
    return hashlib.shake_128(b"".join(secrets)).digest(32)


def check_flips(kem, stride, prepared=None):
    values = example(kem.name)
    result = kem.call(
        "test_decaps_each_flip", ct=values["ct"], sk=values["sk"], prepared=prepared, stride=stride
    )
    assert (result.status, result.digest) == (Status.OK, rejection_digest(kem.model, stride))


def is_quick(kem):
    target = kem.library.target
    return not target.slow and (target.backend != "portable" or kem.name in MLKEMS)


def sparse_stride(kem):
    return 127 if kem.name in MLKEMS else 1021


def test_each_flipped_ciphertext_bit_gives_the_rejection_secret(kem):
    check_flips(kem, 1 if is_quick(kem) else sparse_stride(kem))


@pytest.mark.long
def test_no_bit_is_left_out_on_the_slower_targets(kem):
    check_flips(kem, 1)


def test_flipped_bits_give_the_rejection_secret_with_a_prepared_key(kem):
    prepared = kem.once("prepare_secret_key", sk=example(kem.name)["sk"]).prepared
    check_flips(kem, 7 if is_quick(kem) else sparse_stride(kem), prepared)
