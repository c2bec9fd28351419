"""The example that firmware starts from, and the flash that a verifier takes."""

import sys

import pytest

from boards.firmware import firmware
from support import ROOT, cmake_build, run
from tools.meters.firmware import set_flags


@pytest.mark.parametrize("board", ["cortex-m3-small", "atmega1284p"])
def test_the_example_boots_a_signed_image_and_refuses_a_change_to_it_or_either_signature(board):
    firmware(board, "tests/boards/timed.S")  # skips if a tool is missing
    output = run(
        ["examples/secure-boot/run.sh", cmake_build() / "cyclotome", sys.executable, board], cwd=ROOT
    )
    verdicts = [line for line in output.stdout.splitlines() if line.startswith("boot:")]
    assert verdicts == ["boot: image accepted", *["boot: image refused"] * 3]


@pytest.mark.parametrize("board", ["cortex-m3-small", "cortex-m4-small"])
def test_a_verify_only_image_fits_sixteen_kibibytes(board):
    image = firmware(board, "bench/boards/verify_only.c", flags=set_flags("ML-DSA-65"))
    assert image.flash <= 16384
    assert image.meter("cyclotome_mldsa65_verify").calls
