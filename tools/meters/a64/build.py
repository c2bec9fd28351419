"""Builds static programs with the library, for the meter to run. Only what has changed is compiled again."""

import functools
import hashlib
import shlex
from collections.abc import Sequence
from pathlib import Path

from ..engine import run_tool

ROOT = Path(__file__).resolve().parents[3]
FLAGS = ["-O3", "-mcpu=cortex-a72", "-ffunction-sections", "-fdata-sections"]
INCLUDES = [f"-I{ROOT}/include", f"-I{ROOT}/src"]


def is_current(target: Path) -> bool:
    rule = target.with_suffix(".d")
    if not (target.exists() and rule.exists()):
        return False
    inputs = [ROOT / name for name in shlex.split(rule.read_text().replace("\\\n", " "))[1:]]
    return all(path.exists() and path.stat().st_mtime < target.stat().st_mtime for path in inputs)


class Toolchain:
    """`cc` is a clang or a cross gcc, with any flags; None is Debian's gcc. Failures raise MeterError."""

    def __init__(self, cc: str | None, work: Path) -> None:
        command = shlex.split(cc or "aarch64-linux-gnu-gcc")
        name = Path(command[0]).name
        self.command = [command[0], *["--target=aarch64-linux-gnu"] * ("clang" in name), *FLAGS, *command[1:]]
        self.work = work.resolve() / name
        self.work.mkdir(parents=True, exist_ok=True)

    def compile(self, source: Path, flags: Sequence[str]) -> Path:
        command = [*self.command, *flags, "-c", str(source)]
        target = self.work / f"{source.stem}-{hashlib.sha256(repr(command).encode()).hexdigest()[:12]}.o"
        if not is_current(target):
            run_tool([*command, "-MMD", "-o", target])
        return target

    @functools.cached_property
    def library(self) -> Path:
        """Without the planner, which is slow to compile."""
        names = [name for name in (ROOT / "sources.txt").read_text().split() if "/plan/" not in name]
        objects = [self.compile(ROOT / name, INCLUDES) for name in names]
        archive = self.work / "libcyclotome.a"
        archive.unlink(missing_ok=True)
        run_tool(["aarch64-linux-gnu-ar", "qcsD", archive, *objects])
        return archive

    def link(self, name: str, sources: Sequence[Path], flags: Sequence[str] = ()) -> Path:
        """One of `sources` may stand in for a file of the library."""
        objects = [self.compile(source, [*flags, *INCLUDES]) for source in sources]
        program = self.work / name
        run_tool([*self.command, "-static", "-Wl,--gc-sections", *objects, self.library, "-o", program])
        return program
