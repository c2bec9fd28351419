"""The include graph, and the rule that includes under src/ point one way."""

import functools
import re
from pathlib import Path

from tools.lint.job import ROOT

SEARCH_PATH = ("include", "src", "tests", "boards")

# From the bottom up. A layer may include itself and those before it.
LAYERS = ("base", "arch", "algo", "hash", "bignum", "ring", "plan", "scheme", "registry", "keyfile")

INSTRUCTION_SET = re.compile(
    r"^\s*#\s*(?:if|elif).*\b(CY_X86_64|CY_AARCH64|CY_CORTEX_M|CY_AVR|__x86_64__|__aarch64__|__AVX|__ARM)",
    re.M,
)


@functools.cache
def includes(path: Path) -> list[Path]:
    """The project's files that `path` names in an #include, or in a macro meant for one."""
    pattern = r'^\s*#\s*(?:include|define\s+\w+)\s*["<]([\w./-]+\.(?:h|inc|c))[">]'
    found = []
    for name in re.findall(pattern, (ROOT / path).read_text(), re.M):
        candidates = [ROOT / directory / name for directory in (path.parent, *SEARCH_PATH, ".")]
        found += [file.resolve().relative_to(ROOT) for file in candidates if file.is_file()][:1]
    return found


def closure(path: Path) -> set[Path]:
    reached, waiting = {path}, [path]
    while waiting:
        fresh = set(includes(waiting.pop())) - reached
        reached |= fresh
        waiting += fresh
    return reached


def layer(path: Path) -> str:
    return re.split(r"[._]", path.parts[1])[0]


def layering_faults(path: Path, included: list[Path], text: str) -> list[str]:
    """What is wrong with a file under src/."""
    if layer(path) not in LAYERS:
        return [f"{path}: {layer(path)} is not one of the layers in tools/lint/includes.py"]
    allowed = LAYERS[: LAYERS.index(layer(path)) + 1]
    faults = [
        f"{path}: includes {other}, which is above it"
        for other in included
        if other.parts[0] != "include" and (other.parts[0] != "src" or layer(other) not in allowed)
    ]
    if layer(path) == "scheme":
        faults += [f"{path}: a scheme must not test {name}" for name in INSTRUCTION_SET.findall(text)]
    return faults


def check_layering(files: list[Path]) -> str:
    sources = [path for path in files if path.parts[0] == "src"]
    faults = (layering_faults(path, includes(path), (ROOT / path).read_text()) for path in sources)
    return "\n".join(fault for some in faults for fault in some)
