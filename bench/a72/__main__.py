"""Prints modelled Cortex-A72 cycles of this library beside its peers and its targets."""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

from tools.meters.a64.build import Toolchain
from tools.meters.program import MeterError

from . import ours, peers
from .contender import NATIVE, OURS, PAPER, ROOT, Contender
from .goals import GOALS, MEAN_SPEEDUP

Figures = dict[tuple[str, str, str], int]  # by contender, scheme and operation


def race(toolchain: Toolchain, contenders: list[Contender]) -> Figures:
    figures: Figures = {}
    checksums: dict[str, str] = {}
    for each in contenders:
        print(f"timing {each.scheme} by {each.name}: {', '.join(each.functions)}", file=sys.stderr)
        checksum, cycles = each.measure(toolchain)
        if checksum and checksums.setdefault(each.scheme, checksum) != checksum:
            raise MeterError(f"{each.name} and {OURS} give different outputs for {each.scheme}")
        figures |= {(each.name, each.scheme, operation): value for operation, value in cycles.items()}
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
    parser.add_argument("--cc", help="the compiler of every contender, such as clang-22; gcc by default")
    parser.add_argument("--no-peers", action="store_true", help="leave out the peers, which need cargo")
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench-a72", help="where to build")
    options = parser.parse_args()
    try:
        contenders = ours.contenders()
        if not options.no_peers:
            contenders += peers.contenders(options.work.resolve() / "peers")
        parts = [part.lower() for part in options.schemes] or [""]
        chosen = [each for each in contenders if any(part in each.scheme.lower() for part in parts)]
        if not chosen:
            parser.error(f"no scheme is called {' or '.join(options.schemes)}")
        print_table(race(Toolchain(options.cc, options.work), chosen))
    except subprocess.CalledProcessError as error:
        sys.exit(f"bench-a72: {error.cmd[0]} failed")
    except (MeterError, OSError) as error:
        sys.exit(f"bench-a72: {error}")


if __name__ == "__main__":
    main()
