"""No branch, address or division in the AArch64 binaries depends on a secret."""

import pytest

from aarch64.taint import Tracker
from aarch64.targets import A72, CLANG
from support import program

RING_KERNELS = {
    "cy_r8192_inner_layers_neon",
    *(f"cy_{ring}_{way}_neon" for ring in ("r3329", "r8380417") for way in ("forward", "inverse")),
    *(f"cy_{name}_neon" for name in ("r3329_dot", "pack16", "pack32", "unpack16", "unpack32", "select16")),
}
KECCAK_KERNELS = {
    "neon": {"cy_keccak_x1_aarch64", "cy_keccak_x3_neon"},
    "neon-sha3": {"cy_keccak_x1_aarch64", "cy_keccak_x2_sha3", "cy_keccak_x3_sha3"},
}


def track(config, backend, planted=0):
    checked = config.but(f"{config.name}-ct", defines=(*config.defines, "CY_CT_CHECK"))
    flags = (f"-DPLANTED={planted}", f'-DBACKEND="{backend}"')
    return Tracker(program(checked, "tests/aarch64/secrets.c", flags=flags), backend == "neon-sha3").run()


def at_level(config, level):
    return config.but(f"{config.name}{level}", flags=(*config.flags, level))


EVERYDAY = [(A72, "neon"), (CLANG, "neon-sha3")]
OTHER_LEVELS = [
    pytest.param(at_level(config, level), backend, marks=pytest.mark.long)
    for config, backend in EVERYDAY
    for level in ("-O1", "-O2", "-Os")
]


@pytest.mark.parametrize(
    "config, backend", EVERYDAY + OTHER_LEVELS, ids=lambda value: getattr(value, "name", value)
)
def test_the_neon_kernels_run_and_nothing_depends_on_a_secret(config, backend):
    tracker = track(config, backend)
    assert tracker.findings == set()
    assert tracker.functions >= RING_KERNELS | KECCAK_KERNELS[backend]


@pytest.mark.parametrize("config", [A72, pytest.param(CLANG, marks=pytest.mark.long)], ids=lambda c: c.name)
def test_nothing_in_ntru_prime_depends_on_a_secret(config):
    checked = config.but(f"{config.name}-ct", defines=(*config.defines, "CY_CT_CHECK"))
    tracker = Tracker(program(checked, "tests/aarch64/ntruprime_secrets.c"), sha3=False).run()
    assert tracker.findings == set()
    assert tracker.functions >= {"cy_sort_neon", "cy_divsteps_invert_neon", "cy_aes256_ctr_sliced"}


@pytest.mark.parametrize("config", [A72, pytest.param(CLANG, marks=pytest.mark.long)], ids=lambda c: c.name)
def test_nothing_in_ntru_depends_on_a_secret(config):
    checked = config.but(f"{config.name}-ct", defines=(*config.defines, "CY_CT_CHECK"))
    tracker = Tracker(program(checked, "tests/aarch64/ntru_secrets.c"), sha3=False).run()
    assert tracker.findings == set()
    assert tracker.functions >= {"cy_sort_neon", "cy_invert_neon"}


@pytest.mark.parametrize("planted, kind", [(1, "branch"), (2, "address"), (3, "division")])
def test_the_tracker_catches_a_planted_leak(planted, kind):
    assert {finding.split()[0] for finding in track(A72, "neon", planted).findings} == {kind}
