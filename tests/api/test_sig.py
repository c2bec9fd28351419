"""What known answers miss in ML-DSA and Dilithium: streams, constructed signatures and malformed keys."""

import functools

import pytest

from api import forgeries
from caller.examples import every_call, example, flipped, noise, with_field
from caller.library import Rng, blank
from caller.prototypes import Status
from caller.scheme import DETERMINISTIC, Scheme, check
from model import SIGS
from model.mldsa import PRE_HASHES, pre_hash
from model.ring import pack
from support.targets import TARGETS as NATIVE_TARGETS


@functools.cache
def signed(model, sk, mu):
    return model.sign_mu(sk, mu)


def test_the_deterministic_signature_is_the_one_with_rnd_zero(dsa):
    values = example(dsa.name)
    for function, arguments in every_call(dsa):
        if function.takes("rng") and function.takes("sig") and not function.takes("hash"):
            result = dsa.call(function, **arguments | {"rng": DETERMINISTIC})
            assert result.sig == signed(dsa.model, values["sk"], values["mu"]), function.name


def test_empty_and_longest_messages_and_contexts_are_bound_into_mu(dsa):
    pk, sk = (example(dsa.name)[name] for name in ("pk", "sk"))
    longest = noise("context", 255) if dsa.model.standard else b""
    for msg, context in ((None, None), (b"", b""), (None, longest), (noise("msg", 70_000), longest)):
        sig = dsa("sign", msg=msg, context=context, sk=sk, rng=DETERMINISTIC).sig
        dsa("verify", sig=sig, msg=msg, context=context, pk=pk)
        dsa("verify_mu", sig=sig, mu=dsa.model.mu(dsa.model.tr(pk), msg or b"", context or b""), pk=pk)


def test_a_change_to_any_input_makes_a_signature_invalid(dsa):
    for function, arguments in every_call(dsa):
        if function.reads("sig"):
            for name in ("sig", "msg", "context", "mu", "digest", "pk"):
                for byte in (0, -1) if arguments.get(name) else ():
                    # Given mu, nothing binds the low bits of t1 but the hints, so change a high one.
                    changed = {name: flipped(arguments[name], byte, 7)}
                    check(function, dsa.call(function, **arguments | changed), Status.BAD_SIGNATURE, name)


def test_a_stream_gives_the_same_mu_however_it_is_cut(dsa):
    values, msg = example(dsa.name), noise("stream", 700)
    stream = dsa.once("start_verifying", pk=values["pk"], context=values["context"]).stream
    prefix = dsa.model.tr_size + (2 + len(values["context"]) if dsa.model.standard else 0)
    for size in (0, 135 - prefix, 136 - prefix, 137 - prefix, 700):
        mu = dsa.model.mu(dsa.model.tr(values["pk"]), msg[:size], values["context"])
        for cut in (0, 1, 136 - prefix, 409):
            assert dsa.finish(stream, msg[:size][:cut], None, msg[:size][cut:]) == mu


def test_a_stream_that_is_not_started_is_refused(library):
    dsa = Scheme(library, "ML-DSA-44")
    for stream, status in (
        (bytes(256), Status.NOT_PREPARED),
        (blank(256), Status.NOT_PREPARED),
        (None, Status.BAD_ARGUMENT),
    ):
        assert dsa.call("cyclotome_sig_stream_update", stream=stream, piece=b"x").status == status
        finished = dsa.call("cyclotome_sig_stream_finish", stream=stream)
        assert (finished.status, finished.mu) == (status, bytes(64))
    stream = dsa.once("start_signing", sk=example(dsa.name)["sk"]).stream
    assert (
        dsa.call("cyclotome_sig_stream_update", stream=stream, piece=None, piece_len=1).status
        == Status.BAD_ARGUMENT
    )
    assert dsa.call("cyclotome_sig_stream_finish", stream=stream, mu=None).status == Status.BAD_ARGUMENT


@pytest.mark.parametrize("arc", PRE_HASHES)
def test_each_pre_hash_binds_its_oid(library, arc):
    dsa = Scheme(library, "ML-DSA-44")
    pk, sk = (example(dsa.name)[name] for name in ("pk", "sk"))
    inputs = {"hash": arc, "digest": pre_hash(arc, b"message"), "context": b"c" * 255}
    sig = dsa("sign_prehashed", sk=sk, rng=Rng(bytes(32)), **inputs).sig
    dsa("verify_prehashed", pk=pk, sig=sig, **inputs)
    dsa("verify_mu", pk=pk, sig=sig, mu=dsa.model.prehashed_mu(dsa.model.tr(pk), *inputs.values()))


@pytest.mark.parametrize("model", SIGS.values(), ids=SIGS)
def test_the_model_agrees_about_the_constructed_signatures(model):
    pk, valid = forgeries.public_key(model), forgeries.valid(model)
    assert all(model.verify_mu(pk, forgeries.MU, valid[name]) for name in valid if "edge" not in name)
    assert not any(model.verify_mu(pk, forgeries.MU, sigs[0]) for sigs in forgeries.invalid(model).values())


def verdicts(dsa, sig):
    pk = forgeries.public_key(dsa.model)
    inputs = {
        "sig": sig,
        "mu": forgeries.MU,
        "pk": pk,
        "prepared": dsa.once("prepare_public_key", pk=pk).prepared,
    }
    ways = ["verify_mu", "verify_mu_prepared"] + (
        ["verify_mu_reader"] if len(sig) == dsa.sizes["sig"] else []
    )
    return {dsa.call(dsa.operations[way][0], **inputs).status for way in ways}


def test_constructed_signatures_at_the_limits_are_valid(dsa):
    assert [
        name for name, sig in forgeries.valid(dsa.model).items() if verdicts(dsa, sig) != {Status.OK}
    ] == []


def test_constructed_signatures_past_the_limits_are_invalid(dsa):
    for name, sigs in forgeries.invalid(dsa.model).items():
        for sig in sigs[:3] if dsa.library.target.slow else sigs:
            assert verdicts(dsa, sig) == {Status.BAD_SIGNATURE}, name


def test_a_secret_coefficient_out_of_range_is_refused(dsa):
    model, sk = dsa.model, example(dsa.name)["sk"]
    start, count = 8 * (64 + model.tr_size), 256 * (model.k + model.l)
    for function, arguments in every_call(dsa):
        if function.reads("sk") and not function.takes("stream"):
            thorough = function.name == "cyclotome_sig_sign_mu" and not dsa.library.target.slow
            for position in [*range(0, count, 11 if thorough else count), count - 1]:
                field = (1 << model.s_bits) - 1 if position == 0 else 2 * model.eta + 1
                bad = with_field(sk, start + model.s_bits * position, model.s_bits, field)
                check(function, dsa.call(function, **arguments | {"sk": bad}), Status.KEY_OUT_OF_RANGE)


def test_validation_refuses_a_secret_key_whose_parts_disagree(dsa):
    model, sk = dsa.model, example(dsa.name)["sk"]
    s_start, t0_start = 64 + model.tr_size, len(sk) - 416 * model.k
    other_s = with_field(sk, 8 * s_start, model.s_bits, int(sk[s_start] % (1 << model.s_bits) == 0))
    for bad in (other_s, *(flipped(sk, byte) for byte in (0, 64, s_start - 1, t0_start, -1))):
        dsa("public_key", Status.KEY_INCONSISTENT, sk=bad)
        dsa("prepare_secret_key", Status.KEY_INCONSISTENT, sk=bad)


@functools.cache
def extreme_keys(model, pattern):
    s = [[model.eta * pattern[i % len(pattern)] for i in range(256)]] * (model.k + model.l)
    return model.key_pair(forgeries.RHO, bytes(32), s)


@pytest.mark.parametrize("pattern", [(1,), (-1, 1)], ids=["constant", "alternating"])
def test_the_largest_secrets_sign_as_in_the_model(dsa, pattern):
    pk, sk = extreme_keys(dsa.model, pattern)
    assert dsa("public_key", sk=sk).pk == pk
    assert dsa.once("sign_mu", sk=sk, mu=forgeries.MU, rng=DETERMINISTIC).sig == signed(
        dsa.model, sk, forgeries.MU
    )


def with_extreme_t0(model):
    """Such a t0 is inconsistent, and most attempts with it need more hints than a signature holds."""
    t0 = pack([8191 * (byte & 1) for byte in noise("t0", 256 * model.k)], 13)
    return example(model.name)["sk"][: -len(t0)] + t0


def test_an_extreme_t0_signs_as_in_the_model(library):
    dsa = Scheme(library, "ML-DSA-65")
    sk = with_extreme_t0(dsa.model)
    sig = dsa.once("sign_mu", sk=sk, mu=forgeries.MU, rng=DETERMINISTIC).sig
    assert sig == signed(dsa.model, sk, forgeries.MU)


@pytest.mark.parametrize("target", NATIVE_TARGETS, ids=str)
@pytest.mark.parametrize("name", ["ML-DSA-44", "Dilithium2"])
def test_signing_gives_up_on_a_t0_that_fails_nearly_every_attempt(library, name):
    dsa = Scheme(library, name)
    function, sk = dsa.operations["sign_mu"][0], with_extreme_t0(dsa.model)
    results = (dsa.call(function, sk=sk, mu=noise(index, 64), rng=DETERMINISTIC) for index in range(8))
    check(function, next(result for result in results if result.status != Status.OK), Status.KEY_INCONSISTENT)
