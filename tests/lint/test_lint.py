"""The linters of `make lint`, each of which must also catch a fault planted for it."""

import shutil
import sys
from pathlib import Path

import pytest

from support import ROOT, run
from support.builds import generated_file
from tools.lint import c, includes, python
from tools.lint.__main__ import all_jobs
from tools.lint.job import Job, MissingToolError, project_files


def complaints(job):
    try:
        return job.run()
    except MissingToolError as missing:
        pytest.skip(str(missing))


@pytest.mark.parametrize("job", all_jobs(project_files(Path())), ids=lambda job: job.name)
def test_the_linter_has_no_complaint(job):
    if found := complaints(job):
        pytest.fail(found, pytrace=False)


def test_every_header_and_template_is_included_by_a_file_that_is_linted():
    files = [path for path in project_files(Path()) if path.suffix in (*c.SUFFIXES, ".S")]
    reached = set().union(*(includes.closure(path) for path in files if path.suffix in (".c", ".S")))
    # Some headers of the tests stand in for others, in builds of their own, and are only formatted.
    assert [str(path) for path in files if path not in reached and path.parts[0] != "tests"] == []


PLANTED = {
    "clang-format": ("fault.c", "int  f(void);\n", "clang-format-violations"),
    "for host": ("fault.c", "char f(int x)\n{\n    return x;\n}\n", "conversion"),
    "tidy.c for host": (
        "tidy.c",
        "int f(int x)\n{\n    return x == 1 || x == 1;\n}\n",
        "redundant-expression",
    ),
    "ruff check": ("fault.py", "import os\n", "F401"),
    "ruff format": ("fault.py", "x=1\n", "x = 1"),
    "mypy": ("fault.py", "def f(x):\n    return x\n", "no-untyped-def"),
}


@pytest.mark.parametrize("linter", PLANTED)
def test_the_linter_catches_a_planted_fault(linter):
    name, text, expected = PLANTED[linter]
    files = [generated_file(name, text).relative_to(ROOT)]
    [job] = [job for job in c.jobs(files) + python.jobs(files) if linter in job.name]
    assert expected in complaints(job)


def test_a_missing_header_is_a_skip_only_if_it_is_another_project_s():
    ours, theirs = (
        generated_file("absent.c", f"#include <{project}/absent.h>\n").relative_to(ROOT)
        for project in ("cyclotome", "openssl")
    )
    assert "cyclotome/absent.h" in complaints(Job("ours", lambda: c.check(ours, "host")))
    with pytest.raises(MissingToolError, match="openssl/absent"):
        c.check(theirs, "host")


def test_the_layering_check_catches_planted_faults():
    ring, scheme = Path("src/ring/a.c"), Path("src/scheme/a.h")
    assert not includes.layering_faults(scheme, [ring], "#ifdef CY_SMALL_STACK\n")
    assert includes.layering_faults(ring, [scheme], "")
    assert includes.layering_faults(ring, [Path("tests/check.h")], "")
    assert includes.layering_faults(scheme, [], "#if defined(CY_X86_64)\n")


@pytest.mark.parametrize("stale", ["sources.txt", "src/hash/keccak_tables.h"])
def test_the_generator_s_check_catches_a_planted_fault(stale, tmp_path):
    generate = [sys.executable, ROOT / "tools/generate.py", "--root", tmp_path]
    for directory in ("src", "tests", "include"):
        shutil.copytree(ROOT / directory, tmp_path / directory)
    shutil.copy(ROOT / "sources.txt", tmp_path)
    (tmp_path / stale).write_text((ROOT / stale).read_text().replace("8", "9", 1) + "\n")
    result = run([*generate, "--check"], check=False)
    assert (result.returncode, result.stdout) == (1, f"{stale}: stale\n")
