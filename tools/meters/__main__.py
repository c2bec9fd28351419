"""Links C and assembly files with the library for a board, and runs them in an emulator.

run    under QEMU with alignment traps on, or in simavr with the chip's 16 KiB
meter  prints the cycles and peak stack of each call to the functions named
trace  compares the runs of trace_variants (boards/trace.h); exit status 1 if they differ

A single .elf file is taken as already linked. The exit status is the program's, or else 125.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from .engine import FAILURE, Measurement
from .firmware import BOARDS, Firmware, link
from .program import MeterError


def report(found: Measurement, profile: bool) -> None:
    print(found.output, end="")
    for call in found.calls:
        figures = f"cycles={call.cycles} instructions={call.instructions} stack={call.stack}"
        print(f"call {call.function} {figures} variable_time={call.variable_time}")
    for share in found.profile:
        if profile or share.variable_time:
            figures = f"cycles={share.cycles} instructions={share.instructions}"
            print(f"inside {share.function} {figures} variable_time={share.variable_time}")
    for finding in found.findings:
        print(f"trace {finding.trace} differs in {finding.kind}: {finding.where}")


def execute(options: argparse.Namespace, folder: Path) -> int:
    sources = [path.resolve() for path in options.sources]
    if sources[0].suffix == ".elf":
        firmware = Firmware(options.board, sources[0])
    else:
        flags = [*(f"-D{macro}" for macro in options.define), *options.flag]
        elf = options.output or folder / "program.elf"
        firmware = link(options.board, sources, elf, flags, declassify=options.action == "trace")
    if options.action == "run":
        found = firmware.run()
    else:
        found = firmware.meter(*options.functions, trace=options.action == "trace")
    report(found, options.profile)
    if options.action == "trace":
        print(f"{found.comparisons} traces compared to their end")
        return found.status or int(bool(found.findings) or not found.comparisons)
    return found.status


def main() -> int:
    parser = argparse.ArgumentParser(
        "python -m tools.meters", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("action", choices=("run", "meter", "trace"))
    parser.add_argument("board", choices=BOARDS)
    parser.add_argument("sources", type=Path, nargs="+", metavar="FILE")
    parser.add_argument("-f", "--functions", nargs="+", default=[], metavar="NAME", help="what to measure")
    parser.add_argument("-p", "--profile", action="store_true", help="list each function's own share")
    parser.add_argument("-D", "--define", action="append", default=[], metavar="MACRO")
    parser.add_argument("--flag", action="append", default=[], help="for the compiler, as --flag=-O3")
    parser.add_argument("-o", "--output", type=Path, metavar="ELF", help="keep the linked program")
    try:
        with tempfile.TemporaryDirectory() as folder:
            return execute(parser.parse_args(), Path(folder))
    except (MeterError, OSError) as error:
        print(f"meters: {error}", file=sys.stderr)
        return FAILURE


if __name__ == "__main__":
    sys.exit(main())
