"""A target is a configuration and one of its back ends.

Every tests/*/targets.py lists some in TARGETS. The `target` fixture and the C tests run on all of them.
"""

import functools
import importlib
import platform
import re
from dataclasses import dataclass
from pathlib import Path

from support.builds import NATIVE, Config, program
from support.tools import ROOT, require, run, skip_for_cpu

# What each back end needs, as Linux names it: a second opinion on the library's own detection.
CPU_FLAGS = {
    "portable": "",
    "avx2": "avx2 bmi1 bmi2 popcnt",
    "avx512": "avx2 bmi1 bmi2 popcnt avx512f avx512vl avx512bw avx512dq",
    "neon": "",
    "neon-sha3": "sha3",
}
IS_X86 = platform.machine() == "x86_64"
HOST_BACKENDS = {
    "x86_64": ("portable", "avx2", "avx512"),
    "aarch64": ("portable", "neon", "neon-sha3"),
    "arm64": ("portable", "neon"),
}.get(platform.machine(), ("portable",))


@functools.cache
def cpu_runs(backend):
    info = Path("/proc/cpuinfo")
    return set(CPU_FLAGS[backend].split()) <= set(info.read_text().split() if info.exists() else ())


def idle_code():
    """For `borrows`: there is no point in compiling again the files that this CPU never runs."""
    idle = ["cortex_m|helium|avr", "neon|aarch64|armv8" if IS_X86 else "avx2|x86"]
    return (("|".join(idle if cpu_runs("avx512") else [*idle, "avx512|ifma"]), NATIVE),)


@dataclass(frozen=True)
class Target:
    config: Config
    backend: str
    slow: bool = False  # emulated or instrumented: long tests do fewer rounds
    long_in: tuple[str, ...] = ()  # folders or files of tests in which it is left out of `make test`

    def __str__(self):
        return f"{self.config.name}-{self.backend}"

    def require(self):
        """Skips unless this machine can run the target."""
        if self.config.runner:
            require(self.config.runner[0])
        emulated = re.search("qemu|EMULATION", str((self.config.runner, self.config.defines)))
        if not emulated and not cpu_runs(self.backend):
            skip_for_cpu(f"the {self.backend} back end, which is tested by emulation alone")

    @property
    def env(self):
        return {"CYCLOTOME_BACKEND": self.backend} | ({"CYCLOTOME_TEST_SLOW": "1"} if self.slow else {})

    def build(self, *sources, **options):
        self.require()
        return program(self.config, *sources, **options)

    def run(self, executable, *arguments, env=None, **options):
        return run([*self.config.runner, executable, *arguments], env=self.env | (env or {}), **options)

    def check(self, *sources, only=(), **options):
        """Builds and runs a test written on check.h, and proves that this back end ran it."""
        output = self.run(self.build(*sources, **options), *only).stdout
        assert output.startswith(f"back end {self.backend},"), output
        return output


@functools.cache
def all_targets():
    areas = sorted(path.parent.name for path in ROOT.glob("tests/*/targets.py"))
    modules = [importlib.import_module(f"{area}.targets") for area in areas]
    return [target for module in modules for target in getattr(module, "TARGETS", ())]


TARGETS = [Target(NATIVE, backend) for backend in HOST_BACKENDS]
