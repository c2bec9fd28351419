"""Benchmarks of the installed Python package, as Markdown. A missed target is a result, not a failure."""

import argparse
from collections.abc import Callable
from pathlib import Path

import cyclotome

from . import keys, rings, scaling

PARTS: dict[str, Callable[[], None]] = {
    "flint": rings.named,
    "random": rings.random_rings,
    "overhead": rings.overhead,
    "scaling": lambda: scaling.scaling(Path("build/scaling.svg")),
    "keys": keys.against_cryptography,
    "batch": keys.batches,
    "threads": keys.threads,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
print(f"cyclotome {cyclotome.__version__} on {cyclotome.backend()}")
for part in arguments.parts or PARTS:
    PARTS[part]()
