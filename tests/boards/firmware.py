"""Links programs for the boards in tests. tools/meters/firmware.py has the Firmware that this gives."""

import hashlib
from pathlib import Path

from support import BUILD, require, require_file
from tools.meters.firmware import CORTEX_M, link

FAST = ["cortex-m3", "cortex-m4"]
SMALL = ["cortex-m3-small", "cortex-m4-small"]
AVR = "atmega1284p"
CORES = [*FAST, AVR]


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


def check(board, *sources, flags=()):
    """Runs a program, which must exit with 0, and gives its output."""
    result = firmware(board, *sources, flags=flags).run()
    assert result.status == 0, result.output
    return result.output
