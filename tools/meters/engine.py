"""What the Cortex-M and AVR meters share: their C engines and the results that those write."""

import hashlib
import os
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .program import MeterError, Program

FAILURE = 125  # the exit status when a program cannot be measured
HERE = Path(__file__).resolve().parent
CACHE = HERE.parent.parent / "build" / "meters"
TRACE_MARKERS = ("trace_record", "trace_compare", "trace_stop", "cy_declassify")  # as in trace.h


@dataclass
class Cost:
    """One call with its callees, or a function's own share of all measured calls (which has no stack)."""

    function: str
    cycles: int = 0
    instructions: int = 0
    stack: int = 0
    variable_time: int = 0  # divides, and long multiplies on the M3


@dataclass
class Finding:
    """A difference between two traces."""

    kind: str  # "branch", "address", "operand", "time" or "residue"
    trace: int  # counted from 0 over the program's calls to trace_variants
    where: str


@dataclass
class Measurement:
    status: int
    output: str
    calls: list[Cost] = field(default_factory=list)  # in the order of their returns
    profile: list[Cost] = field(default_factory=list)  # the costliest first
    comparisons: int = 0  # traces that were compared to their end
    findings: list[Finding] = field(default_factory=list)


def run_tool(command: Sequence[str | Path]) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise MeterError(f"{command[0]} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def build_engine(sources: Sequence[str], options: Sequence[str]) -> Path:
    """Compiles sources, named from this folder, unless that was done before."""
    paths = [HERE / source for source in sources]
    inputs = b"".join(path.read_bytes() for path in [*paths, *sorted(HERE.rglob("*.h"))])
    engine = CACHE / hashlib.sha256(inputs + repr(options).encode()).hexdigest()[:16]
    if not engine.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        partial = engine.with_suffix(f".{os.getpid()}")
        run_tool(
            [
                "cc",
                "-O2",
                "-flto",
                "-Wall",
                "-Wextra",
                "-Wconversion",
                "-Wshadow",
                *paths,
                *options,
                "-o",
                partial,
            ]
        )
        partial.replace(engine)
    return engine


def trace_markers(program: Program, trace: bool) -> list[int]:
    """The markers' addresses, with 0 for those that are absent or not wanted."""
    if trace:
        program.addresses_of(TRACE_MARKERS[0])
    return [min(program.symbols.get(name, {0})) if trace else 0 for name in TRACE_MARKERS]


def read_results(text: str, program: Program, names: Sequence[str], status: int, output: str) -> Measurement:
    found = Measurement(status, output)
    shares: dict[str, list[list[int]]] = defaultdict(list)
    for line in text.splitlines():
        kind, *fields = line.split()
        key, *numbers = map(int, fields)
        if kind == "call":
            found.calls.append(Cost(names[key], *numbers))
        elif kind == "tally":
            shares[program.function_at(key)].append(numbers)
        elif kind == "compared":
            found.comparisons += 1
        elif kind == "residue":
            where = f"{numbers[0]} bytes, from {numbers[1]} to {numbers[2]} below the caller"
            found.findings.append(Finding(kind, key, where))
        else:
            found.findings.append(Finding(kind, key, f"{program.function_at(numbers[0])} ({numbers[0]:#x})"))
    for name, rows in shares.items():
        instructions, cycles, variable_time = map(sum, zip(*rows, strict=True))
        found.profile.append(Cost(name, cycles, instructions, 0, variable_time))
    found.profile.sort(key=lambda share: -share.cycles)
    if missing := [name for name in names if all(call.function != name for call in found.calls)]:
        raise MeterError(f"no completed call to {', '.join(missing)} (exit status {status})\n{output}")
    return found


def run_emulator(command: Sequence[str | Path], timeout: int) -> tuple[int, str]:
    """The exit status and the output. Failures of the emulator itself are raised."""
    try:
        done = subprocess.run(
            command,
            cwd=HERE.parent.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise MeterError(f"the program did not exit within {timeout} s") from None
    output = done.stdout.decode(errors="replace")
    if done.returncode < 0 or done.returncode == FAILURE:
        raise MeterError(f"the emulator stopped:\n{output}")
    return done.returncode, output
