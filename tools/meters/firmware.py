"""Links a program with the library for a board, and runs, meters or traces it."""

import fcntl
import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import avr, cortex_m
from .cache import remembered
from .engine import Measurement, run_emulator, run_tool
from .program import MeterError, read_program

ROOT = Path(__file__).resolve().parents[2]
CORTEX_M = [f"cortex-{cpu}{strategy}" for cpu in ("m3", "m4", "m55") for strategy in ("", "-small")]
BOARDS = [*CORTEX_M, "atmega1284p"]
TIMEOUT = 900  # seconds

# Parts that are slow to compile. Builds by another compiler serve the benchmarks, which need none of them.
PLANNER = "src/plan/%"
OLDER_KEMS = "src/scheme/ntru% src/scheme/saber/% src/ring/ntru/% src/ring/rprime/% src/ring/r8192/%"
OLDER_KEMS += " src/algo/toom/% src/algo/divsteps/% src/algo/invert% src/algo/sort%"


@dataclass(frozen=True)
class Firmware:
    """A linked program. Its methods raise MeterError if it cannot be run to its exit."""

    board: str
    elf: Path

    @property
    def cpu(self) -> str:
        return self.board.split("-")[1] if self.board in CORTEX_M else "avr"

    @property
    def flash(self) -> int:
        return read_program(self.elf, "AVR" if self.cpu == "avr" else "ARM").flash

    def run(self) -> Measurement:
        """Gives the status and the output alone."""
        if self.cpu == "avr":
            return self.meter()
        return Measurement(*run_emulator(cortex_m.qemu_command(self.cpu, self.elf), TIMEOUT))

    def meter(self, *functions: str, trace: bool = False) -> Measurement:
        names = list(dict.fromkeys(functions))
        if self.cpu == "avr":
            return avr.measure(self.elf, names, trace=trace, timeout=TIMEOUT)
        return cortex_m.measure(self.cpu, self.elf, names, trace=trace, timeout=TIMEOUT)

    def benchmark(self, *functions: str) -> Measurement:
        """Like `meter`, but the program must succeed, and is not run again if it is unchanged."""
        meter = "avr" if self.cpu == "avr" else "cortex_m"
        found = remembered(meter, self.elf, (self.cpu, functions), lambda: self.meter(*functions))
        if found.status != 0:
            raise MeterError(f"{self.elf.name} computed a wrong result on {self.board}\n{found.output}")
        return found

    def trace(self) -> Measurement:
        return self.meter(trace=True)


def link(
    board: str,
    sources: Sequence[str | Path],
    elf: Path,
    flags: Sequence[str] = (),
    *,
    declassify: bool = False,
    cc: str | None = None,
) -> Firmware:
    """Builds the library and the program with warnings as errors. Paths are absolute or start at the root.

    `flags` are for the program alone. With `declassify`, the library reports its public values to the tracer.
    `cc` compiles the library in place of gcc.
    """
    build = ROOT / "build" / "boards" / (board + "-ct" * declassify + (f"-{Path(cc).name}" if cc else ""))
    for folder in (build, elf.parent):
        folder.mkdir(parents=True, exist_ok=True)
    cache = os.environ.get("CCACHE_DIR", build.parent / "ccache")  # a core's builds share most objects
    settings = {
        "BOARD": board,
        "BOARD_BUILD": build.relative_to(ROOT),
        "BOARD_CPPFLAGS": "-Werror -DCY_CT_CHECK" if declassify else "-Werror",
        "BOARD_OMIT": f"{PLANNER} {OLDER_KEMS}" if cc else PLANNER * (declassify or board in CORTEX_M[1:]),
        "BOARD_LAUNCHER": f"CCACHE_DIR={cache} ccache" if shutil.which("ccache") else "",
        "PROGRAM": " ".join(map(str, sources)),
        "PROGRAM_FLAGS": " ".join(flags),
        "ELF": elf.resolve(),
    } | ({"BOARD_CC": cc} if cc else {})
    os.environ.pop("MAKEFLAGS", None)  # an outer make's job server is out of reach
    with (build / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        arguments = [f"{name}={value}" for name, value in settings.items()]
        run_tool(["make", "-s", "-j2", "-C", ROOT, "-f", "boards/boards.mk", "board-link", *arguments])
    return Firmware(board, elf)


def set_flags(name: str) -> list[str]:
    """The flags with which boards/per_set.h stands for a set such as ML-KEM-768."""
    word = name.replace("-", "")
    return [f"-DSET={word.lower()}", f"-DSET_IN_CAPITALS={word.upper()}"]


def flash_constants(strings: Mapping[str, bytes]) -> str:
    """C source that defines each of the strings as an array in flash."""
    arrays = (
        f"const CY_FLASH unsigned char {name}[] = {{{str(list(data))[1:-1]}}};"
        for name, data in strings.items()
    )
    return "\n".join(['#include "base/config.h"', *arrays, ""])
