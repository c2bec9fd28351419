"""Incremental builds under build/tests, one directory per configuration, safe for parallel workers."""

import fcntl
import functools
import hashlib
import os
import re
import shutil
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from support.tools import ROOT, require, require_file, run
from tools.lint import includes

BUILD = ROOT / "build" / "tests"
CLANG = "clang-22"

# Turns off the library's forced inlining and clang's unrolling, which are slow to compile with a sanitizer.
ROLLED = ("-U__OPTIMIZE__",)


@dataclass(frozen=True)
class Config:
    """One way to compile the library, and the programs that test it."""

    name: str
    compiler: str = os.environ.get("CC", "cc")
    flags: tuple[str, ...] = ("-O3",)  # for compiling and for linking
    defines: tuple[str, ...] = ()
    link_flags: tuple[str, ...] = ()
    runner: tuple[str, ...] = ()  # an emulator and its arguments
    needs: tuple[tuple[str, str], ...] = ()  # files that must exist, each with the package that has it
    borrows: tuple[tuple[str, "Config"], ...] = ()  # sources that match a pattern come from that other build
    long: bool = False  # a costly second opinion, left out of `make test`

    def but(self, name, **changes):
        return replace(self, name=name, **changes)

    @property
    def directory(self):
        """Configurations that compile alike share their objects."""
        return BUILD / f"{Path(self.compiler).name}-{fingerprint(self.compiler, self.flags, self.defines)}"

    def command(self):
        for path, package in self.needs:
            require_file(path, package)
        return [require(self.compiler), "-std=gnu11", *self.flags, *(f"-D{name}" for name in self.defines)]


# The native library is CMake's, except under `make coverage`.
COUNTERS = ("-fprofile-instr-generate", "-fcoverage-mapping") if os.environ.get("CYCLOTOME_COVERAGE") else ()
NATIVE = Config("native", CLANG, ("-O1", *ROLLED, *COUNTERS)) if COUNTERS else Config("native")

# The slowest part of the library to compile, which a build that is about something else can borrow.
LARGE_RINGS = r"plan/|ring/(r8192|ntru|rprime)/|algo/(toom|divsteps|invert|sort|ternary)|bignum/ntt"

# Options that only some files feel: the words by which they do, and the header that only passes one on.
OPTIONS = {
    "CY_SMALL_STACK": ("CY_SMALL_STACK", "src/base/config.h"),
    "CY_CT_CHECK": ("CY_CT_CHECK|cy_declassify|cy_reveal", "src/base/ct.h"),
}


def fingerprint(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:8]


@contextmanager
def locked(path, wait=True):
    """Keeps other workers away from `path`. Without `wait`, raises BlockingIOError if one is at it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{path}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield


def is_current(output, inputs):
    try:
        made = output.stat().st_mtime_ns
        return all((ROOT / path).stat().st_mtime_ns <= made for path in inputs)
    except FileNotFoundError:
        return False


def make(output, inputs, command):
    """Runs `command(path)` if `output` is stale. A half-written output is never seen."""
    if not is_current(output, inputs):
        partial = output.with_name(f"partial-{output.name}")
        partial.unlink(missing_ok=True)
        run(command(partial), cwd=ROOT)
        partial.replace(output)
    return output


def dependencies(built):
    """The files that went into an object, as the compiler last listed them."""
    by_cmake = built.is_relative_to(BUILD / "cmake")
    rule, base = (Path(f"{built}.d"), BUILD / "cmake") if by_cmake else (built.with_suffix(".d"), ROOT)
    if not rule.exists():
        return [rule]
    names = rule.read_text().replace("\\\n", " ").split()[1:]
    return [os.path.normpath(base / name).removeprefix(f"{ROOT}/") for name in names]


def compile_object(config, source, flags=(), wait=True):
    """Flags come before the project's include paths, so that a -I among them can shadow a header."""
    command = [*config.command(), *flags, "-Iinclude", "-Isrc", "-Itests", "-ffunction-sections"]
    command += ["-fdata-sections", "-c", source]
    output = config.directory / f"{Path(source).stem}-{fingerprint(*map(str, command))}.o"
    command += ["-MD", "-MF", output.with_suffix(".d")]
    with locked(output, wait):
        return make(output, [source, *dependencies(output)], lambda path: [*command, "-o", path])


def library_sources():
    return (ROOT / "sources.txt").read_text().split()


@functools.cache
def mentions(path, words):
    return bool(re.search(words, (ROOT / path).read_text()))


def feels(source, define):
    if define not in OPTIONS or source.endswith(".S"):
        return True
    words, carrier = OPTIONS[define]
    return any(mentions(path, words) for path in includes.closure(Path(source)) - {Path(carrier)})


def library_object(config, source, wait=True):
    """A file is compiled once for all the builds in which it would come out the same."""
    config = next((lender for pattern, lender in config.borrows if re.search(pattern, source)), config)
    config = replace(config, defines=tuple(define for define in config.defines if feels(source, define)))
    if config.directory == NATIVE.directory and not COUNTERS:
        return cmake_build() / "CMakeFiles/cyclotome_objects.dir" / f"{source}.o" if wait else None
    return compile_object(config, source, wait=wait)


@functools.cache
def library_objects(config):
    """Maps each source to its object. Workers that arrive together share the compiling."""
    for source in library_sources():
        with suppress(BlockingIOError):
            library_object(config, source, wait=False)
    return {source: library_object(config, source) for source in library_sources()}


@functools.cache
def library(config):
    """The path of the static library."""
    objects = list(library_objects(config).values())
    output = config.directory / f"libcyclotome-{fingerprint(*objects)}.a"
    archiver = run([*config.command(), "-print-prog-name=ar"]).stdout.strip()
    with locked(output):
        return make(output, objects, lambda path: [archiver, "qcs", path, *objects])


def generated_file(name, text):
    """The path of a file with this text, which is written only once."""
    path = BUILD / "generated" / fingerprint(name, text) / name
    with locked(path):
        if not path.exists():
            path.write_text(text)
    return path


def program(config, *sources, flags=(), link_flags=(), objects=()):
    """Links C files, named from the root, with the library. They may include from src/ and tests/."""
    if any(flag.startswith("-fsanitize=") for flag in config.flags):
        require_runtime(config)
    archive = library(config)
    inputs = [*(compile_object(config, source, flags) for source in sources), *objects, archive]
    command = [*config.command(), *inputs, *config.link_flags, *link_flags]
    output = config.directory / f"{Path(sources[0]).stem}-{fingerprint(*map(str, command))}"
    with locked(output):
        return make(output, inputs, lambda path: [*command, "-o", path])


@functools.cache
def require_runtime(config):
    """Skips unless the compiler can link an empty program, which a missing sanitizer runtime prevents."""
    command = [*config.command(), "-xc", "-", *config.link_flags, "-o", os.devnull]
    if run(command, input="int main(void) { return 0; }", check=False).returncode != 0:
        pytest.skip(f"{config.compiler} cannot link with {' '.join(config.flags)}")


def compiler_cache():
    """The environment in which CMake builds with the same relative paths share objects, given ccache."""
    if not shutil.which("ccache"):
        return {}
    defaults = {"CCACHE_DIR": BUILD / "ccache", "CCACHE_BASEDIR": ROOT, "CMAKE_C_COMPILER_LAUNCHER": "ccache"}
    return {name: os.environ.get(name, str(value)) for name, value in (defaults | {"CC": "cc"}).items()}


@functools.cache
def cmake_build():
    """The directory of a default CMake build: libraries, command line and provider, as users get them."""
    directory = BUILD / "cmake"
    with locked(directory):
        provider = int(Path("/usr/include/openssl/core.h").exists())
        cmake, env = require("cmake"), compiler_cache()
        run([cmake, "-S", ROOT, "-B", directory, f"-DCYCLOTOME_OPENSSL_PROVIDER={provider}"], env=env)
        run([cmake, "--build", directory, "--parallel", os.cpu_count()], env=env)
    return directory
