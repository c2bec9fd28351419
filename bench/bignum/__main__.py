"""Prints each Montgomery multiplier's time on each CPU, beside the targets, and plots the crossover."""

import argparse
import io
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tools.meters.a64.build import FLAGS, build_library
from tools.meters.a64.emulator import Program
from tools.meters.a64.pipeline import measure
from tools.meters.firmware import ROOT, link
from tools.meters.program import MeterError

from . import plot

SOURCE = "bench/bignum/products.c"
CPUS = ("m3", "m4", "m55", "a72", "native")
# For the NTT multiplier, or for the default one in an exponentiation: the figure to beat, and the target.
GOALS = {
    ("m3", "mulmod", 2048): (215_776, 190_000),
    ("m3", "mulmod", 4096): (501_361, 440_000),
    ("m3", "sqrmod", 2048): (192_783, 170_000),
    ("m3", "sqrmod", 4096): (444_640, 395_000),
    ("m3", "private", 2048): (485_100_000, 430_000_000),
    ("m55", "mulmod", 2048): (21_153, 19_000),
    ("m55", "mulmod", 4096): (47_138, 42_000),
}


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


def board(cpu: str, work: Path, private: bool) -> list[Row]:
    program = link(f"cortex-{cpu}", [SOURCE], work / f"{cpu}.elf", ["-DPRIVATE"] * private)
    operations = ("mulmod", "sqrmod", "setup", "private" if private else "public")
    result = program.meter(*(f"measured_{operation}" for operation in operations))
    if result.status != 0:
        raise MeterError(f"the program failed on the {cpu}:\n{result.output}")
    rows = parse(result.output)
    for operation in operations:
        calls = [call for call in result.calls if call.function == f"measured_{operation}"]
        for row, call in zip(rows, calls, strict=True):
            row.figures[operation] = call.cycles
            if operation == operations[-1]:
                row.figures["stack"] = call.stack
    return rows


def build(compiler: list[str], library: Path, program: Path) -> Path:
    subprocess.run([*compiler, "-Iinclude", "-Isrc", SOURCE, library, "-o", program], cwd=ROOT, check=True)
    return program


def a72(work: Path) -> list[Row]:
    compiler, output = ["aarch64-linux-gnu-gcc", *FLAGS], io.BytesIO()
    program = build([*compiler, "-static"], build_library(compiler, work), work / "bignum-a72")
    traces = Program(program, output).run(["measured_mulmod", "measured_sqrmod"])
    rows = parse(output.getvalue().decode())
    for function, calls in traces.items():
        for row, call in zip(rows, calls, strict=True):
            row.figures[function.removeprefix("measured_")] = measure([call])[0].cycles
    return rows


def native(library: Path, work: Path) -> list[Row]:
    program = build([os.environ.get("CC", "cc"), "-O2", "-DTIMED"], library, work / "bignum")
    return parse(subprocess.run([program], capture_output=True, text=True, check=True).stdout)


def print_rows(cpu: str, title: str, rows: list[Row]) -> None:
    print(f"\n{title:<30}" + "".join(f"{name:>15}" for name in rows[0].figures))
    for row in rows:
        label = f"  {row.multiplier} {row.bits}{' *' * row.is_default}"
        print(f"{label:<30}" + "".join(f"{value:>15,}" for value in row.figures.values()))
    for row in rows:
        for operation, value in row.figures.items():
            goal = GOALS.get((cpu, operation, row.bits))
            if goal and (row.multiplier == "ntt" or operation == "private"):
                verdict = "met" if value <= goal[1] else "MISSED"
                print(f"  {operation} {row.bits}: {goal[0] / value:.2f}x the paper; {goal[1]:,} {verdict}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.bignum", description=__doc__)
    parser.add_argument("cpus", nargs="*", help=f"some of {', '.join(CPUS)}; all by default")
    parser.add_argument("--private", action="store_true", help="full exponentiations on the boards instead")
    parser.add_argument("--plot", type=Path, metavar="SVG", help="where to draw the time of a square")
    parser.add_argument("--library", type=Path, default=ROOT / "build", help="where libcyclotome.a is")
    options = parser.parse_args()
    if unknown := set(options.cpus) - set(CPUS):
        parser.error(f"no CPU is called {' or '.join(sorted(unknown))}")
    work = ROOT / "build/bench-a72"
    panels: dict[str, plot.Panel] = {}
    print("* marks the default for secrets. State, and the exponentiation's stack, are in bytes.")
    try:
        work.mkdir(parents=True, exist_ok=True)
        for cpu in options.cpus or (("m3", "m55") if options.private else CPUS):
            title = "This CPU, nanoseconds" if cpu == "native" else f"Cortex-{cpu.upper()}, modelled cycles"
            if cpu == "native":
                rows = native(options.library.resolve() / "libcyclotome.a", work)
            else:
                rows = a72(work) if cpu == "a72" else board(cpu, work, options.private)
            print_rows(cpu, title, rows)
            for row in rows:
                panels.setdefault(title, {}).setdefault(row.multiplier, {})[row.bits] = row.figures["sqrmod"]
    except (MeterError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench-bignum: {error}")
    if options.plot:
        options.plot.write_text(plot.draw(panels))


if __name__ == "__main__":
    main()
