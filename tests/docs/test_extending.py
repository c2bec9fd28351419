"""Follows docs/extending.md in a copy of the tree, and runs portable C on a big-endian CPU."""

import re
import shutil

import pytest

from support import ROOT, run
from support.targets import IS_X86
from support.tools import require, skip_for_cpu

PARTS = ("CMakeLists.txt", "Makefile", "sources.txt", "cli", "include", "packaging", "src", "tools")
PARTS += ("tests/bounds", "tests/check.h")


def copy_tree(tree):
    for part in PARTS:
        (tree / part).parent.mkdir(exist_ok=True)
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, tree / part)


def edit(path, old, new):
    text = path.read_text()
    assert text.count(old) == 1, f"{path.name} does not have this once:\n{old}"
    path.write_text(text.replace(old, new))


def write_files(heading, tree):
    """Makes each file and edit of a section, and gives its commands."""
    section = (ROOT / "docs/extending.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    copy_tree(tree)
    commands = []
    for language, name, text in re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", section, re.M | re.S):
        lines = text.splitlines(keepends=True)
        if language == "sh":
            commands += lines
        elif language == "diff":
            old = "".join(line[1:] for line in lines if line[0] != "+")
            edit(tree / name, old, "".join(line[1:] for line in lines))
        else:
            (tree / name).parent.mkdir(exist_ok=True)
            (tree / name).write_text(text)
    return commands


def shell(command, tree, **options):
    return run(["sh", "-c", command], cwd=tree, env={"MAKEFLAGS": ""}, timeout=1800, **options)


def test_the_new_ring_multiplies_and_its_proof_needs_its_reductions(tmp_path):
    if not IS_X86:
        skip_for_cpu("the recipe for a ring, which is written for x86-64")
    commands = write_files("A ring", tmp_path)
    output = "".join(shell(command, tmp_path).stdout for command in commands)
    assert "ok a_product_matches" in output and "ok no_lane_overflows" in output
    assert "src/ring/r7681/avx512.c" in (tmp_path / "sources.txt").read_text()

    edit(tmp_path / "src/ring/r7681/multiply.inc", "0x54", "0x14")
    assert "a lane may overflow" in shell(commands[-1], tmp_path, check=False).stdout


def test_the_edits_for_a_new_cpu_still_apply(tmp_path):
    assert write_files("A CPU", tmp_path)


@pytest.mark.long
def test_the_new_cpu_gives_the_known_answers_through_its_own_kernels(tmp_path):
    require("powerpc64le-linux-gnu-gcc")
    require("qemu-ppc64le")
    commands = write_files("A CPU", tmp_path)
    for command in commands:
        shell(command, tmp_path)

    edit(tmp_path / "src/arch/vsx/v16.h", "1, 9, 3, 11", "9, 1, 3, 11")
    shell(commands[0], tmp_path)
    assert shell(commands[-1], tmp_path, check=False).returncode != 0


@pytest.mark.long
def test_a_big_endian_cpu_gives_the_known_answers_with_no_port(tmp_path):
    flags = f"-DCMAKE_C_COMPILER={require('s390x-linux-gnu-gcc')} -DCMAKE_EXE_LINKER_FLAGS=-static"
    emulator = require("qemu-s390x")
    copy_tree(tmp_path)
    shell(f"make build CMAKE_FLAGS='{flags}'", tmp_path)
    assert "portable" in shell(f"{emulator} build/cyclotome --version", tmp_path).stdout
    shell(f"{emulator} build/cyclotome selftest", tmp_path)
