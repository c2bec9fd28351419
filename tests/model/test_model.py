"""The model is the oracle of other tests, so it must itself give the published answers."""

import hashlib

import pytest

from model import KEMS, MLKEMS, SIGS
from vectors import digests, nist


@pytest.mark.parametrize("model", KEMS.values(), ids=KEMS)
def test_the_kem_model_gives_the_first_known_answer(model):
    [(seed, _, draws, coins)] = nist.inputs(model, 1)
    pk, sk = model.generate(*draws)
    ct, ss = model.encaps(pk, coins)
    assert nist.digest([nist.kem_record(0, seed, pk, sk, ct, ss)]) == digests.FIRST_RECORD[model.name]
    assert model.decaps(sk, ct) == ss


@pytest.mark.parametrize(
    "model",
    [
        pytest.param(model, id=name, marks=() if name in MLKEMS else pytest.mark.long)
        for name, model in KEMS.items()
    ],
)
def test_the_kem_model_gives_the_known_answers_and_rejections(model):
    records, rejections = [], b""
    for count, (seed, _, draws, m) in enumerate(nist.inputs(model, 50)):
        pk, sk = model.generate(*draws)
        ct, ss = model.encaps(pk, m)
        records.append(nist.kem_record(count, seed, pk, sk, ct, ss))
        rejections += model.rejection_secret(sk, nist.spoiled(ct, count))
    assert nist.digest(records) == digests.FIFTY_RECORDS[model.name]
    assert hashlib.sha256(rejections).hexdigest() == digests.FIFTY_REJECTIONS[model.name]
    assert model.decaps(sk, ct) == ss
    assert model.decaps(sk, nist.spoiled(ct, 49)) == rejections[-32:]


@pytest.mark.parametrize("model", SIGS.values(), ids=SIGS)
def test_the_signature_model_gives_the_known_answer(model):
    [(seed, msg, [xi], rnd)] = nist.inputs(model, 1)
    pk, sk = model.keygen(xi)
    mu = model.mu(model.tr(pk), msg)
    sig = model.sign_mu(sk, mu, rnd)
    assert nist.digest([nist.sig_record(0, seed, msg, pk, sk, sig)]) == digests.FIRST_RECORD[model.name]
    assert model.verify_mu(pk, mu, sig)
    assert not model.verify_mu(pk, mu[::-1], sig)
