"""The Cortex-M kernels under QEMU, and what the compilers make of secret paths on the M3."""

import re
from pathlib import Path

import pytest

from boards.firmware import check, firmware
from support import Config, require, run
from support.builds import compile_object, library_sources

HERE = "tests/cortex_m"
PROGRAMS = ["keccak", "r3329", "r8380417", "challenge"]
CPU_FLAGS = {
    "cortex-m3": ("-mcpu=cortex-m3", "-mfloat-abi=soft"),
    "cortex-m4": ("-mcpu=cortex-m4", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"),
    "cortex-m55": ("-mcpu=cortex-m55", "-mfloat-abi=hard"),
}
OWN = re.compile("cortex_m|helium")
VARIABLE_TIME = re.compile(r"\t(?:[su](?:mull|mlal|div)|b\S*\t.*<__\w*(?:div|mod|lmul|muldi)\w*>)")


def programs(board):
    """The M55 has its own multipliers for the two rings, and otherwise the M4's kernels."""
    return ["r3329", "r8380417"] if board == "cortex-m55" else PROGRAMS


def own_objects(board, compiler, level):
    """This back end's files from another compiler or level. They replace the library's in a program."""
    flags = (level, "-mthumb", *CPU_FLAGS[board], "-mno-unaligned-access", "-fshort-enums")
    if compiler.startswith("clang"):
        libc = run([require("arm-none-eabi-gcc"), "-print-file-name=libc.a"]).stdout.strip()
        flags += ("--target=arm-none-eabi", f"-isystem{Path(libc).parent.parent}/include")
    config = Config(f"{board}-{compiler}{level}", compiler, flags)
    return [str(compile_object(config, source)) for source in library_sources() if OWN.search(source)]


@pytest.mark.parametrize(
    ("board", "program"), [(board, program) for board in CPU_FLAGS for program in programs(board)]
)
def test_kernels_match_their_twins(board, program):
    assert f"back end {board}," in check(board, f"{HERE}/{program}.c", f"{HERE}/checked_call.S")


def test_the_compact_keccak_of_small_builds_matches_its_twin():
    check("cortex-m3-small", f"{HERE}/keccak.c", f"{HERE}/checked_call.S")


@pytest.mark.parametrize("board", CPU_FLAGS)
def test_kernels_built_by_clang_match_their_twins(board):
    objects = own_objects(board, "clang-22", "-O2")
    for program in programs(board):
        check(board, f"{HERE}/{program}.c", f"{HERE}/checked_call.S", *objects, flags=("-Wl,-z,noexecstack",))
    check(board, "tests/kernels/test_bignum_ntt.c", *objects, flags=("-Wl,-z,noexecstack",))


def variable_time_functions(board, *objects, flags=()):
    """The functions, among those that the schemes link, with a long multiply, a divide or a call for one."""
    elf = firmware(board, f"{HERE}/secret_paths.c", *objects, flags=(*flags, "-Wl,-z,noexecstack")).elf
    listing = run([require("arm-none-eabi-objdump"), "-d", elf]).stdout
    bodies = dict(re.findall(r"^\w+ <(\S+)>:\n((?:.+\n)+)", listing, re.MULTILINE))
    assert {
        "cy_mlkem_decaps",
        "cy_mldsa_sign",
        "cy_fios16",
        "cy_r8380417_transform_m3",
        "cy_nussbaumer_products",
    } <= bodies.keys()
    return {name for name, body in bodies.items() if VARIABLE_TIME.search(body)}


PUBLIC = {f"cy_r8380417_{kernel}_m3_vartime" for kernel in ("transform", "dot", "accumulate", "finish")}
PUBLIC.add("cy_fios_vartime")


@pytest.mark.parametrize("board", ["cortex-m3", "cortex-m3-small"])
def test_only_vartime_kernels_have_long_multiplies_or_divides_on_the_m3(board):
    assert variable_time_functions(board) <= PUBLIC


@pytest.mark.parametrize(("compiler", "level"), [("clang-22", "-O2"), ("arm-none-eabi-gcc", "-Os")])
def test_other_compilers_add_none_to_the_kernels(compiler, level):
    assert variable_time_functions("cortex-m3", *own_objects("cortex-m3", compiler, level)) <= PUBLIC


@pytest.mark.parametrize("level", ["-O2", "-Os"])
def test_a_planted_remainder_is_found(level):
    """It is a long multiply at -O2 and a divide at -Os."""
    assert variable_time_functions("cortex-m3", flags=("-DPLANT_A_FAULT", level)) - PUBLIC == {
        "planted_remainder"
    }
