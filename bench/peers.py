"""Builds the race program and the peers' shared libraries with cargo."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

BENCH = Path(__file__).resolve().parent
SUFFIX = ".dylib" if sys.platform == "darwin" else ".so"
PEERS = ["aws-lc", "libcrux", "pqclean", "liboqs", "graviola"]
PICK_AVX512_AT_RUN_TIME = ["graviola"]


@dataclass
class Lineup:
    """The peers of one race, and what the reader must know about them."""

    libraries: list[Path] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def output(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def cpu_has_avx512() -> bool:
    return '"avx512f"' in output("rustc", "--print=cfg", "-Ctarget-cpu=native")


def c_compiler() -> str:
    """The peers are fastest under a recent clang."""
    found = (name for name in ("clang-22", "clang") if shutil.which(name))
    return os.environ.get("PEER_CC") or next(found, "cc")


def cargo_build(package: str, directory: Path) -> list[str | Path]:
    manifest = BENCH / "Cargo.toml"
    options = ["--release", "--locked", f"--manifest-path={manifest}", f"--target-dir={directory}"]
    return ["cargo", "build", *options, f"--package={package}"]


def best_flags(cpu: str, target: str) -> dict[str, str]:
    flags = {
        "CC": c_compiler(),
        "CFLAGS": f"-mcpu={cpu}" if target.startswith("aarch64") else f"-march={cpu}",
        "RUSTFLAGS": f'-C target-cpu={cpu} --cfg getrandom_backend="custom"',
        "AWS_LC_SYS_NO_JITTER_ENTROPY": "1",
    }
    # The bindgen of oqs-sys misreads its headers under libclang 22, so take the oldest one installed.
    libclang = sorted(Path("/usr/lib").glob("llvm-*/lib/libclang.so"))
    if libclang and "LIBCLANG_PATH" not in os.environ:
        flags["LIBCLANG_PATH"] = str(libclang[0].parent)
    return flags


def avx512_note(libraries: list[Path]) -> str:
    """Looks for the registers and the Keccak instructions that only AVX-512 has."""
    if not shutil.which("objdump"):
        return "objdump is missing, so the peers were not searched for AVX-512 instructions."
    evex = re.compile(r"%zmm|%k[0-7]\b|%[xy]mm(1[6-9]|[23]\d)|\bvpternlog|\bvpro[lr]")
    guilty = [library.name for library in libraries if evex.search(output("objdump", "-d", library))]
    if guilty:
        return f"AVX-512 instructions are in {', '.join(guilty)}, and may run."
    return "No peer's library holds an AVX-512 instruction."


@dataclass
class Builder:
    directory: Path
    rebuild: bool

    def race_program(self) -> Path:
        if self.rebuild:
            subprocess.run([*cargo_build("race", self.directory / "race"), "--quiet"], check=True)
        return self.directory / "race" / "release" / "race"

    def enter(self, lineup: Lineup, peer: str, cpu: str) -> None:
        """Adds a peer's library to `lineup`, or a note that says why it is absent."""
        target = output("rustc", "--print=host-tuple").strip()
        directory = self.directory / cpu
        library = directory / target / "release" / f"libpeer_{peer.replace('-', '_')}{SUFFIX}"
        if self.rebuild:
            if not library.exists():
                print(f"building {peer} for {cpu}, which takes a minute or two", file=sys.stderr)
            directory.mkdir(parents=True, exist_ok=True)
            log = directory / f"{peer}.log"
            # Naming the target keeps RUSTFLAGS away from build scripts and macros.
            command = [*cargo_build(f"peer-{peer}", directory), f"--target={target}"]
            environment = {**os.environ, **best_flags(cpu, target)}
            with log.open("w") as stream:
                if subprocess.call(command, env=environment, stdout=stream, stderr=stream) != 0:
                    lineup.notes.append(f"{peer} is ABSENT: it failed to build for {cpu}; see {log}.")
                    return
        if library.exists():
            lineup.libraries.append(library)
        else:
            lineup.notes.append(f"{peer} is ABSENT: it has not been built for {cpu}.")

    def lineup(self, backend: str, wanted: list[str]) -> Lineup:
        """The fair rivals of one back end."""
        hold_back = backend == "avx2" and cpu_has_avx512()
        cpu = "skylake" if hold_back else "native"
        rustc = output("rustc", "--version").split(" (")[0]
        lineup = Lineup(notes=[f"Peers are built for {cpu} by {c_compiler()} and {rustc}."])
        for peer in PEERS:
            if peer not in wanted:
                lineup.notes.append(f"{peer} is left out on request.")
            elif hold_back and peer in PICK_AVX512_AT_RUN_TIME:
                lineup.notes.append(f"{peer} is left out: it would pick AVX-512 at run time.")
            else:
                self.enter(lineup, peer, cpu)
        if hold_back:
            lineup.notes.append(avx512_note(lineup.libraries))
        if backend == "avx512" and "libcrux" in wanted:
            lineup.notes.append("libcrux#2 is built for skylake, where its lone Keccak is faster.")
            self.enter(lineup, "libcrux", "skylake")
        return lineup
