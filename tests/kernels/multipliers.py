"""The multipliers of a ring, and the library with one of them forced (src/ring/multipliers.h)."""

import re

from caller.library import Library
from support import ROOT
from support.builds import compile_object


def multipliers(ring):
    header = (ROOT / "src" / "ring" / ring / "ring.h").read_text().replace("\\\n", " ")
    return re.findall(r"X\((\w+)\)", re.search(r"#define CY_\w+_MULTIPLIERS\(X\)(.*)", header)[1])


def forced(target, ring, multiplier):
    """A Library, to be entered with `with`."""
    target.require()
    choice = compile_object(target.config, f"src/ring/{ring}/choice.c", (f"-DCY_MULTIPLIER={multiplier}",))
    return Library(target, [choice])
