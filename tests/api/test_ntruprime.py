"""NTRU Prime on keys and ciphertexts that are built to sit at its limits, and its batches of keys."""

import functools

import pytest

from api.stack import PLAIN_TARGETS
from caller.examples import example, flipped, noise, with_field
from caller.library import Rng, blank, running_library, secret
from caller.prototypes import Status
from caller.scheme import Scheme
from ct import checkers
from ct.test_taint import secret_key_mask
from model import ntruprime as spec
from support.targets import TARGETS as NATIVE_TARGETS
from vectors import digests, nist


@pytest.fixture(params=spec.SETS)
def prime(request, library):
    return Scheme(library, request.param)


@pytest.mark.long
@pytest.mark.parametrize("target", NATIVE_TARGETS[:1], ids=str)
def test_the_submissions_own_known_answers(prime):
    model, outer, records = prime.model, nist.Drbg(bytes(range(48))), []
    for count in range(50):
        seed = outer.draw(48)

        def draw(size, generator=nist.Drbg(seed)):  # noqa: B008
            return b"".join(map(generator.draw, [4] * model.p if size == 4 * model.p else [size]))

        keys = prime.once("keygen", rng=Rng(b"".join(model.draw_for_keygen(draw))))
        sent = prime.once("encaps", pk=keys.pk, rng=Rng(draw(*model.encaps_draws)))
        records.append(nist.kem_record(count, seed, keys.pk, keys.sk, sent.ct, sent.ss))
    assert nist.digest(records) == digests.FIFTY_RECORDS_BY_WORDS[model.name]


@functools.cache
def arbitrary_strings(model):
    values, found = example(model.name), []
    for fill in (bytes, lambda count: b"\xff" * count, functools.partial(noise, "any")):
        pk, ct, coins = map(fill, (model.sizes["pk"], model.sizes["ct"], *model.encaps_draws))
        found.append((pk, ct, coins, model.encaps(pk, coins), model.decaps(values["sk"], ct)))
    return found


def test_any_public_key_or_ciphertext_gives_the_specifications_result(prime):
    for pk, ct, coins, sent, received in arbitrary_strings(prime.model):
        result = prime.once("encaps", pk=pk, rng=Rng(coins))
        assert (result.ct, result.ss) == sent
        assert prime.once("decaps", sk=example(prime.name)["sk"], ct=ct).ss == received


@pytest.mark.parametrize("name", ["sntrup653", "sntrup1277"])
def test_an_input_of_the_wrong_weight_is_replaced(library, name):
    kem, values = Scheme(library, name), example(name)
    model, pk, sk = kem.model, values["pk"], values["sk"]

    def attempt(weight, pk=pk):
        r = model.encode_small([1] * weight + [0] * (model.p - weight))
        return model.attempt(pk, spec.hashed(4, pk), r)

    ct, ss = attempt(model.w)
    assert kem.once("decaps", sk=sk, ct=ct).ss == ss
    for ct, _ in map(attempt, (0, model.w - 1, model.w + 1)):
        assert kem.once("decaps", sk=sk, ct=ct).ss == model.rejection_secret(sk, ct)

    # With h = 0 every input encrypts alike, so the replacement is the only one that can be confirmed.
    pk = model.encode([0] * model.p, 1)
    ct, ss = attempt(model.w, pk)
    polynomials, _, rho, _ = model.split_sk(sk)
    assert kem.once("decaps", sk=model.keys_from(pk, polynomials, rho)[1], ct=ct).ss == ss


def test_a_secret_coefficient_of_2_is_refused(prime):
    values = example(prime.name)
    for bit in (0, 8 * len(prime.model.split_sk(values["sk"])[0]) - 8):
        sk = with_field(values["sk"], bit, 2, 3)
        prime("decaps", Status.KEY_OUT_OF_RANGE, sk=sk, ct=values["ct"])
        prime("prepare_secret_key", Status.KEY_OUT_OF_RANGE, sk=sk)


@functools.cache
def inconsistent_keys(model):
    values = example(model.name)
    polynomials, pk, rho, _ = model.split_sk(values["sk"])
    size = model.small_size
    f = model.decode_small(polynomials[:size])
    light = model.encode_small([0 if i == f.index(1) else each for i, each in enumerate(f)])
    if model.name in spec.STREAMLINED:
        g = model.small(values["draws"][-3])

        def public_key(g, f):
            return model.encode(
                model.multiply(g, model.invert([3 * each for each in f], model.q), model.q), 1
            )

        v = model.decode_small(polynomials[size:])
        keys = {
            "weight": (public_key(g, model.decode_small(light)), light + polynomials[size:]),
            "g not ternary": (public_key([*g[:-1], g[-1] + 3], f), polynomials),
            "v negated": (pk, polynomials[:size] + model.encode_small([-each for each in v])),
        }
    else:
        keys = {"weight": (pk[:32] + model.round_product(pk[:32], model.decode_small(light)), light)}
    keys |= {"start of pk": (flipped(pk, 0), polynomials), "end of pk": (flipped(pk, -1), polynomials)}
    found = {name: model.keys_from(*parts, rho)[1] for name, parts in keys.items()}
    return found | {"hash": flipped(values["sk"], -1)}


def test_a_secret_key_whose_parts_disagree_is_refused(prime):
    for name, sk in inconsistent_keys(prime.model).items():
        assert prime.call(f"cyclotome_{prime.name}_public_key", sk=sk).status == Status.KEY_INCONSISTENT, name
    prime("prepare_secret_key", Status.KEY_INCONSISTENT, sk=sk)


ZERO_G = b"\x00\x00\x00\x20"  # a word that gives the coefficient 0


def test_a_generator_that_never_gives_an_invertible_g_fails(target):
    kem = Scheme(running_library(target), "sntrup653")
    result = kem.call("cyclotome_sntrup653_keygen", rng=Rng(ZERO_G * 653 * 100))
    assert (result.status, len(result.draws), any(result.sk)) == (Status.RNG_FAILED, 64, False)


@functools.cache
def batch_draws(model, count):
    """The second key needs a second g."""
    draws = [model.seeded_draws(noise(i, 32)) for i in range(count)]
    return [[ZERO_G * model.p] * (i == 1) + each for i, each in enumerate(draws)]


def make_batch(kem, count, mark=bytes, **changes):
    values = {name + "s": blank(count * kem.sizes[name]) for name in ("pk", "sk")}
    rng = Rng(mark(b"".join(map(b"".join, batch_draws(kem.model, count)))))
    return kem.library.call(
        "test_many_keys", kem=kem.descriptor, count=count, **values | {"rng": rng} | changes
    )


def check_batch(kem, count):
    result, keys = (
        make_batch(kem, count),
        [kem.model.generate(*each) for each in batch_draws(kem.model, count)],
    )
    assert result.status == Status.OK
    assert (result.pks, result.sks) == (b"".join(pk for pk, _ in keys), b"".join(sk for _, sk in keys))


@pytest.mark.parametrize("name", spec.STREAMLINED)
def test_a_batch_is_the_keys_that_single_calls_make(library, name):
    for count in (3,) if library.target.slow else (0, 1, 2, 32 if name == "sntrup761" else 3):
        check_batch(Scheme(library, name), count)


@pytest.mark.parametrize("failing", range(3))
def test_a_failed_draw_costs_a_batch_only_that_key(library, failing):
    """It fails at its last draw, with g in its buffers."""
    kem = Scheme(library, "sntrup653")
    draws = batch_draws(kem.model, 3)
    keys = [kem.model.generate(*each) for each in draws]
    keys[failing] = tuple(bytes(len(key)) for key in keys[failing])
    fails_at = sum(map(len, draws[: failing + 1]))
    result = make_batch(kem, 3, rng=Rng(b"".join(map(b"".join, draws)), fails_at))
    assert result.status == Status.RNG_FAILED
    assert (result.pks, result.sks) == tuple(map(b"".join, zip(*keys)))


@pytest.mark.parametrize("target", checkers.cells(), ids=str)
def test_no_branch_or_address_of_a_batch_depends_on_a_secret(library):
    kem = Scheme(library, "sntrup761")
    result = make_batch(kem, 2, secret)
    assert result.status == Status.OK
    assert all(kept for kept, wanted in zip(result.sks.mask, 2 * secret_key_mask(kem.model)) if wanted)


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_a_batch_leaves_no_secret_on_the_stack(library):
    kem = Scheme(library, "sntrup761")
    result = make_batch(kem, 2, watch_stack=True)
    assert len(result.stack) <= kem.model.stack_limit
    polynomials = kem.model.split_sk(result.sks[: kem.sizes["sk"]])[0]
    assert polynomials[:8] not in result.stack
    assert sum(map(bool, result.stack)) < 1024
