"""`make coverage`: the lines of src/ that the host's tests run, by clang's source-based coverage."""

import os
import shutil
import subprocess
import sys
from collections import defaultdict
from itertools import groupby

from api.targets import SIMDE, SMALL
from support import BUILD, NATIVE, ROOT, require, run
from support.builds import library_objects
from support.targets import IS_X86, cpu_runs

LEAST_PERCENT = 95
PROFILES = BUILD / "profiles"
AREAS = ("api", "bignum", "hash", "kernels", "keyfile", "plan", "rsa", "vectors/test_digests.py", "x86")
CONFIGS = [NATIVE, SMALL, *[SIMDE] * (IS_X86 and not cpu_runs("avx512"))]

# Counters change the size and the contents of stack frames, and planted faults are not the library's lines.
LEFT_OUT = "stack or catch or planted or mutants or accumulated or dispatch.py"


def run_tests():
    shutil.rmtree(PROFILES, ignore_errors=True)
    chosen = f"({' or '.join(f'{config.name}-' for config in CONFIGS)}) and not ({LEFT_OUT})"
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-k",
        chosen,
        *(f"tests/{area}" for area in AREAS),
        *sys.argv[1:],
    ]
    env = os.environ | {"LLVM_PROFILE_FILE": f"{PROFILES}/%m.profraw"}
    return subprocess.run(command, cwd=ROOT, env=env, check=False).returncode


def line_counts():
    """By file and line, summed over the builds and over each use of a template."""
    merged, counts = PROFILES / "merged.profdata", defaultdict(lambda: defaultdict(int))
    run([require("llvm-profdata-22"), "merge", "-o", merged, *PROFILES.glob("*.profraw")])
    for built in {each for config in CONFIGS for each in library_objects(config).values()}:
        if b"__llvm_covfun" not in built.read_bytes():
            continue
        listing = run([require("llvm-cov-22"), "export", "-format=lcov", f"-instr-profile={merged}", built])
        for kind, _, value in (line.partition(":") for line in listing.stdout.splitlines()):
            if kind == "SF":
                lines = counts[os.path.relpath(ROOT / value, ROOT)]
            elif kind == "DA":
                number, count = value.split(",")
                lines[int(number)] += int(count)
    return {name: lines for name, lines in counts.items() if name.startswith("src/")}


def ranges(numbers):
    runs = ([n for _, n in pairs] for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{each[0]}-{each[-1]}" if each[1:] else str(each[0]) for each in runs)


def main():
    status, counts = run_tests(), line_counts()
    missed = {name: sorted(n for n in lines if not lines[n]) for name, lines in sorted(counts.items())}
    for name, numbers in missed.items():
        if numbers:
            print(f"{name}: {ranges(numbers)}")
    total = sum(map(len, counts.values()))
    covered = total - sum(map(len, missed.values()))
    print(f"{covered:,} of {total:,} lines ran: {100 * covered / total:.1f}%")
    return status or 100 * covered < LEAST_PERCENT * total


if __name__ == "__main__":
    sys.exit(main())
