"""One run of one linter."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class MissingToolError(Exception):
    pass


@dataclass(frozen=True)
class Job:
    name: str
    run: Callable[[], str]  # returns the complaints, or nothing


def complaints(*command: str | Path, env: dict[str, str] | None = None) -> str:
    """Runs a tool in the project's root and returns what it printed if it failed."""
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    tool = shutil.which(command[0], path=search)
    if not tool:
        raise MissingToolError(f"{command[0]} is not installed")
    result = subprocess.run(
        [tool, *command[1:]], cwd=ROOT, env=os.environ | (env or {}), capture_output=True, text=True
    )
    return (result.stdout + result.stderr or f"{command[0]} failed") if result.returncode else ""


def command_job(name: str, *command: str | Path, env: dict[str, str] | None = None) -> Job:
    return Job(name, lambda: complaints(*command, env=env))


def project_files(*starts: Path) -> list[Path]:
    """The files under `starts`, relative to the root, without hidden or built ones."""
    found = [start for start in starts if (ROOT / start).is_file()]
    for start in starts:
        for directory, subdirectories, names in os.walk(ROOT / start):
            here = Path(directory)
            subdirectories[:] = [name for name in subdirectories if not is_built(here / name)]
            found += [here / name for name in names]
    return sorted({(ROOT / path).resolve().relative_to(ROOT) for path in found})


def is_built(directory: Path) -> bool:
    built = directory.name.startswith(".") or directory.name in ("build", "target", "__pycache__")
    return built or any((directory / mark).exists() for mark in ("CMakeCache.txt", "pyvenv.cfg"))
