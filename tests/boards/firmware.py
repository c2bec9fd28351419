"""Links programs for the boards in tests. tools/meters/firmware.py has the Firmware that this gives."""

import functools
import hashlib
import re
import shutil
from pathlib import Path

import pytest

from support import BUILD, ROOT, Config, require, require_file, run
from support.builds import generated_file
from tools.meters.firmware import CORTEX_M, flash_constants, link

M3, M4, M55, AVR = CORES = ["cortex-m3", "cortex-m4", "cortex-m55", "atmega1284p"]
FAST = [M3, M4]
SMALL = [f"{board}-small" for board in FAST]
CPU_FLAGS = {
    M3: ("-mcpu=cortex-m3", "-mfloat-abi=soft"),
    M4: ("-mcpu=cortex-m4", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"),
    M55: ("-mcpu=cortex-m55", "-mfloat-abi=hard"),
}


def long(*values):
    return pytest.param(*values, marks=pytest.mark.long)


def firmware(board, *sources, flags=(), declassify=False):
    """Skips the test if a tool is missing. Paths are absolute or start at the root."""
    if board in CORTEX_M:
        require("arm-none-eabi-gcc")
        require("qemu-system-arm")
        require("llvm-objdump-22", "llvm-objdump")
    else:
        require("avr-gcc")
        require_file("/usr/include/simavr/sim_avr.h", "libsimavr-dev")
    key = hashlib.sha256(repr((sources, flags, declassify)).encode()).hexdigest()[:8]
    elf = BUILD / "boards" / f"{board}-{Path(sources[0]).stem}-{key}.elf"
    return link(board, sources, elf, flags, declassify=declassify)


@functools.cache
def library_folder(board):
    firmware(board, "tests/boards/timed.S")
    return ROOT / "build" / "boards" / board


def board_object(board, source):
    return library_folder(board) / f"{source}.o"


def check(board, *sources, flags=()):
    """Runs a program, which must exit with 0, and gives its output."""
    result = firmware(board, *sources, flags=flags).run()
    assert result.status == 0, result.output
    return result.output


def leaks(program):
    """Traces a program that prints a name for each trace. Gives those names, and by name what was found."""
    result = program.trace()
    names, found = result.output.split(), {}
    for finding in result.findings:
        found.setdefault(names[finding.trace], []).append(f"{finding.kind} in {finding.where}")
    assert result.status == 0, (result.status, found, names)
    assert found or result.comparisons >= len(names) > 0
    return names, found


def constants(**strings):
    """A source that has each string in flash."""
    return generated_file("constants.c", flash_constants(strings))


def planted(path, pattern, replacement):
    """A copy of the C file `path` of src/ with a fault. Linked with a program, it replaces the library's."""
    text, count = re.subn(pattern, replacement, (ROOT / "src" / path).read_text(), flags=re.S)
    assert count, f"{path} no longer has {pattern!r}: plant the same fault in the new code"
    return generated_file(Path(path).name, text)


def cortex_m_config(board, level, compiler="arm-none-eabi-gcc", defines=()):
    """For objects that boards.mk does not build."""
    flags = (level, "-mthumb", *CPU_FLAGS[board], "-mno-unaligned-access", "-fshort-enums")
    needs = ()
    if compiler.startswith("clang"):  # configurations are made at import, where nothing may skip
        gcc = shutil.which("arm-none-eabi-gcc")
        libc = run([gcc, "-print-file-name=libc.a"]).stdout.strip() if gcc else "libc.a"
        flags += ("--target=arm-none-eabi", f"-isystem{Path(libc).parent.parent}/include")
        needs = ((libc, "arm-none-eabi-gcc with newlib"),)
    return Config(f"{board}-{compiler}{level}", compiler, flags, defines, needs=needs)


def avr_config(level):
    return Config(f"{AVR}{level}", "avr-gcc", (f"-mmcu={AVR}", level))
