"""Warnings from gcc and clang, clang-tidy and clang-format.

Headers and templates are checked through the files that include them. A file is compiled for the machines
that its path names, or else for the host, and a library file for all of them. A comment such as
    /* lint: cortex-m4 avr -DBOARD=1 */
chooses machines and adds flags; `format-only` is for a file whose headers only another build can supply.
"""

import functools
import hashlib
import re
import shutil
import subprocess
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from tools.lint import includes
from tools.lint.job import ROOT, Job, MissingToolError, command_job, complaints, project_files

SUFFIXES = (".c", ".h", ".inc")
WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Wvla", "-Werror")
FORMATTER = "clang-format-22"
ASSEMBLER_DIRECTIVE = re.compile(r"^\s*\.(macro|endm)\b(?! *=)", re.M)
OUTSIDE_HEADER = re.compile(r"fatal error: '?((?:openssl|simavr|simde|unicorn|valgrind)/\S+\.h|Python\.h)")
PASSED = ROOT / "build" / "lint"


@dataclass(frozen=True)
class Machine:
    gcc: str
    triple: str
    flags: tuple[str, ...]
    path_words: str  # a regular expression for the paths of files that are for this machine alone
    gcc_flags: tuple[str, ...] = ()


def cortex(cpu: str, path_words: str, float_abi: str) -> Machine:
    flags = ("-std=c11", f"-mcpu={cpu}", "-mthumb", f"-mfloat-abi={float_abi}")
    return Machine("arm-none-eabi-gcc", "arm-none-eabi", flags, path_words)


MACHINES = {
    "host": Machine("gcc", "", ("-std=c11",), "avx|x86"),
    "small": Machine("gcc", "", ("-std=c11", "-DCY_SMALL_STACK"), "small"),
    "aarch64": Machine("aarch64-linux-gnu-gcc", "aarch64-linux-gnu", ("-std=c11",), "neon|aarch64|a72"),
    "cortex-m3": cortex("cortex-m3", "cortex.?m|mps2", "soft"),
    "cortex-m4": cortex("cortex-m4", "cortex.?m|mps2", "hard"),
    "cortex-m55": cortex("cortex-m55", "helium", "hard"),
    "avr": Machine(
        "avr-gcc",
        "avr",
        ("-std=gnu11", "-mmcu=atmega1284p"),
        r"(?<!sim)avr|atmega",
        ("-Waddr-space-convert",),
    ),
}
EVERYWHERE = [name for name in MACHINES if name != "cortex-m55"]  # which is the M4, but for Helium's files


def directive(path: Path) -> list[str]:
    found = re.search(r"/\* lint: (.*?) \*/", (ROOT / path).read_text())
    return found[1].split() if found else []


def machines_named(path: Path) -> list[str]:
    chosen = [word for word in directive(path) if word in MACHINES]
    return chosen or [name for name, machine in MACHINES.items() if re.search(machine.path_words, str(path))]


def wants_tidy(path: Path, name: str) -> bool:
    """A portable file is tidied once, and again for each machine whose own headers it may include."""
    if name in (machines_named(path) or ["host"]):
        return True
    return any(re.search(MACHINES[name].path_words, str(other)) for other in includes.closure(path))


@functools.cache
def libc_headers(gcc: str) -> list[str]:
    """Where a cross gcc finds its C library, which clang must be told."""
    listing = subprocess.run([gcc, "-xc", "-E", "-v", "-"], input="", capture_output=True, text=True).stderr
    directories = [Path(line.strip()) for line in listing.splitlines() if line.startswith(" /")]
    return [f"-isystem{path}" for path in directories if (path / "string.h").exists()][:1]


def compile_and_tidy(path: Path, name: str) -> str:
    machine = MACHINES[name]
    flags = [*machine.flags, "-O2", *WARNINGS, *(f"-I{directory}" for directory in includes.SEARCH_PATH)]
    flags += ["-I.", *(word for word in directive(path) if word.startswith("-"))]
    if path.parts[:2] == ("bindings", "python"):
        flags.append(f"-isystem{sysconfig.get_path('include')}")
    found = complaints(machine.gcc, *flags, *machine.gcc_flags, "-fsyntax-only", path)
    if missing := OUTSIDE_HEADER.search(found):
        raise MissingToolError(f"the package with {missing[1]} is not installed")
    if found or not wants_tidy(path, name):
        return found
    if machine.triple:
        flags += [f"--target={machine.triple}", *libc_headers(machine.gcc)]
    return complaints("clang-tidy-22", "--quiet", f"--config-file={ROOT}/.clang-tidy", path, "--", *flags)


def check(path: Path, name: str) -> str:
    """Remembers a pass for as long as nothing that it rests on changes."""
    inputs = [*sorted(includes.closure(path)), Path(".clang-tidy"), Path(__file__)]
    key = hashlib.sha256(repr((name, path, [(ROOT / file).read_bytes() for file in inputs])).encode())
    mark = PASSED / key.hexdigest()
    if mark.exists() and shutil.which(MACHINES[name].gcc):
        return ""
    found = compile_and_tidy(path, name)
    if not found:
        PASSED.mkdir(parents=True, exist_ok=True)
        mark.touch()
    return found


def c_files(files: list[Path]) -> list[Path]:
    """Leaves out the headers that hold assembly."""
    candidates = [path for path in files if path.suffix in SUFFIXES]
    return [path for path in candidates if not ASSEMBLER_DIRECTIVE.search((ROOT / path).read_text())]


def jobs(files: list[Path]) -> list[Job]:
    chosen = c_files(files)
    if not chosen:
        return []
    found = [
        command_job("clang-format", FORMATTER, "--dry-run", "-Werror", *chosen),
        Job("layering", lambda: includes.check_layering(chosen)),
    ]
    units = [path for path in chosen if path.suffix == ".c"]
    others = [path for path in project_files(Path()) if path.suffix == ".c"]
    for header in chosen:
        if not any(header in includes.closure(unit) for unit in units):
            units += [unit for unit in others if header in includes.closure(unit)][:3]
    for unit in units:
        if "format-only" not in directive(unit):
            names = machines_named(unit) or (EVERYWHERE if unit.parts[0] == "src" else ["host"])
            found += [Job(f"{unit} for {name}", functools.partial(check, unit, name)) for name in names]
    return found


def formatters(files: list[Path]) -> list[Job]:
    chosen = c_files(files)
    return [command_job("clang-format", FORMATTER, "-i", *chosen)] if chosen else []
