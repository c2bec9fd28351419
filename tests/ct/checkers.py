"""The builds whose constant time is checked. valgrind runs the very instructions, but not AVX-512;
MemorySanitizer follows clang's intermediate code, which has AVX-512 too."""

import pytest

from support import ROOT, Config, Target
from support.builds import CLANG, LARGE_RINGS, NATIVE, ROLLED
from support.targets import HOST_BACKENDS, IS_X86, idle_code

ENCODING = ("-Wa,tests/ct/valgrind_x86.s",)
VALGRIND = ("valgrind", "--quiet", "--error-exitcode=1", "--exit-on-first-error=yes")
NEVER_RUN = ("avx512|ifma", NATIVE)  # valgrind hides AVX-512
LEVELS = (("-Os",), ("-O2", "-flto"), ("-O1",), ("-O2",), ("-O0",), ("-O3",))  # the likeliest to leak first


def valgrind(compiler, *flags):
    return Config(
        "-".join(["valgrind", compiler, *(flag.lstrip("-") for flag in flags)]),
        compiler,
        (*flags, "-gdwarf-4", "-g1", *(ENCODING if IS_X86 and compiler == "gcc" else ())),
        ("CY_CT_CHECK", "TAINT_VALGRIND"),
        link_flags=("-fuse-ld=lld",) if compiler == CLANG and "-flto" in flags else (),
        runner=VALGRIND,
        needs=(("/usr/include/valgrind/memcheck.h", "valgrind"),),
        borrows=(NEVER_RUN, *idle_code()),
    )


def msan(*options):
    flags = (*options, "-g1", "-fsanitize=memory", "-fno-sanitize-memory-param-retval")
    # The sanitizer reports any secret that enters assembly, even an empty value barrier.
    flags += (f"-isystem{ROOT}/tests/ct/msan", "-D__asm__(...)=")
    return Config(f"msan{options[0]}", CLANG, flags, ("CY_CT_CHECK", "TAINT_MSAN"))


def with_small_stack(config):
    """The large rings have one storage strategy, so they come from the other build."""
    borrows = (*config.borrows, (LARGE_RINGS, config))
    return config.but(f"{config.name}-small", defines=(*config.defines, "CY_SMALL_STACK"), borrows=borrows)


def is_small(target):
    return "CY_SMALL_STACK" in target.config.defines


def targets(configs):
    return [
        Target(config, backend, slow=True)
        for config in configs
        for backend in HOST_BACKENDS
        if backend in (("portable", "avx2", "neon") if config.runner else ("avx512",))
    ]


EVERYDAY = targets([valgrind("gcc", "-O3"), valgrind(CLANG, "-O3"), msan("-O2", *ROLLED)])


def whole_matrix():
    """Every cell that is not in EVERYDAY."""
    fast = [valgrind(compiler, *flags) for flags in LEVELS for compiler in (CLANG, "gcc")]
    fast += map(msan, ("-O1", "-O3", "-Os"))
    return [each for each in targets([*fast, *map(with_small_stack, fast)]) if each not in EVERYDAY]


def cells(small_too=False, backend=None):
    """To parametrize a test over the matrix. Code that is the same on every back end needs only one."""
    return [
        pytest.param(each, marks=[pytest.mark.taint, *[pytest.mark.long] * (each not in EVERYDAY)])
        for each in EVERYDAY + whole_matrix()
        if (small_too or not is_small(each)) and backend in (None, each.backend)
    ]
