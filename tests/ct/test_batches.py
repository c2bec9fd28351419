"""Batches of many items decide nothing by a secret, and leave none on the stack."""

import pytest

from api.stack import PLAIN_TARGETS
from ct import checkers
from ct.test_residue import NO_WIPE
from support.targets import TARGETS

SOURCE = "tests/ct/batches.c"
EAGER = ["-Wl,-z,now"]  # a lazy binding saves the vector registers on the stack


@pytest.mark.parametrize("target", checkers.cells(), ids=str)
def test_no_branch_or_address_depends_on_a_secret(target):
    target.check(SOURCE)


@pytest.mark.parametrize("target", PLAIN_TARGETS, ids=str)
def test_no_secret_stays_on_the_stack(target):
    target.check(SOURCE, link_flags=EAGER)


def test_the_search_catches_a_library_that_does_not_wipe():
    target = TARGETS[0]
    built = target.build(SOURCE, objects=NO_WIPE.objects(target.config), link_flags=EAGER)
    assert "IS_CLEAN" in target.run(built, check=False).stdout
