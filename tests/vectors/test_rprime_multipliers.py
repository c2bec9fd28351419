"""NTRU Prime's known answers with each multiplier for p = 761 forced, on each instruction set."""

import pytest

from bounds.test_bounds import shapes
from caller.scheme import Scheme
from kernels.multipliers import forced, multipliers
from vectors import digests, nist
from vectors.test_digests import check_fifty, known_answers

TARGETS = [target for target in shapes() if "CY_SMALL_STACK" not in target.config.defines]
EMULATED = [target for target in TARGETS if target.slow]


@pytest.mark.parametrize("multiplier", multipliers("rprime"))
@pytest.mark.parametrize("target", TARGETS, ids=str)
def test_every_multiplier_gives_the_known_answers(target, multiplier):
    """Fifty inversions are too slow for an emulator, which makes one key of sntrup761."""
    with forced(target, "rprime", multiplier) as library:
        check_fifty(Scheme(library, "ntrulpr761"))
        if target.slow:
            records, _ = known_answers(Scheme(library, "sntrup761"), 1)
            assert nist.digest(records) == digests.FIRST_RECORD["sntrup761"]
        else:
            check_fifty(Scheme(library, "sntrup761"))


@pytest.mark.long
@pytest.mark.parametrize("multiplier", multipliers("rprime"))
@pytest.mark.parametrize("target", EMULATED, ids=str)
def test_every_multiplier_gives_fifty_known_answers_when_emulated(target, multiplier):
    with forced(target, "rprime", multiplier) as library:
        check_fifty(Scheme(library, "sntrup761"))
