"""Counts the cycles and the peak stack of calls in an ATmega1284P program, with simavr."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

from ..engine import Measurement, build_engine, read_results, run_emulator, trace_markers
from ..program import read_program


def measure(elf: Path, functions: Sequence[str], *, trace: bool, timeout: int) -> Measurement:
    """The program ends by sleeping with interrupts off, with its status in r24."""
    program = read_program(elf, "AVR")
    simulator = build_engine(["avr/simulator.c", "trace.c"], ["-lsimavr"])
    stack_floor = min(program.addresses_of("_end")) & 0xFFFF
    entries = [min(program.addresses_of(name)) for name in functions]
    numbers = map(str, [stack_floor, *trace_markers(program, trace), *entries])
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results")
        status, output = run_emulator([simulator, elf.resolve(), results, *numbers], timeout)
        return read_results(results.read_text(), program, functions, status, output)
