"""Runs products.c on each CPU, for a row of figures by each multiplier and size."""

import os
from dataclasses import dataclass
from pathlib import Path

from tools.meters.a64.build import INCLUDES, Toolchain
from tools.meters.a64.timing import time_calls
from tools.meters.engine import run_tool
from tools.meters.firmware import ROOT, link

SOURCE = ROOT / "bench/bignum/products.c"
WORK = ROOT / "build/bench-bignum"


@dataclass
class Row:
    multiplier: str
    bits: int
    is_default: bool
    figures: dict[str, int]


def parse(output: str) -> list[Row]:
    return [
        Row(name, int(bits), default == "1", {"mulmod": int(mul), "sqrmod": int(sqr), "state": int(state)})
        for name, bits, state, default, mul, sqr in map(str.split, output.splitlines())
    ]


def on_board(cpu: str, cc: str | None, power: str, flags: list[str]) -> list[Row]:
    program = link(f"cortex-{cpu}", [SOURCE], WORK / f"{cpu}.elf", flags, cc=cc)
    operations = ("mulmod", "sqrmod", "setup", power)
    result = program.benchmark(*(f"measured_{operation}" for operation in operations))
    rows = parse(result.output)
    for operation in operations:
        calls = [call for call in result.calls if call.function == f"measured_{operation}"]
        for row, call in zip(rows, calls, strict=True):
            row.figures[operation] = call.cycles
            if operation == power:
                row.figures["stack"] = call.stack
    return rows


def board(cpu: str, cc: str | None) -> list[Row]:
    return on_board(cpu, cc, "public", [])


def private(cpu: str, cc: str | None, multiplier: str, bits: int) -> Row:
    return on_board(cpu, cc, "private", [f"-DPRIVATE={multiplier}", f"-DPRIVATE_BITS={bits}"])[0]


def a72(toolchain: Toolchain) -> list[Row]:
    program = toolchain.link("bignum", [SOURCE])
    output, calls = time_calls(program, ["measured_mulmod", "measured_sqrmod"], alike=False)
    rows = parse(output)
    for function, times in calls.items():
        for row, cycles in zip(rows, times, strict=True):
            row.figures[function.removeprefix("measured_")] = cycles
    return rows


def native(library: Path) -> list[Row]:
    program = library.parent / "bignum"
    run_tool([os.environ.get("CC", "cc"), "-O2", "-DTIMED", *INCLUDES, SOURCE, library, "-o", program])
    return parse(run_tool([program]))
