"""No branch and no address in any of NTRU Prime's multipliers depends on an operand."""

import pytest

from aarch64.taint import Tracker
from aarch64.targets import A72
from ct import checkers
from support import program

SOURCE = "tests/ct/rprime.c"


@pytest.mark.parametrize("target", checkers.cells(), ids=str)
def test_marked_operands_decide_nothing(target):
    target.run(target.build(SOURCE))


def test_marked_operands_decide_nothing_on_neon():
    assert Tracker(program(A72, SOURCE), sha3=False).run().findings == set()
