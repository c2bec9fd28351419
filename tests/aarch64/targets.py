"""AArch64 under emulation: a core with nothing past Armv8.0, and one with every extension."""

import sys

from support import ROOT, Config, Target

LIBC = ("/usr/aarch64-linux-gnu/lib/libc.a", "libc6-dev-arm64-cross")

A72 = Config(
    "aarch64-a72",
    "aarch64-linux-gnu-gcc",
    flags=("-O3", "-mbranch-protection=standard"),
    link_flags=("-static",),
    runner=("qemu-aarch64", "-cpu", "cortex-a72"),
    needs=(LIBC,),
)
# The architecture's own algorithm for signing pointers is very slow to emulate.
MAX = A72.but("aarch64-max", runner=("qemu-aarch64", "-cpu", "max,pauth-impdef=on"))
CLANG = MAX.but(
    "aarch64-clang",
    compiler="clang-22",
    flags=("--target=aarch64-linux-gnu", *MAX.flags),
    borrows=(("^src/plan/", A72),),
    long=True,
)

NEON = Target(A72, "neon", slow=True)
NEON_SHA3 = Target(MAX, "neon-sha3", slow=True, long_in=("tests/api", "tests/keyfile", "tests/plan"))
TARGETS = [NEON, NEON_SHA3]


class Tracked(Target):
    def require(self):
        """The tracker is an emulator, so any host will do."""


def tracked(config, backend, *log):
    """The target on which taint.py follows secrets, as valgrind does on those of ct/checkers.py."""
    runner = (sys.executable, str(ROOT / "tests/aarch64/taint.py"), backend, *map(str, log))
    defines = (*config.defines, "CY_CT_CHECK")
    checked = config.but(f"{config.name}-tracked", defines=defines, runner=runner, borrows=())
    return Tracked(checked, backend, slow=True)


TRACKED = tracked(A72, "neon")
