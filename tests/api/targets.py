"""The builds that every test runs on, besides the plain one."""

from support import NATIVE, Config, Target
from support.builds import CLANG, COUNTERS, ROLLED
from support.targets import HOST_BACKENDS, IS_X86, idle_code

SANITIZED = Config(
    "sanitized",
    CLANG,
    ("-O1", "-g1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", *ROLLED),
    borrows=idle_code(),
)
SMALL = NATIVE.but("small", defines=("CY_SMALL_STACK",))
# As a microcontroller builds it, with direct calls and no lanes.
PLAIN_C = SANITIZED.but("plain-c", defines=("CY_SMALL_STACK", "CY_PORTABLE"), borrows=(), long=True)
SIMDE = Config(
    "simde",
    CLANG,
    flags=("-O1", "-Wno-psabi", *ROLLED, *COUNTERS),
    defines=('CY_X86_EMULATION="api/x86_emulation.h"',),
    needs=(("/usr/include/simde/x86/avx512.h", "libsimde-dev"),),
    borrows=(("portable|^src/(keyfile|registry)/", NATIVE),),
)
OUTSIDE_VECTORS = ("tests/vectors/test_outside.py", "tests/vectors/test_outside_rsa.py")

TARGETS = [
    Target(SANITIZED, "portable", slow=True, long_in=("tests",)),
    *(Target(SANITIZED, backend, slow=True) for backend in HOST_BACKENDS if backend != "portable"),
    *(Target(SMALL, backend, slow=True) for backend in HOST_BACKENDS),
    Target(PLAIN_C, "portable", slow=True),
    *([Target(SIMDE, "avx512", slow=True, long_in=OUTSIDE_VECTORS)] if IS_X86 else []),
]
