"""NTRU on keys and ciphertexts that are built to sit at each of its limits."""

import functools
import hashlib

import pytest

from caller.examples import example, noise
from caller.library import Rng, running_library
from caller.prototypes import Status
from caller.scheme import Scheme
from kernels.multipliers import forced, multipliers
from model import ntru as spec
from vectors import digests, nist
from vectors.test_digests import check_fifty, known_answers


@pytest.fixture(params=spec.SETS)
def ntru(request, target):
    return Scheme(running_library(target), request.param)


@pytest.mark.parametrize("multiplier", multipliers("ntru"))
def test_every_multiplier_gives_the_known_answers(target, multiplier):
    with forced(target, "ntru", multiplier) as library:
        for name in spec.SETS:
            if target.slow:
                records, _ = known_answers(Scheme(library, name), 1)
                assert nist.digest(records) == digests.FIRST_RECORD[name]
            else:
                check_fifty(Scheme(library, name))


@pytest.mark.long
@pytest.mark.parametrize("multiplier", multipliers("ntru"))
def test_every_multiplier_gives_all_fifty_on_every_target(target, multiplier):
    with forced(target, "ntru", multiplier) as library:
        for name in spec.SETS:
            check_fifty(Scheme(library, name))


def replaced(values, index, value):
    return [*values[:index], value, *values[index + 1 :]]


@functools.cache
def edge_ciphertexts(model):
    """By name: a ciphertext, and the secret that its construction calls for."""
    pk, sk, coins = (example(model.name)[name] for name in ("pk", "sk", "coins"))
    r, m = model.sample_message(coins)
    last = model.n - 2
    good = {"r of zeros": ([0] * model.n, m), "r of ones": ([1] * (model.n - 1) + [0], m)}
    bad = {"r starts with 2": (replaced(r, 0, 2), m), "r ends with -2": (replaced(r, last, -2), m)}
    if model.weight:
        # These vanish at 1, as a ciphertext must, so only the weight is wrong.
        lighter = replaced(replaced(m, m.index(1), 0), m.index(-1), 0)
        heavier = replaced(m, m.index(0), 1)
        bad |= {"m too light": (r, lighter), "m too heavy": (r, replaced(heavier, heavier.index(0), -1))}
    else:
        good |= {"m of zeros": (r, [0] * model.n), "m of minus ones": (r, [-1] * (model.n - 1) + [0])}

    rejected = {name: model.encrypt(pk, *pair) for name, pair in bad.items()}
    honest = model.encrypt(pk, r, m)
    for bit in range((model.n - 1) * model.log_q % 8 or 8, 8):
        rejected[f"padding bit {bit}"] = honest[:-1] + bytes([honest[-1] | 1 << bit])
    return {name: (ct, model.rejection_secret(sk, ct)) for name, ct in rejected.items()} | {
        name: (model.encrypt(pk, *pair), hashlib.sha3_256(b"".join(map(spec.pack3, pair))).digest())
        for name, pair in good.items()
    }


def test_ciphertexts_at_each_limit_are_accepted_or_rejected(ntru):
    for name, (ct, ss) in edge_ciphertexts(ntru.model).items():
        assert ntru.once("decaps", sk=example(ntru.name)["sk"], ct=ct).ss == ss, name


@functools.cache
def arbitrary_strings(model):
    sizes, (size,) = model.sizes, model.encaps_draws
    found = []
    for fill in (bytes, lambda count: b"\xff" * count, functools.partial(noise, "any")):
        pk, sk, ct, coins = fill(sizes["pk"]), fill(sizes["sk"]), fill(sizes["ct"]), fill(size)
        found.append((pk, sk, ct, coins, model.encaps(pk, coins), model.decaps(sk, ct)))
    return found


def test_any_strings_give_the_specifications_results(ntru):
    for pk, sk, ct, coins, sent, received in arbitrary_strings(ntru.model):
        result = ntru.once("encaps", pk=pk, rng=Rng(coins))
        assert (result.ct, result.ss) == sent
        assert ntru.once("decaps", sk=sk, ct=ct).ss == received


@functools.cache
def spoiled_keys(model):
    sk, size = example(model.name)["sk"], model.ternary_size
    f, g = model.sample_key(example(model.name)["draws"][0])
    small = next(i for i in range(size, 2 * size) if sk[i] < 256 - 243)

    def with_byte(index, value):
        return bytes(replaced(sk, index, value))

    def key_of(f, g):
        return model.keys_of(f, g, sk[-32:])[1]

    out_of_range = {"a sixth digit": with_byte(small, sk[small] + 243)}
    if (model.n - 1) % 5:
        out_of_range["a digit past f"] = with_byte(size - 1, sk[size - 1] + 81)
    if (model.n - 1) * model.log_q % 8:
        out_of_range["padding"] = with_byte(len(sk) - 33, sk[-33] | 0x80)
    inconsistent = {
        "f3": with_byte(size, (sk[size] + 1) % 243),
        "hq": with_byte(2 * size, sk[2 * size] ^ 0x80),
        "hq of zeros": sk[: 2 * size] + bytes(model.sizes["pk"]) + sk[-32:],
    }
    if model.weight:
        inconsistent["g too light"] = key_of(f, replaced(replaced(g, g.index(1), 0), g.index(-1), 0))
        inconsistent["g rotated into its last place"] = key_of(f, g[g.index(1) + 1 :] + g[: g.index(1) + 1])
    else:
        alternating = [(-1) ** i for i in range(model.n - 1)] + [0]
        inconsistent["f anticorrelated"] = key_of(alternating, g)
        inconsistent["g anticorrelated"] = key_of(f, spec.times_x_minus_1(alternating))
        inconsistent["g not ternary"] = key_of(f, spec.times_x_minus_1(replaced(f, 0, 3)))
    return {Status.KEY_OUT_OF_RANGE: out_of_range, Status.KEY_INCONSISTENT: inconsistent}


def test_a_secret_key_that_key_generation_cannot_make_is_refused(ntru):
    for status, keys in spoiled_keys(ntru.model).items():
        for name, sk in keys.items():
            assert ntru.call(f"cyclotome_{ntru.name}_public_key", sk=sk).status == status, name
        ntru("prepare_secret_key", status, sk=sk)
