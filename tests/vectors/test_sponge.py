"""SHA-3 and SHAKE against Python's, around every block boundary."""

import hashlib

import pytest

from caller.examples import noise
from vectors.sponge import KINDS, sponge


@pytest.mark.parametrize("name", KINDS)
def test_the_sponge_matches_hashlib(library, name):
    rate, reference = KINDS[name] & 0xFF, name.lower().replace("-", "_")
    for size in (0, 1, 7, 8, rate - 1, rate, rate + 1, 2 * rate - 1, 2 * rate, 1000):
        msg = noise(size, size)
        state = hashlib.new(reference, msg)
        expected = state.digest(size + 1) if "SHAKE" in name else state.digest()
        for step in (1, 13, rate, 5000):
            assert sponge(library, name, msg, len(expected), step) == expected
