"""Prints the time of each ring's multipliers on each of this CPU's back ends and on the Cortex-A72 model."""

import argparse
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tools.meters.a64.build import INCLUDES, Toolchain
from tools.meters.a64.timing import time_calls
from tools.meters.engine import run_tool
from tools.meters.program import MeterError

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BACKENDS = ("portable", "avx2", "avx512", "neon")
RINGS = sorted(path.stem for path in HERE.glob("*.c") if path.stem != "subject")


class Cell(NamedTuple):
    time: int
    is_default: bool


Column = dict[tuple[str, str], Cell]  # by row and multiplier


def parse(output: str) -> tuple[str, Column]:
    backend, *lines = output.splitlines()
    fields = [line.split("\t") for line in lines]
    return backend, {(row, name): Cell(int(time), chosen == "1") for row, name, chosen, time in fields}


def native(sources: list[Path], library: Path) -> dict[str, Column]:
    """A back end that the CPU lacks gives way to its highest."""
    program = library.parent / "bench-multipliers"
    run_tool([os.environ.get("CC", "cc"), "-O3", *INCLUDES, *sources, library, "-o", program])
    columns: dict[str, Column] = {}
    for wanted in BACKENDS:
        backend, column = parse(
            subprocess.check_output(program, env=os.environ | {"CYCLOTOME_BACKEND": wanted}, text=True)
        )
        if backend == wanted:
            columns[f"{backend}, ns"] = column
    return columns


def modelled(sources: list[Path], toolchain: Toolchain) -> Column:
    output, calls = time_calls(toolchain.link("multipliers", sources, ["-DMODELLED"]), ["timed"], alike=False)
    cells = zip(parse(output)[1].items(), calls["timed"], strict=True)
    return {key: Cell(cycles, cell.is_default) for (key, cell), cycles in cells}


def shown(column: Column, row: str, name: str) -> str:
    if (row, name) not in column:
        return "- "
    time, is_default = column[row, name]
    wins = time == min(cell.time for (other, _), cell in column.items() if other == row)
    return f"{time:,}{' ' if not is_default else '*' if wins else '!'}"


def print_table(columns: dict[str, Column]) -> None:
    keys = dict.fromkeys(key for column in columns.values() for key in column)
    line = ("{:32} {:22}" + " {:>22}" * len(columns)).format
    print(line("product", "multiplier", *(f"{title} " for title in columns)))
    for row in dict.fromkeys(row for row, _ in keys):
        for name in (name for other, name in keys if other == row):
            print(line(row, name, *(shown(column, row, name) for column in columns.values())))
    print("* the default, and the fastest; ! the default, but not the fastest in this run")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.multipliers", description=__doc__)
    parser.add_argument("rings", nargs="*", help=f"some of {', '.join(RINGS)}; all by default")
    parser.add_argument("--cc", help="the compiler for the model, such as clang-22; gcc by default")
    parser.add_argument("--only", choices=("native", "a72"), help="leave out the other columns")
    parser.add_argument("--library", type=Path, default=ROOT / "build", help="where libcyclotome.a is")
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench-a72", help="where to build")
    options = parser.parse_args()
    if unknown := set(options.rings) - set(RINGS):
        parser.error(f"no ring is called {' or '.join(sorted(unknown))}")
    sources = [HERE / f"{name}.c" for name in ("subject", *(options.rings or RINGS))]
    columns: dict[str, Column] = {}
    try:
        if options.only != "a72":
            columns |= native(sources, options.library.resolve() / "libcyclotome.a")
        if options.only != "native":
            columns["A72, modelled cycles"] = modelled(sources, Toolchain(options.cc, options.work))
    except (MeterError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"bench-multipliers: {error}")
    print_table(columns)


if __name__ == "__main__":
    main()
