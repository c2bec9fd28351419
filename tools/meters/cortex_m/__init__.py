"""Models the cycles and the peak stack of calls in a Cortex-M program. docs/boards.md describes the model."""

import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..engine import Measurement, build_engine, read_results, run_emulator
from ..program import MeterError, read_program
from .table import encode_table

QEMU_MACHINES = {"m3": "mps2-an385", "m4": "mps2-an386", "m55": "mps3-an547"}


def qemu_command(cpu: str, elf: Path) -> list[str | Path]:
    quiet = ["-display", "none", "-serial", "none", "-monitor", "none"]
    return ["qemu-system-arm", "-M", QEMU_MACHINES[cpu], "-kernel", elf.resolve(), "-semihosting", *quiet]


def measure(cpu: str, elf: Path, functions: Sequence[str], *, trace: bool, timeout: int) -> Measurement:
    """`cpu` is "m3", "m4" or "m55"."""
    program = read_program(elf, "ARM")
    with tempfile.TemporaryDirectory() as folder:
        table, results = Path(folder, "table"), Path(folder, "results")
        table.write_bytes(encode_table(program, cpu, functions, trace))
        if cpu == "m55":
            options = ["-shared", "-fPIC", "-fvisibility=hidden"]
            plugin = build_engine(["cortex_m/engine.c", "cortex_m/m55.c", "trace.c"], options)
            command = [*qemu_command(cpu, elf), "-plugin", f"{plugin},table={table},results={results}"]
        else:
            command = [sys.executable, "-m", f"{__name__}.emulate", cpu, elf.resolve(), table, results]
        status, output = run_emulator(command, timeout)
        if not results.exists():
            raise MeterError(f"the emulator did not start:\n{output}")
        return read_results(results.read_text(), program, functions, status, output)
