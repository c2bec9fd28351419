"""Copies of a ring's source for one back end, with lines added after its vector header.

Such a copy defines the same symbols as the original, so a program that links it does not take the library's.
"""

import re

from support import BUILD, NATIVE, ROOT, Target
from support.builds import fingerprint, locked

PORTABLE = Target(NATIVE, "portable")
VECTOR_HEADER = re.compile(r'^#include "arch/\w+/v(?:16|32)\.h"\n', re.MULTILINE)


def instruction_set(target):
    return target.backend.removesuffix("-sha3")


def variant(ring, target, *lines, under="ring"):
    original = (ROOT / "src" / under / ring / f"{instruction_set(target)}.c").read_text()
    text, found = VECTOR_HEADER.subn(lambda match: match[0] + "\n".join(lines) + "\n", original)
    assert found == 1, f"{ring} does not include one vector header for {target}"
    path = BUILD / "variants" / f"{ring.replace('/', '-')}-{fingerprint(text)}.c"
    with locked(path):
        if not path.exists():
            path.write_text(text)
    return path


def redefine(name, parameters, body):
    """Lines that replace a primitive. `body` may use the old one, unless that was a macro."""
    return f"#undef {name}\n#define {name}({parameters}) {body}"
