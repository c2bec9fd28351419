"""A division's time depends on its operands, and taint checkers let it pass. So secret code has none."""

import re

import pytest

from ct import checkers
from support import all_targets, run
from support.builds import library_objects
from support.mutants import Mutant

SECRET_CODE = (
    "src/scheme/",
    "src/bignum/",
    "src/ring/",
    "src/algo/",
    "src/arch/",
    "src/hash/",
    "src/base/ct",
)
SECRET_CODE += ("src/plan/engines/", "src/plan/elements")
DIVISION = re.compile(r"\t([isu]?div[bwlq]?|v?div[sp][sd]|fdiv\w*)\s|\b(__u?(div|mod)\w+)")


def divisions(config, objects):
    objdump = run([*config.command(), "-print-prog-name=objdump"]).stdout.strip()
    listing = run([objdump, "--disassemble", "--reloc", "--no-show-raw-insn", *objects]).stdout
    functions = re.findall(r"^\w+ <(\S+)>:\n(.*?)(?:\n\n|\Z)", listing, re.M | re.S)
    assert functions
    return [name for name, code in functions if "div" in code or "mod" in code if DIVISION.search(code)]


def configs(targets):
    """Not -O0, which divides constant sizes at run time, nor LTO, whose objects hold no instructions."""
    plain = (
        each.config for each in targets if not re.search("sanitize|flto|-O0|EMULATION", str(each.config))
    )
    return list({config.directory: config for config in plain}.values())


EVERYDAY = configs([*checkers.EVERYDAY, *all_targets()])
MATRIX = [pytest.param(config, marks=pytest.mark.long) for config in configs(checkers.whole_matrix())]


@pytest.mark.parametrize("config", EVERYDAY + MATRIX, ids=lambda config: config.name)
def test_secret_code_has_no_division(config):
    objects = [built for source, built in library_objects(config).items() if source.startswith(SECRET_CODE)]
    assert divisions(config, objects) == []


@pytest.mark.parametrize("config", EVERYDAY, ids=lambda config: config.name)
def test_the_scan_catches_a_planted_division(config):
    mutant = Mutant("base/ct.c", r"(void cy_copy_if\([^)]*\)\s*\{)", r"\1 *out = *in / condition;")
    assert divisions(config, mutant.objects(config)) == ["cy_copy_if"]
