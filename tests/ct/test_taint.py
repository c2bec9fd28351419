"""No branch and no address depends on a secret: every call runs with its secrets marked."""

import pytest

from caller.examples import every_call, example, flipped
from caller.library import CrashError, Library, Marked, Rng, running_library, secret
from caller.prototypes import Status
from caller.scheme import Scheme
from ct import checkers
from kernels.multipliers import forced, multipliers
from model import KEMS, SCHEMES
from support.mutants import Mutant


def secret_key_mask(model):
    secret_parts = model.secret_parts if model.name in KEMS else (0, 1, 0, 1, 1)
    parts = zip(model.split_sk(bytes(model.sizes["sk"])), secret_parts)
    return b"".join(bytes([is_secret]) * len(part) for part, is_secret in parts)


def marked(scheme, arguments):
    values, found = example(scheme.name), dict(arguments)
    sk = Marked(values["sk"], secret_key_mask(scheme.model))
    if "sk" in found:
        found["sk"] = sk
    if "seed" in found:
        found["seed"] = secret(found["seed"])
    if "rng" in found:
        found["rng"] = Rng(secret(found["rng"].data))
    return found, sk


def run_with_marked_secrets(scheme):
    for function, arguments in every_call(scheme):
        arguments, sk = marked(scheme, arguments)
        if any("prepared_secret" in each.type and not each.is_output for each in function.parameters):
            arguments["prepared"] = scheme.once("prepare_secret_key", sk=sk).prepared
            assert sum(arguments["prepared"].mask) >= 256 * getattr(scheme.model, "k", 1), (
                "the preparation lost the marks"
            )
        result = scheme.call(function, **arguments)
        assert result.status == Status.OK, function.name
        # Nothing may be declassified that is still secret when it comes out.
        if "ss" in result.outputs:
            assert all(result.ss.mask), function.name
        if "sk" in result.outputs:
            assert all(kept for kept, wanted in zip(result.sk.mask, sk.mask) if wanted), function.name
    if scheme.name in KEMS:
        assert all(scheme("decaps", sk=sk, ct=flipped(example(scheme.name)["ct"], 0)).ss.mask)


# A scheme takes its parameters at run time. These sets reach every width of packing, sampler and multiplier.
WITH_TWO_STRATEGIES = ("ML-KEM-512", "ML-KEM-1024", "Kyber768", "ML-DSA-44", "ML-DSA-65", "Dilithium5")
WITH_ONE = ("LightSaber", "Saber", "FireSaber", "sntrup761", "ntrulpr1277")
WITH_ONE += ("ntruhps2048509", "ntruhps2048677", "ntruhps4096821", "ntruhrss701")


@pytest.mark.taint
@pytest.mark.parametrize("target", checkers.EVERYDAY, ids=str)
@pytest.mark.parametrize("name", SCHEMES)
def test_no_branch_or_address_depends_on_a_secret(target, name):
    run_with_marked_secrets(Scheme(running_library(target), name))


@pytest.mark.taint
@pytest.mark.long
@pytest.mark.parametrize("target", checkers.whole_matrix(), ids=str)
def test_the_same_holds_at_every_level_of_optimisation(target):
    for name in WITH_TWO_STRATEGIES + (() if checkers.is_small(target) else WITH_ONE):
        run_with_marked_secrets(Scheme(running_library(target), name))


FORCED = [
    *(("LightSaber", "r8192", each) for each in multipliers("r8192")),
    ("ntruhps2048677", "ntru", "toom"),
]


# A multiplier is called through a table, so LTO would only compile the whole library again for each.
WITHOUT_LTO = [cell for cell in checkers.cells() if "-flto" not in cell.values[0].config.flags]


@pytest.mark.parametrize("target", WITHOUT_LTO, ids=str)
@pytest.mark.parametrize("name, ring, multiplier", FORCED)
def test_the_same_holds_with_each_multiplier(target, name, ring, multiplier):
    with forced(target, ring, multiplier) as library:
        kem = Scheme(library, name)
        arguments, _ = marked(kem, {key: example(name)[key] for key in ("sk", "ct")})
        assert all(kem.once("decaps", **arguments).ss.mask)


SELECTION = r"(void cy_copy_if\([^)]*\)\s*\{)"
PLANTED = {
    "branch": Mutant("base/ct.c", SELECTION, r"\1 if (!condition) return;"),
    "address": Mutant("base/ct.c", SELECTION, r"\1 static volatile char table[256]; table[*in] = 1;"),
}


@pytest.mark.parametrize(
    "target", [each for each in checkers.EVERYDAY if each.backend != "portable"], ids=str
)
@pytest.mark.parametrize("fault", PLANTED)
def test_the_checker_catches_a_planted_leak(target, fault):
    target.require()
    with Library(target, PLANTED[fault].objects(target.config)) as library:
        kem = Scheme(library, "ML-KEM-512")
        arguments, _ = marked(kem, {name: example(kem.name)[name] for name in ("sk", "ct")})
        with pytest.raises(CrashError, match=r"(?s)uninitiali[sz]ed.*cy_copy_if"):
            kem("decaps", **arguments)
