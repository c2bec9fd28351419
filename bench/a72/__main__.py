"""Prints modelled Cortex-A72 cycles of this library beside its peers and its targets."""

import argparse
import io
import shlex
import statistics
import subprocess
import sys
from pathlib import Path

from tools.meters.a64.build import FLAGS, build_library
from tools.meters.a64.emulator import Program
from tools.meters.a64.pipeline import measure
from tools.meters.program import MeterError

from .contenders import NATIVE, OURS, PAPER, ROOT, Contender, ours, peers
from .goals import GOALS, MEAN_SPEEDUP

Figures = dict[tuple[str, str, str], int]  # by contender, scheme and operation


def link(compiler: list[str], work: Path, contender: Contender) -> Path:
    path = work / f"{contender.scheme}-{next(iter(contender.functions))}-{contender.name}".replace(" ", "-")
    options = [*contender.flags, "-w", "-static", "-Wl,--gc-sections"]
    subprocess.run([*compiler, *options, *contender.sources, "-o", path], check=True)
    return path


def race(programs: list[tuple[Contender, Path]]) -> Figures:
    figures: Figures = {}
    checksums: dict[str, bytes] = {}
    for each, path in programs:
        print(f"timing {path.name}", file=sys.stderr)
        output = io.BytesIO()
        calls = Program(path, output).run(list(each.functions.values()))
        if output.getvalue() and checksums.setdefault(each.scheme, output.getvalue()) != output.getvalue():
            raise MeterError(f"{each.name} and {OURS} give different outputs for {each.scheme}")
        for operation, function in each.functions.items():
            cycles = [cost.cycles for cost in measure(calls[function])]
            typical = statistics.mean(cycles) if operation == "sign" else statistics.median_low(cycles)
            figures[each.name, each.scheme, operation] = round(typical)
    return figures


def verdict(speedup: float, wanted: float) -> str:
    return f"{speedup:.2f}x, target {wanted:.2f}x: {'met' if speedup >= wanted else 'MISSED'}"


def print_table(figures: Figures) -> None:
    row = "{:33} {:>9} {:>9} {:>9} {:>9} {:20} {}".format
    print(row("modelled Cortex-A72 cycles", OURS, NATIVE, PAPER, "to beat", "", "").rstrip())
    kem_speedups = []
    for (scheme, operation), goal in GOALS.items():
        mine, native, paper = (figures.get((name, scheme, operation)) for name in (OURS, NATIVE, PAPER))
        if not mine:
            continue
        rival = goal.cycles or paper
        cells = [f"{cycles:,}" if cycles else "-" for cycles in (mine, native, paper, rival)]
        outcome = verdict(rival / mine, goal.speedup) if rival else "not compared"
        print(row(f"{scheme} {operation}", *cells, f"({goal.source})", outcome))
        if rival and scheme == "ML-KEM-768" and operation in ("keygen", "encaps", "decaps"):
            kem_speedups.append(rival / mine)
    if kem_speedups:
        print("ML-KEM-768, geometric mean:", verdict(statistics.geometric_mean(kem_speedups), MEAN_SPEEDUP))
    print("Nothing here ran on Arm hardware. Signing is a mean over equal attempts; the rest are medians.")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.a72", description=__doc__)
    parser.add_argument("schemes", nargs="*", help="parts of the names of the schemes to run; all by default")
    parser.add_argument("--cc", default="aarch64-linux-gnu-gcc", help="the compiler of every contender")
    parser.add_argument("--no-peers", action="store_true", help="leave out the peers, which need cargo")
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench-a72", help="where to build")
    options = parser.parse_args()
    compiler, work = [*shlex.split(options.cc), *FLAGS], options.work.resolve()
    try:
        work.mkdir(parents=True, exist_ok=True)
        contenders = ours(build_library(compiler, work)) + ([] if options.no_peers else peers(work / "peers"))
        parts = [part.lower() for part in options.schemes] or [""]
        chosen = [each for each in contenders if any(part in each.scheme.lower() for part in parts)]
        if not chosen:
            parser.error(f"no scheme is called {' or '.join(options.schemes)}")
        print_table(race([(each, link(compiler, work, each)) for each in chosen]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench-a72: {error.cmd[0]} failed")
    except (MeterError, OSError) as error:
        sys.exit(f"bench-a72: {error}")


if __name__ == "__main__":
    main()
