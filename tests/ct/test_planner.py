"""The planner leaves nothing of its elements on the stack, and keeps within its buffers."""

import pytest

from api.stack import PLAIN_TARGETS
from ct.test_batches import EAGER
from ct.test_residue import NO_WIPE
from support.targets import TARGETS

SOURCE = "tests/ct/planner.c"


@pytest.mark.parametrize("target", [each for each in PLAIN_TARGETS if each.config.name != "small"], ids=str)
def test_no_call_leaves_a_trace_on_the_stack(target):
    target.check(SOURCE, link_flags=EAGER)


def test_the_comparison_catches_spills_that_are_not_wiped():
    target = TARGETS[0]
    built = target.build(SOURCE, objects=NO_WIPE.objects(target.config), link_flags=EAGER)
    assert "differing == 0" in target.run(built, check=False).stdout
