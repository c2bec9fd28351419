"""Saber with each multiplier: known answers, the worst operands, and keys that no multiplier may answer."""

import pytest

from caller.examples import example, noise
from caller.library import Rng
from caller.prototypes import Status
from caller.scheme import Scheme
from kernels.multipliers import forced, multipliers
from keyfile.formats import changed
from model.saber import SETS, N, pack, unpack
from vectors.test_digests import check_fifty


@pytest.fixture(params=SETS)
def saber(library, request):
    return Scheme(library, request.param)


def check_worst_operands(saber):
    """Every coefficient of the secret, the public key and the ciphertext is at an end of its range."""
    model = saber.model
    for sign in (1, -1):
        pk, sk = model.keys_from(bytes(32), [[sign * (model.mu // 2)] * N] * model.l, noise("z", 32))
        assert saber.once("public_key", sk=sk).pk == pk
        for ct in (b"\xff" * model.sizes["ct"], model.encaps(pk, bytes(32))[0]):
            assert saber.once("decaps", sk=sk, ct=ct).ss == model.decaps(sk, ct)
    pk = b"\xff" * model.sizes["pk"]
    sent = saber.once("encaps", pk=pk, rng=Rng(bytes(32)))
    assert (sent.ct, sent.ss) == model.encaps(pk, bytes(32))


@pytest.mark.parametrize("multiplier", multipliers("r8192"))
def test_every_multiplier_gives_the_known_answers(target, multiplier):
    with forced(target, "r8192", multiplier) as library:
        for name in SETS:
            check_fifty(Scheme(library, name))
            check_worst_operands(Scheme(library, name))


def test_a_secret_coefficient_past_the_samplers_range_is_refused(saber):
    model, values = saber.model, example(saber.name)
    packed, bound = model.split_sk(values["sk"])[0], model.mu // 2
    for i, j, value in ((0, 0, bound + 1), (-1, -1, -bound - 1), (1, 17, 4096), (0, 130, 256)):
        s = unpack(packed, 13)
        s[i][j] = value
        sk = pack(s, 13) + values["sk"][len(packed) :]
        saber("decaps", Status.KEY_OUT_OF_RANGE, sk=sk, ct=values["ct"])
        saber("public_key", Status.KEY_OUT_OF_RANGE, sk=sk)
        saber("prepare_secret_key", Status.KEY_OUT_OF_RANGE, sk=sk)


def test_parts_that_disagree_fail_the_full_check_and_decapsulate_as_specified(saber):
    model, values = saber.model, example(saber.name)
    other = model.keygen(noise("other", 32))[1]
    s, pk, pk_hash, z = model.split_sk(values["sk"])
    for sk in (model.split_sk(other)[0] + pk + pk_hash + z, s + pk + changed(pk_hash, 31) + z):
        saber("public_key", Status.KEY_INCONSISTENT, sk=sk)
        saber("prepare_secret_key", Status.KEY_INCONSISTENT, sk=sk)
        assert saber("decaps", sk=sk, ct=values["ct"]).ss == model.decaps(sk, values["ct"])
