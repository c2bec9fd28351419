"""No branch, address or division in the AArch64 binaries depends on a secret. These are the taint tests of
the host, with taint.py in the place of valgrind."""

import pytest

from aarch64.targets import A72, CLANG, TRACKED, tracked
from caller.examples import example
from caller.library import CrashError, Library
from caller.scheme import Scheme
from ct import test_taint as schemes
from model import SCHEMES
from plan import cases
from plan.test_rings import strategies_run
from rsa import test_rsa_secrets as rsa
from support.mutants import Mutant

# Between them, these reach every width of packing, every sampler and each family's kernels.
SAMPLE = ["ML-KEM-512", "ML-KEM-1024", "ML-DSA-44", "ML-DSA-65", "LightSaber", "ntruhps2048509", "sntrup653"]
RING_KERNELS = {
    "cy_r8192_inner_layers_neon",
    *(f"cy_{ring}_{way}_neon" for ring in ("r3329", "r8380417") for way in ("forward", "inverse")),
    *(f"cy_{name}_neon" for name in ("r3329_dot", "pack16", "pack32", "unpack16", "unpack32", "select16")),
    *(f"cy_{name}_neon" for name in ("sort", "invert", "divsteps_invert")),
}
KECCAK_KERNELS = {
    "neon": {"cy_keccak_x1_aarch64", "cy_keccak_x3_neon"},
    "neon-sha3": {"cy_keccak_x1_aarch64", "cy_keccak_x2_sha3", "cy_keccak_x3_sha3"},
}
AES_KERNELS = {"neon": "cy_aes256_ctr_sliced", "neon-sha3": "cy_aes256_ctr_armv8"}


def at_level(config, level):
    return config.but(f"{config.name}{level}", flags=(*config.flags, level))


def long(config, backend):
    return pytest.param(config, backend, marks=pytest.mark.long, id=f"{config.name}-{backend}")


EVERY_BUILD = pytest.mark.parametrize(
    "config, backend", [long(A72, "neon"), long(A72, "neon-sha3"), long(CLANG, "neon-sha3")]
)
EVERYDAY_AND_OTHER_LEVELS = [pytest.param(A72, "neon", id="aarch64-a72-neon")] + [
    long(at_level(config, level), backend)
    for config, backend in ((A72, "neon"), (CLANG, "neon-sha3"))
    for level in ("-O1", "-O2", "-Os")
]


def functions_run(config, backend, folder, calls):
    with Library(tracked(config, backend, folder / "functions")) as library:
        calls(library)
    return set((folder / "functions").read_text().split())


def every_call_of(names):
    return lambda library: [schemes.run_with_marked_secrets(Scheme(library, name)) for name in names]


@pytest.mark.parametrize("config, backend", EVERYDAY_AND_OTHER_LEVELS)
def test_the_neon_kernels_run_and_a_set_of_each_family_keeps_its_secrets(config, backend, tmp_path):
    ran = functions_run(config, backend, tmp_path, every_call_of(SAMPLE))
    assert ran >= RING_KERNELS | KECCAK_KERNELS[backend]


@EVERY_BUILD
def test_every_call_of_every_set_keeps_its_secrets(config, backend, tmp_path):
    ran = functions_run(config, backend, tmp_path, every_call_of(SCHEMES))
    assert ran >= {*RING_KERNELS, *KECCAK_KERNELS[backend], AES_KERNELS[backend]}


@EVERY_BUILD
def test_rsa_and_each_integer_multiplier_keep_their_secrets(config, backend, tmp_path):
    def calls(library):
        rsa.test_no_branch_or_address_depends_on_a_secret(library)
        rsa.test_no_multiplier_branches_on_its_operands_at_any_size(library)

    assert functions_run(config, backend, tmp_path, calls) >= {"cy_stripe_square", "cy_ntt_multiply"}


@EVERY_BUILD
@pytest.mark.parametrize("name, ring, multiplier", schemes.FORCED)
def test_each_forced_multiplier_keeps_its_secrets(config, backend, name, ring, multiplier):
    schemes.test_the_same_holds_with_each_multiplier(tracked(config, backend), name, ring, multiplier)


@EVERY_BUILD
def test_batches_keep_their_secrets(config, backend):
    tracked(config, backend).check("tests/aarch64/batches.c")


@EVERY_BUILD
def test_planned_rings_keep_their_elements_secret(config, backend):
    chosen = [*cases.every_engine(), *(case.by_default() for case in cases.tuned())]
    strategies_run(tracked(config, backend), chosen)


PLANTED = {
    "branch": "if (!condition) return;",
    "address": "static volatile char table[256]; table[*in] = 1;",
    "division": "*out = *in / (condition | 1);",
}


@pytest.mark.parametrize("leak", PLANTED)
def test_the_tracker_catches_a_planted_leak(leak):
    """The secrets have been through the vector kernels by then."""
    mutant = Mutant("base/ct.c", schemes.SELECTION, rf"\1 {PLANTED[leak]}")
    with Library(TRACKED, mutant.objects(TRACKED.config)) as library:
        kem = Scheme(library, "ML-KEM-512")
        arguments, _ = schemes.marked(kem, {name: example(kem.name)[name] for name in ("sk", "ct")})
        with pytest.raises(CrashError, match=f"a secret {leak} in cy_copy_if"):
            kem("decaps", **arguments)
