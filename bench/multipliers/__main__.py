"""Prints the time of each ring's multipliers on each of this CPU's back ends and on the Cortex-A72 model."""

import argparse
import io
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tools.meters.a64.build import FLAGS, build_library
from tools.meters.a64.emulator import Program
from tools.meters.a64.pipeline import measure
from tools.meters.program import MeterError

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BACKENDS = ("portable", "avx2", "avx512", "neon")
RINGS = sorted(path.stem for path in HERE.glob("*.c") if path.stem != "subject")


class Cell(NamedTuple):
    time: int
    is_default: bool


Column = dict[tuple[str, str], Cell]  # by row and multiplier


def link(compiler: list[str], rings: list[str], library: Path, program: Path) -> Path:
    sources = [HERE / f"{name}.c" for name in ("subject", *rings)]
    subprocess.run([*compiler, "-Iinclude", "-Isrc", *sources, library, "-o", program], cwd=ROOT, check=True)
    return program


def parse(output: bytes) -> tuple[str, Column]:
    backend, *lines = output.decode().splitlines()
    fields = [line.split("\t") for line in lines]
    return backend, {(row, name): Cell(int(time), chosen == "1") for row, name, chosen, time in fields}


def native(program: Path) -> dict[str, Column]:
    """A back end that the CPU lacks gives way to its highest."""
    columns: dict[str, Column] = {}
    for wanted in BACKENDS:
        backend, column = parse(
            subprocess.check_output(program, env=os.environ | {"CYCLOTOME_BACKEND": wanted})
        )
        if backend == wanted:
            columns[f"{backend}, ns"] = column
    return columns


def modelled(program: Path) -> Column:
    output = io.BytesIO()
    calls = Program(program, output).run(["timed"])["timed"]
    cells = zip(parse(output.getvalue())[1].items(), calls, strict=True)
    return {key: Cell(measure([call])[0].cycles, cell.is_default) for (key, cell), call in cells}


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
    parser.add_argument("--cc", default="aarch64-linux-gnu-gcc", help="the compiler for the model")
    parser.add_argument("--only", choices=("native", "a72"), help="leave out the other columns")
    parser.add_argument("--library", type=Path, default=ROOT / "build", help="where libcyclotome.a is")
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench-a72", help="where to build")
    options = parser.parse_args()
    if unknown := set(options.rings) - set(RINGS):
        parser.error(f"no ring is called {' or '.join(sorted(unknown))}")
    rings, work = options.rings or RINGS, options.work.resolve()
    columns: dict[str, Column] = {}
    try:
        work.mkdir(parents=True, exist_ok=True)
        if options.only != "a72":
            library = options.library.resolve() / "libcyclotome.a"
            columns |= native(link([os.environ.get("CC", "cc"), "-O3"], rings, library, work / "multipliers"))
        if options.only != "native":
            compiler = [*shlex.split(options.cc), *FLAGS]
            library, linker = build_library(compiler, work), [*compiler, "-DMODELLED", "-static"]
            columns["A72, modelled cycles"] = modelled(link(linker, rings, library, work / "multipliers-a72"))
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench-multipliers: {error.cmd[0] if isinstance(error.cmd, list) else error.cmd} failed")
    except (MeterError, OSError) as error:
        sys.exit(f"bench-multipliers: {error}")
    print_table(columns)


if __name__ == "__main__":
    main()
