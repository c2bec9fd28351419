"""Runs each assembly kernel beside its C twin in simavr. See probe.h for what every call checks."""

import pytest

from boards.firmware import check

PROGRAMS = ["probe_faults", "keccak", "bits", "r3329", "r8380417_multiply", "r8380417_coding"]


@pytest.mark.parametrize("name", PROGRAMS)
def test_avr_kernels_match_their_twins_in_constant_time(name):
    assert "\nok " in check("atmega1284p", f"tests/avr/{name}.c", "tests/avr/probe.S")
