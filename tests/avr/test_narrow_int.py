"""Runs the library where `int` has 16 bits, with traps on bad shifts and on signed overflow."""

import pytest

from boards.known import known_flags, known_sources
from support import NATIVE, Config, program, require_file, run
from tools.meters.firmware import Firmware

TRAPPING = Config(
    "avr-traps",
    "avr-gcc",
    flags=(
        "-mmcu=atmega1284p",
        "-Os",
        "-fsanitize=shift,signed-integer-overflow",
        "-fsanitize-undefined-trap-on-error",
    ),
    link_flags=("-Wl,--gc-sections",),
)
ABORTED = 1


def run_with_traps(*sources, flags):
    require_file("/usr/include/simavr/sim_avr.h", "libsimavr-dev")
    elf = program(TRAPPING, *sources, "boards/avr.c", flags=("-Iboards", *flags))
    return Firmware("atmega1284p", elf).run()


@pytest.mark.parametrize("name", ["ML-KEM-1024", "Kyber512", "ML-DSA-65", "Dilithium2"])
def test_known_answers_set_off_no_trap(name):
    result = run_with_traps(*known_sources(name, "answers"), flags=(*known_flags(name), "-DOFFSET=0"))
    assert result.status == 0, result.output


@pytest.mark.parametrize("part", ["hashes", "prehashed_signatures", "key_files"])
def test_an_avr_computes_what_the_host_does(part):
    flags = (f"-DPART={part}",)
    expected = run([program(NATIVE, "tests/avr/narrow_int.c", flags=flags)]).stdout
    result = run_with_traps("tests/avr/narrow_int.c", flags=flags)
    assert (result.status, result.output) == (0, expected)


@pytest.mark.parametrize("fault", ["shift", "overflow"])
def test_passing_16_bits_traps(fault):
    result = run_with_traps("tests/avr/narrow_int.c", flags=(f"-DPART=planted_{fault}",))
    assert (result.status, result.output) == (ABORTED, "")
