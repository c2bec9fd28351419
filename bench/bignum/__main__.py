"""Prints each Montgomery multiplier's time on each CPU, beside the targets, and plots the crossover."""

import argparse
import sys
from pathlib import Path

from tools.meters.a64.build import Toolchain
from tools.meters.firmware import ROOT
from tools.meters.program import MeterError

from . import plot
from .rows import Row, a72, board, native, private

CPUS = ("m3", "m4", "m55", "a72", "native")
SIZES = (1024, 1536, 2048, 3072, 4096)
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


def measure(cpu: str, options: argparse.Namespace) -> list[Row]:
    if cpu == "native":
        return native(options.library.resolve() / "libcyclotome.a")
    if cpu == "a72":
        return a72(Toolchain(options.cc, ROOT / "build/bench-a72"))
    rows = board(cpu, options.cc)
    if options.private:
        chosen = [row for row in rows if row.is_default and row.bits in (options.bits or (2048, 4096))]
        return [private(cpu, options.cc, row.multiplier, row.bits) for row in chosen]
    return rows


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
    parser.add_argument(
        "--bits", type=int, choices=SIZES, action="append", help="theirs; 2048 and 4096 by default"
    )
    parser.add_argument("--cc", help="the compiler for Arm, such as clang-22; gcc by default")
    parser.add_argument("--plot", type=Path, metavar="SVG", help="where to draw the time of a square")
    parser.add_argument("--library", type=Path, default=ROOT / "build", help="where libcyclotome.a is")
    options = parser.parse_args()
    if unknown := set(options.cpus) - set(CPUS):
        parser.error(f"no CPU is called {' or '.join(sorted(unknown))}")
    panels: dict[str, plot.Panel] = {}
    print("* marks the default for secrets. State, and the exponentiation's stack, are in bytes.")
    try:
        for cpu in options.cpus or (("m3", "m55") if options.private else CPUS):
            title = "This CPU, nanoseconds" if cpu == "native" else f"Cortex-{cpu.upper()}, modelled cycles"
            rows = measure(cpu, options)
            print_rows(cpu, title, rows)
            for row in rows:
                panels.setdefault(title, {}).setdefault(row.multiplier, {})[row.bits] = row.figures["sqrmod"]
    except (MeterError, OSError) as error:
        sys.exit(f"bench-bignum: {error}")
    if options.plot:
        options.plot.write_text(plot.draw(panels))


if __name__ == "__main__":
    main()
