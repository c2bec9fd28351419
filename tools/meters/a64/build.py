"""Compiles the library as one object, for programs that the meter runs."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
FLAGS = ["-O3", "-mcpu=cortex-a72", "-ffunction-sections", "-fdata-sections"]


def build_library(compiler: list[str], work: Path) -> Path:
    objects = []
    for source in (ROOT / "sources.txt").read_text().split():
        objects.append(work / f"{source.replace('/', '-')}.o")
        subprocess.run(
            [*compiler, "-Iinclude", "-Isrc", "-c", source, "-o", objects[-1]], cwd=ROOT, check=True
        )
    library = work / "cyclotome.o"
    subprocess.run([*compiler, "-r", "-nostdlib", *objects, "-o", library], check=True)
    return library
