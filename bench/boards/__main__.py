"""Prints cycles, stack and flash on the emulated boards, beside their targets.

Cortex-M cycles are modelled; AVR cycles are simavr's. Stack and flash are in bytes.
"""

import argparse
import re
import sys

from tools.meters.program import MeterError

from .subjects import AVR, Row, measure
from .targets import FLASH_LIMITS, GOALS, Goal

SUBJECTS = {
    "cortex-m3": ["transforms", "ML-KEM-768", "Kyber768", "Dilithium3", "ML-DSA-65"],
    "cortex-m3-small": ["ML-KEM-768", "ML-DSA-65"],
    "cortex-m4": ["transforms", "ML-KEM-768", "ML-DSA-65"],
    "cortex-m4-small": ["ML-KEM-768", "ML-DSA-65"],
    "cortex-m55": ["transforms", "ML-KEM-768", "ML-DSA-65"],
    "atmega1284p": ["transforms", "ML-KEM-768", "ML-DSA-44", "ML-DSA-65", "ML-DSA-87"],
}
EVERY_SET = ["ML-KEM-512", "ML-KEM-768", "ML-KEM-1024", "ML-DSA-44", "ML-DSA-65", "ML-DSA-87"]
LINE = "  {:<40}{:>12}{:>8}{:>8}{:>12}{:>7}  {}"


def figure(value: int | None) -> str:
    return "" if value is None else f"{value:,}"


def describe(board: str, subject: str, row: Row) -> str:
    goal = GOALS.get((board, subject), {}).get(row.name, Goal())
    limits = [
        ("cycles", row.cycles, goal.cycles),
        ("stack", row.stack, goal.stack),
        ("flash", row.flash, FLASH_LIMITS.get((board, subject))),
    ]
    verdicts = [
        f"{what} {limit:,} {'met' if value <= limit else 'MISSED'}"
        for what, value, limit in limits
        if value and limit
    ]
    ratio = f"{goal.peer / row.cycles:.2f}x" if goal.peer and row.cycles else ""
    figures = map(figure, (row.cycles, row.stack, row.flash, goal.peer))
    lines = [LINE.format(row.name, *figures, ratio, ", ".join(verdicts)).rstrip()]
    total = sum(cycles for _, cycles in row.profile)
    lines += [
        f"      {name:<44}{own:>12,} {own / total:6.1%}" for name, own in row.profile if own > total / 1000
    ]
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser("python -m bench.boards", description=__doc__)
    parser.add_argument("only", nargs="?", default="", metavar="REGEX", help="such as 'm3 ML-KEM|transforms'")
    parser.add_argument("--cc", help="the compiler, such as clang-22, which leaves out AVR; gcc by default")
    parser.add_argument("--profile", action="store_true", help="list each function's own share")
    parser.add_argument("--every-set", action="store_true", help="add the sets that have no target")
    options = parser.parse_args()
    chosen = [
        (board, subject)
        for board, subjects in SUBJECTS.items()
        for subject in dict.fromkeys(subjects + EVERY_SET * options.every_set)
        if re.search(options.only, f"{board} {subject}", re.IGNORECASE) and not (options.cc and board == AVR)
    ]
    if not chosen:
        parser.error(f"{options.only!r} matches nothing; a subject is written as 'cortex-m4 ML-DSA-65'")
    print("Cortex-M cycles are modelled; AVR cycles are simavr's. Nothing here was timed on hardware.")
    print(LINE.format("", "cycles", "stack", "flash", "to beat", "speed", "targets"))
    for board, subject in chosen:
        print(board, subject, flush=True)
        try:
            rows = measure(board, subject, options.cc, options.profile)
        except (MeterError, OSError) as error:
            print(error, file=sys.stderr)
            return 1
        print("\n".join(describe(board, subject, row) for row in rows), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
