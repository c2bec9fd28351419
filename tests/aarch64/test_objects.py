"""What the compilers make of the AArch64 sources: for macOS, without assembly, and with branch protection."""

import re

import pytest

from aarch64.targets import A72, CLANG, NEON
from support import Config, Target, require, run
from support.builds import compile_object, library_objects, library_sources

OWN_SOURCES = [name for name in library_sources() if re.search("neon|aarch64|base/guard", name)]
ASSEMBLY = [name for name in OWN_SOURCES if name.endswith(".S")]

# There is no macOS SDK here, and these files need only the declarations of <string.h>.
MACOS = Config(
    "macos",
    CLANG.compiler,
    ("--target=arm64-apple-macos", "-O1", "-Wall", "-Werror", "-ffreestanding", "-Itests/aarch64/macos"),
)
NO_SIGNING = A72.but("aarch64-unsigned", flags=())


def test_every_neon_file_compiles_for_macos_and_finds_its_assembly():
    objects = [compile_object(MACOS, source) for source in OWN_SOURCES]
    symbols = run([require("llvm-nm-22"), "--extern-only", *objects]).stdout
    defined, wanted = (set(re.findall(rf" {kind} (\w+)", symbols)) for kind in ("[TDS]", "U"))
    assert {"_cy_keccak_x2_sha3", "_cy_r3329_dot_neon", "_cy_r8380417_inverse_neon"} <= defined
    assert "_sysctlbyname" in wanted
    assert {name for name in wanted if re.search("neon|aarch64|sha3", name)} <= defined


def machine_code(built, section, directory):
    run(
        [
            require("llvm-objcopy-22"),
            f"--dump-section={section}={directory}/code",
            built,
            directory / "unused",
        ]
    )
    return (directory / "code").read_bytes()


@pytest.mark.parametrize("source", ASSEMBLY)
def test_macos_gets_the_instructions_that_are_tested_on_linux(source, tmp_path):
    """Its assembler has rules of its own for macros and expressions."""
    linux = machine_code(compile_object(NO_SIGNING, source), ".text", tmp_path)
    assert linux and machine_code(compile_object(MACOS, source), "__TEXT,__text", tmp_path) == linux


@pytest.mark.parametrize("config", [A72, CLANG], ids=lambda config: config.name)
def test_every_object_asks_for_branch_protection_and_a_stack_that_does_not_execute(config):
    for source, built in library_objects(config).items():
        notes = run([require("aarch64-linux-gnu-readelf"), "--notes", "--sections", "--wide", built]).stdout
        assert "AArch64 feature: BTI, PAC" in notes, source
        assert re.search(r"\.note\.GNU-stack +PROGBITS( +\w+){4} +\d", notes), source


@pytest.mark.parametrize("source", ASSEMBLY)
def test_assembly_has_landing_pads_and_leaves_x18_and_x29_alone(source):
    listing = run(
        [require("aarch64-linux-gnu-objdump"), "-d", "--no-show-raw-insn", compile_object(A72, source)]
    ).stdout
    functions = re.findall(r"^\w+ <\w+>:\n(.*?)(?:\n\n|\Z)", listing, re.M | re.S)
    assert functions
    for code in functions:
        assert re.match(r"\s*\w+:\tbti\tc\n", code)
        assert not re.search(r"\b[xw](18|29)\b", code)
        assert ("x30" in code) == ("paciasp" in code) == ("autiasp" in code)


@pytest.mark.parametrize("test", ["keccak", "r3329_multiply", "r8380417_multiply"])
def test_neon_works_without_assembly(test):
    target = Target(
        A72.but(
            "aarch64-no-asm",
            flags=("-O1",),
            defines=("CY_NO_ASM",),
            borrows=(("^src/(?!base/|hash/|algo/bits|ring/r3329|ring/r8380417)", A72),),
        ),
        NEON.backend,
        slow=True,
    )
    target.check(f"tests/kernels/test_{test}.c")
