"""Known answers, through the digests that the project holds."""

import hashlib

import pytest

from api.targets import SIMDE
from caller.library import Rng, running_library
from caller.prototypes import Status
from caller.scheme import Scheme, family
from model import KEMS, ON_EVERY_BOARD, SCHEMES
from support import all_targets
from support.targets import TARGETS as NATIVE_TARGETS
from vectors import digests, nist


def known_answers(scheme, counts):
    """The records and, for a KEM, the rejection secrets."""
    records, rejections = [], b""
    for count, (seed, msg, draws, coins) in enumerate(nist.inputs(scheme.model, counts)):
        keys = scheme.once("keygen", rng=Rng(b"".join(draws)))
        assert keys.draws == tuple(map(len, draws))
        if scheme.name in KEMS:
            sent = scheme.once("encaps", pk=keys.pk, rng=Rng(coins))
            assert scheme.once("decaps", sk=keys.sk, ct=sent.ct).ss == sent.ss
            rejections += scheme.once("decaps", sk=keys.sk, ct=nist.spoiled(sent.ct, count)).ss
            records.append(nist.kem_record(count, seed, keys.pk, keys.sk, sent.ct, sent.ss))
        else:
            sig = scheme.once("sign", sk=keys.sk, msg=msg, rng=Rng(coins)).sig
            scheme.once("verify", pk=keys.pk, msg=msg, sig=sig)
            records.append(nist.sig_record(count, seed, msg, keys.pk, keys.sk, sig))
    return records, rejections


def check_fifty(scheme):
    records, rejections = known_answers(scheme, 50)
    assert nist.digest(records[:1]) == digests.FIRST_RECORD[scheme.name]
    assert nist.digest(records) == digests.FIFTY_RECORDS[scheme.name]
    if scheme.name in KEMS:
        assert hashlib.sha256(rejections).hexdigest() == digests.FIFTY_REJECTIONS[scheme.name]


@pytest.mark.every_set
def test_known_answers(scheme):
    """Keys that need an inversion are too slow to make fifty times under an emulator."""
    if scheme.name in ON_EVERY_BOARD or not scheme.library.target.slow:
        check_fifty(scheme)
    else:
        assert nist.digest(known_answers(scheme, 1)[0]) == digests.FIRST_RECORD[scheme.name]


@pytest.mark.long
def test_fifty_known_answers_on_every_target(scheme):
    check_fifty(scheme)


def check_accumulated(target, name, rounds):
    scheme = Scheme(running_library(target), name)
    result = scheme.call(f"test_accumulate_{family(name)}", rounds=rounds, per_key=1, seconds=7200)
    assert (result.status, result.digest.hex()) == (Status.OK, digests.ACCUMULATED[name, rounds])


@pytest.mark.parametrize("name", [name for name, rounds in digests.ACCUMULATED if rounds == 100])
@pytest.mark.parametrize(
    "target",
    [pytest.param(each, marks=[pytest.mark.long] * (each.config == SIMDE)) for each in all_targets()],
    ids=str,
)
def test_a_hundred_accumulated_rounds(target, name):
    check_accumulated(target, name, 100)


def long_runs():
    for name, rounds in digests.ACCUMULATED:
        for target in NATIVE_TARGETS if rounds > 100 else ():
            cheap = rounds == 10_000 and (name in KEMS or target.backend != "portable")
            marks = () if cheap else pytest.mark.long
            yield pytest.param(target, name, rounds, id=f"{target}-{name}-{rounds}", marks=marks)


@pytest.mark.parametrize("target, name, rounds", list(long_runs()))
def test_many_accumulated_rounds(target, name, rounds):
    check_accumulated(target, name, rounds)


def ten_thousand_operations(scheme):
    """A round is three operations. A KEM has 250 keys, each with 13 rounds."""
    sizes = {"rounds": 250 * 13, "per_key": 13} if scheme.name in KEMS else {"rounds": 3334}
    result = scheme.call(f"test_accumulate_{family(scheme.name)}", seconds=7200, **sizes)
    assert result.status == Status.OK
    return result.digest.hex()


@pytest.mark.long
@pytest.mark.parametrize("name", [name for name in SCHEMES if (name, 10_000) not in digests.ACCUMULATED])
def test_ten_thousand_operations_agree_across_back_ends(library, name):
    assert ten_thousand_operations(Scheme(library, name)) == digests.ACROSS_BACK_ENDS[name]
