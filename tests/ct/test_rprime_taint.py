"""No branch and no address in any of NTRU Prime's multipliers depends on an operand."""

import pytest

from aarch64.targets import TRACKED
from ct import checkers

SOURCE = "tests/ct/rprime.c"


@pytest.mark.parametrize("target", [*checkers.cells(), TRACKED], ids=str)
def test_marked_operands_decide_nothing(target):
    target.run(target.build(SOURCE))
