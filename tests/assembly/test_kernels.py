"""Every global function of every assembly file gives its twin's result at its stated bound, and keeps the
caller's registers. The functions are listed from the objects, so a new one fails until it has a test."""

import pytest

from aarch64.targets import CLANG, NEON_SHA3
from assembly.machines import ASSEMBLY, Avr, Board, Host, global_functions, reported
from boards.firmware import AVR, M3, M4, M55, cortex_m_config, long
from support import NATIVE, Target
from support.builds import compile_object, library_sources
from support.targets import IS_X86
from support.tools import skip_for_cpu

MONTGOMERY = (["tests/assembly/montgomery.c", "tests/caller/bignum.c"], {})
INTEGER_NTT = (["tests/kernels/test_bignum_ntt.c"], {"always_at_bound": True})
KECCAK, *ON_CORTEX_M = [
    ([f"tests/cortex_m/{name}.c"], {}) for name in ("keccak", "r3329", "r8380417", "challenge")
]
ON_CORTEX_M += [KECCAK, MONTGOMERY, INTEGER_NTT]
ON_AARCH64 = [(["tests/aarch64/multipliers.c"], {"flags": [f"-DLANE_BITS={bits}"]}) for bits in (16, 32)]
ON_AARCH64 += [(["tests/aarch64/keccak.c"], {}), (["tests/aarch64/r8192.c"], {}), MONTGOMERY]
ON_AVR = [
    ([f"tests/avr/{name}.c"], {})
    for name in ("keccak", "bits", "r3329", "r8380417_multiply", "r8380417_coding")
]

X86, AARCH64 = Host(Target(NATIVE, "avx2")), Host(NEON_SHA3)
PROGRAMS = {AARCH64: ON_AARCH64, **{Board(name): ON_CORTEX_M for name in (M3, M4, M55)}, Avr(AVR): ON_AVR}
PROGRAMS |= {X86: [MONTGOMERY]} if IS_X86 else {}
SECOND_OPINIONS = {Board(f"{name}-small"): ON_CORTEX_M for name in (M3, M4, M55)}
SECOND_OPINIONS[Host(Target(CLANG, "neon-sha3"))] = ON_AARCH64


def never_at_their_bound(machine, programs):
    kernels = machine.kernels()
    left = set(kernels)
    for sources, options in programs:
        status, output = machine.watch(kernels, *sources, **options)
        assert status == 0, output
        left -= reported("at its bound", output)
    return left


@pytest.mark.parametrize("machine", [*PROGRAMS, *map(long, SECOND_OPINIONS)], ids=str)
def test_each_kernel_is_exact_at_its_bound_and_keeps_the_callers_registers(machine):
    if machine == X86 and " adx" not in open("/proc/cpuinfo").read():  # noqa: SIM115
        skip_for_cpu("the ADX instructions")
    assert never_at_their_bound(machine, (PROGRAMS | SECOND_OPINIONS)[machine]) == set()


@pytest.mark.parametrize("board", [M3, M4, M55])
def test_the_same_holds_when_clang_builds_the_cortex_m_files(board):
    config = cortex_m_config(board, "-O2", "clang-22")
    own = [source for source in library_sources() if "cortex_m" in source or "helium" in source]
    objects = tuple(compile_object(config, source) for source in own)
    assert any("cy_keccak_permute" in global_functions(path) for path in objects), "clang left them empty"
    assert never_at_their_bound(Board(board, objects), ON_CORTEX_M) == set()


def test_the_compact_keccak_of_small_builds_is_among_them():
    assert "cy_keccak_permute" not in never_at_their_bound(Board(f"{M3}-small"), [KECCAK])


def test_every_assembly_file_has_kernels_on_one_of_these_machines():
    covered = {source for machine in PROGRAMS for source, names in machine.kernels_by_file().items() if names}
    assert covered >= {source for source in ASSEMBLY if IS_X86 or "x86" not in source}


@pytest.mark.parametrize("machine", [each for each in PROGRAMS if not isinstance(each, Avr)], ids=str)
def test_the_watch_catches_a_lost_register_and_a_kernel_that_is_never_at_its_bound(machine):
    lossy = {"loses_a_register", "loses_another"}
    kernels = {*lossy, "behaves", "is_never_at_its_bound"}
    status, output = machine.watch(kernels, "tests/assembly/planted.c", "tests/assembly/planted.S")
    assert (status, reported("lost a register", output)) == (1, lossy)
    assert reported("at its bound", output) == {"behaves"}


def test_the_avrs_probe_catches_the_same_and_a_cycle_that_depends_on_an_input():
    status, output = Avr(AVR).watch((), "tests/avr/probe_faults.c")
    assert (status, reported("at its bound", output)) == (0, {"planted_branch"}), output
