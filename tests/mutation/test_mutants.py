"""Each fault of faults.py is planted in a copy of the tree, whose own tests must then fail."""

import re
import sys

import pytest

from mutation.faults import FAULTS
from support import BUILD, ROOT, run
from support.builds import locked
from support.packages import project_files

COPY = BUILD / "mutants"
CASES = [
    pytest.param(tests, *fault, id=name) for tests, faults in FAULTS.items() for name, fault in faults.items()
]


def run_in_copy(tests, changes):
    """Only files that differ are written, so that the copy's builds stay incremental."""
    with locked(COPY):
        for name in project_files():
            wanted, path = changes.get(name) or (ROOT / name).read_bytes(), COPY / name
            if not path.exists() or path.read_bytes() != wanted:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(wanted)
        command = [
            sys.executable,
            "-m",
            "pytest",
            "-x",
            "--strict-skips",
            f"tests/{tests[0]}",
            "-k",
            tests[1],
        ]
        return run(command, cwd=COPY, check=False)


@pytest.mark.parametrize("tests, path, old, new", CASES)
def test_the_fault_still_has_its_place(tests, path, old, new):
    assert old in (ROOT / "src" / path).read_text(), "plant the same fault in the new code"
    assert (ROOT / "tests" / tests[0]).exists()


@pytest.mark.long
@pytest.mark.parametrize("tests", FAULTS, ids=lambda tests: tests[0])
def test_the_copy_passes_with_no_fault(tests):
    result = run_in_copy(tests, {})
    assert result.returncode == 0, result.stdout[-3000:]


@pytest.mark.long
@pytest.mark.parametrize("tests, path, old, new", CASES)
def test_the_fault_is_caught(tests, path, old, new):
    result = run_in_copy(tests, {f"src/{path}": (ROOT / "src" / path).read_text().replace(old, new).encode()})
    assert not re.search(r":\d+: error: |undefined reference", result.stdout), result.stdout[-3000:]
    assert result.returncode == 1, result.stdout[-3000:]
