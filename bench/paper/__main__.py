"""Prints each paper's main table from this library's code, and which of its conclusions hold there."""

import argparse
import sys
from pathlib import Path

from tools.meters.firmware import ROOT
from tools.meters.program import MeterError

from . import report
from .lab import Lab
from .papers import PAPERS


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.paper", description=__doc__)
    parser.add_argument("papers", nargs="*", help=f"some of {', '.join(PAPERS)}; all by default")
    parser.add_argument("--cc", help="the compiler for Arm, such as clang-22; gcc by default")
    parser.add_argument(
        "--long", action="store_true", help="add the private exponentiations: 7 billion cycles"
    )
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench-a72", help="where to build")
    options = parser.parse_args()
    if unknown := set(options.papers) - set(PAPERS):
        parser.error(f"no paper is called {' or '.join(sorted(unknown))}")
    print("None of our figures is from hardware: Arm cycles are modelled, and AVR cycles simulated.")
    print("Each verdict compares our figures with each other, never with a paper's.")
    lab = Lab(options.cc, options.work, options.long)
    for name in options.papers or PAPERS:
        print(f"measuring {name}", file=sys.stderr)
        try:
            measured = PAPERS[name].measured(lab)
        except (MeterError, OSError) as error:
            sys.exit(f"paper: {error}")
        print("\n".join(report.lines(PAPERS[name], measured)), flush=True)


if __name__ == "__main__":
    main()
