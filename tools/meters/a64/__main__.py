"""Estimates Cortex-A72 cycles per call of functions in a static AArch64 Linux program.

The figures are modelled, not measured: docs/aarch64.md gives the method and its blind spots.
"""

import argparse
import signal
import sys
from collections import Counter
from pathlib import Path

from elftools.common.exceptions import ELFError

from ..program import MeterError
from .emulator import Program
from .pipeline import measure


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.meters.a64", description=__doc__)
    parser.add_argument("program", type=Path, help="static, unstripped, exits with status 0")
    parser.add_argument("functions", nargs="+", metavar="function", help="symbol to time")
    parser.add_argument("--profile", action="store_true", help="split the cycles by function")
    parser.add_argument("--pipes", action="store_true", help="show pipe loads, busiest first")
    options = parser.parse_args()
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        traces = Program(options.program).run(options.functions)
        if idle := [name for name, calls in traces.items() if not calls]:
            raise MeterError(f"never called (inlined?) or never returned: {' '.join(idle)}")
    except (MeterError, ELFError, OSError) as error:
        sys.exit(f"meters: {error}")
    width = max(map(len, ["function", *traces]))
    row = f"{{:{width}}} {{:>9}} {{:>12}} {{:>6}} {{:>9}} {{:>9}}".format
    print(row("function", "cycles", "instructions", "calls", "min", "max"))
    for name, calls in traces.items():
        costs = measure(calls)
        low, cost, high = costs[0], costs[(len(costs) - 1) // 2], costs[-1]
        print(row(name, cost.cycles, cost.instructions, len(costs), low.cycles, high.cycles))
        if options.pipes:
            loads = Counter(cost.pipes).most_common()
            print("  pipes:", ", ".join(f"{pipe} {n / cost.cycles:.0%}" for pipe, n in loads))
        if options.profile:
            for owner, cycles in cost.profile.most_common():
                print(f"  {cycles:9} {cycles / cost.cycles:6.1%}  {owner}")


if __name__ == "__main__":
    main()
