"""Runs each assembly kernel beside its C twin in simavr. See probe.h for what every call checks."""

import pytest

from boards.firmware import check


@pytest.mark.parametrize("name", ["probe_faults", "keccak"])
def test_avr_kernels_match_their_twins_in_constant_time(name):
    assert "\nok " in check("atmega1284p", f"tests/avr/{name}.c", "tests/avr/probe.S")
