"""Loading and saving take the same path whatever the secret, and leave none of it behind."""

import string

import pytest

from ct import checkers
from support import NATIVE, Target
from support.mutants import Mutant

SOURCE = "tests/keyfile/test_secrets.c"
PLAIN = Target(NATIVE, "portable")


def run_mutant(target, mutant, test):
    target.require()
    return target.run(target.build(SOURCE, objects=mutant.objects(target.config)), test, check=False)


@pytest.mark.parametrize("target", checkers.cells(backend="portable"), ids=str)
def test_no_branch_or_address_depends_on_a_secret(target):
    target.check(SOURCE, only=["taint"])


def test_the_checker_catches_a_base64_table():
    alphabet = f"{string.ascii_uppercase}{string.ascii_lowercase}{string.digits}+/"
    table = Mutant("keyfile/pem.c", r"cy_base64_letter\(a >> 2\)", f'"{alphabet}"[a >> 2]')
    result = run_mutant(checkers.EVERYDAY[0], table, "taint")
    assert result.returncode != 0
    assert "cy_pem_encode" in result.stderr


def test_no_secret_stays_on_the_stack():
    PLAIN.check(SOURCE, only=["residue"])


def test_the_scan_catches_a_key_that_is_not_wiped():
    forgetful = Mutant("keyfile/load.c", r"cyclotome_wipe\(&other, sizeof other\);", "")
    assert "FAIL residue" in run_mutant(PLAIN, forgetful, "residue").stdout
