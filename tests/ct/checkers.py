"""The builds whose constant time is checked. valgrind runs the very instructions, but not AVX-512;
MemorySanitizer follows clang's intermediate code, which has AVX-512 too."""

from dataclasses import replace

from support import ROOT, Config, Target
from support.builds import CLANG, LARGE_RINGS, NATIVE, ROLLED
from support.targets import HOST_BACKENDS, IS_X86

ENCODING = (f"-Wa,{ROOT}/tests/ct/valgrind_x86.s",)
VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--exit-on-first-error=yes")


def valgrind(compiler, *flags, defines=(), borrows=()):
    config = Config(
        "-".join(["valgrind", compiler, *(word.lstrip("-") for word in (*flags, *defines))]),
        compiler,
        (*flags, "-gdwarf-4", "-g1", *(ENCODING if IS_X86 and compiler == "gcc" else ())),
        ("CY_CT_CHECK", "TAINT_VALGRIND", *defines),
        runner=VALGRIND,
        needs=(("/usr/include/valgrind/memcheck.h", "valgrind"),),
        borrows=borrows,
    )
    return [
        Target(config, backend, slow=True)
        for backend in HOST_BACKENDS
        if backend in ("portable", "avx2", "neon")
    ]


def msan(*options, defines=()):
    flags = (*options, "-g1", "-fsanitize=memory", "-fno-sanitize-memory-param-retval")
    # The sanitizer reports any secret that enters assembly, even an empty value barrier.
    flags += (f"-isystem{ROOT}/tests/ct/msan", "-D__asm__(...)=")
    name = "-".join(["msan", options[0][1:], *defines])
    config = Config(name, CLANG, flags, ("CY_CT_CHECK", "TAINT_MSAN", *defines))
    return [Target(config, "avx512", slow=True)] if "avx512" in HOST_BACKENDS else []


SMALL = ("CY_SMALL_STACK",)
NEVER_RUN = ("avx512|ifma", NATIVE)  # valgrind hides AVX-512
GCC = valgrind("gcc", "-O3", borrows=(NEVER_RUN,))
EVERYDAY = [
    *GCC,
    *valgrind(CLANG, "-O3", borrows=(NEVER_RUN,)),
    *valgrind("gcc", "-Os", defines=SMALL, borrows=(NEVER_RUN, (LARGE_RINGS, GCC[0].config))),
    *msan("-O2", *ROLLED),
]

LEVELS = (("-O0",), ("-O1",), ("-O2",), ("-O3",), ("-Os",), ("-O2", "-flto"))


def whole_matrix():
    """Nothing is borrowed here."""
    return [replace(each, config=each.config.but(f"whole-{each.config.name}")) for each in every_level()]


def every_level():
    for defines in ((), SMALL):
        for flags in LEVELS:
            yield from valgrind("gcc", *flags, defines=defines)
            for target in valgrind(CLANG, *flags, defines=defines):
                linker = ("-fuse-ld=lld",) if "-flto" in flags else ()
                yield replace(target, config=replace(target.config, link_flags=linker))
        for level in ("-O1", "-O3", "-Os"):
            yield from msan(level, defines=defines)
