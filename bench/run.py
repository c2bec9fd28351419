#!/usr/bin/env python3
"""Races cyclotome against its peers, once for each vector back end of this CPU. See README.md."""

from __future__ import annotations

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import peers

ROOT = peers.BENCH.parent
BACKENDS = ["portable", "avx2", "avx512", "neon", "neon-sha3"]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("schemes", nargs="*", metavar="SCHEME", help="part of a name, such as kem-768 or dsa (default: all)")
    add("--backend", action="append", choices=BACKENDS, help="race only this back end; may be repeated")
    add("--peer", action="append", choices=peers.PEERS, help="race only this peer; may be repeated")
    add("--no-peers", action="store_true", help="race no peer")
    add("--quick", action="store_true", help="fewer rounds on the same inputs")
    add("--markdown", action="store_true", help="print the tables as Markdown")
    add("--library", type=Path, default=ROOT / "build", metavar="DIR", help="the CMake build to time")
    add("--baseline", type=Path, action="append", metavar="DIR", help="another build of it; may be repeated")
    add("--work", type=Path, default=ROOT / "build" / "bench", metavar="DIR", help="where peers are built")
    add("--no-build", action="store_true", help="use the race program and the peers as they are")
    return parser.parse_args()


def shared_library(directory: Path) -> Path:
    library = directory.resolve() / f"libcyclotome{peers.SUFFIX}"
    if not library.exists():
        sys.exit(f"bench: {library} does not exist; build it with make")
    return library


def backend_in_use(library: Path, wanted: str) -> str:
    """Asks a fresh process, since the library chooses once."""
    script = (
        "import ctypes, os, sys; os.environ['CYCLOTOME_BACKEND'] = sys.argv[2];"
        "ask = ctypes.CDLL(sys.argv[1]).cyclotome_backend;"
        "ask.restype = ctypes.c_char_p; print(ask().decode())"
    )
    return peers.output(sys.executable, "-c", script, library, wanted).strip()


def choose_backends(library: Path, wanted: list[str] | None) -> list[str]:
    best = backend_in_use(library, "")
    for backend in wanted or []:
        if backend_in_use(library, backend) != backend:
            sys.exit(f"bench: this CPU cannot run the {backend} back end; its best is {best}")
    if not wanted and best == "avx2":
        print("The avx512 race is skipped: this CPU cannot run that back end.\n")
    return wanted or (["avx512", "avx2"] if best == "avx512" else [best])


def build_keccak(library: Path) -> Path:
    shim = library.with_name(f"librace_keccak{peers.SUFFIX}")
    includes = [f"-I{ROOT / 'include'}", f"-I{ROOT / 'src'}"]
    sources = [peers.BENCH / "keccak.c", library.with_suffix(".a")]
    subprocess.run(["cc", "-O2", "-fPIC", "-shared", *includes, *map(str, sources), f"-o{shim}"], check=True)
    return shim


def cpu_name() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    found = re.search(r"^model name\s*: (.*)", cpuinfo.read_text() if cpuinfo.exists() else "", re.MULTILINE)
    return found[1] if found else platform.machine()


def main() -> int:
    arguments = parse_arguments()
    if not shutil.which("cargo"):
        sys.exit("bench: cargo is missing; the peers come from crates.io and need Rust 1.94 or later")
    library = shared_library(arguments.library)
    builder = peers.Builder(arguments.work.resolve(), rebuild=not arguments.no_build)
    backends = choose_backends(library, arguments.backend)

    command: list[str | Path] = [builder.race_program(), library, "--keccak", build_keccak(library)]
    for baseline in arguments.baseline or []:
        command += ["--baseline", shared_library(baseline)]
    command += [word for scheme in arguments.schemes for word in ("--scheme", scheme)]
    command += [f"--{flag}" for flag in ("quick", "markdown") if getattr(arguments, flag)]

    status = 0
    for backend in backends:
        lineup = builder.lineup(backend, [] if arguments.no_peers else arguments.peer or peers.PEERS)
        print(f"## {backend} on {cpu_name()}\n\n" + "\n".join(lineup.notes) + "\n", flush=True)
        rivals = [word for path in lineup.libraries for word in ("--peer", path)]
        result = subprocess.call([*command, *rivals], env={**os.environ, "CYCLOTOME_BACKEND": backend})
        if result < 0:
            print(f"bench: the {backend} race died of signal {-result}", file=sys.stderr)
        status = max(status, 1 if result < 0 else result)
    return status


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"bench: {error}")
