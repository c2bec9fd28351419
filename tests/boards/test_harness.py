"""The board builds, and that a program which goes wrong in an emulator fails its test."""

import pytest

from boards.firmware import AVR, FAST, check, library_folder
from support import ROOT, require, run
from tools.meters.program import MeterError

MISBEHAVE = "tests/boards/misbehave.c"


@pytest.mark.parametrize("board", [*FAST, AVR])
def test_a_failing_board_test_fails(board):
    with pytest.raises(AssertionError, match="FAIL this_claim_is_false_on_purpose"):
        check(board, MISBEHAVE)


@pytest.mark.parametrize("board", ["cortex-m3", "cortex-m4"])
def test_the_alignment_trap_is_on(board):
    with pytest.raises(AssertionError, match="fault"):
        check(board, MISBEHAVE, flags=["-DUNALIGNED"])


def test_the_avr_has_only_its_real_ram():
    with pytest.raises(MeterError, match="the stack overflowed"):
        check("atmega1284p", MISBEHAVE, flags=["-DDEEP"])


def test_an_unknown_board_is_refused_with_the_list():
    result = run(["make", "-C", ROOT, "board", "BOARD=z80"], check=False, env={"MAKEFLAGS": ""})
    assert result.returncode != 0
    assert "cortex-m4-small" in result.stderr


@pytest.mark.parametrize("board", [*FAST, AVR, "cortex-m3-small"])
def test_the_library_needs_only_string_functions_and_keeps_no_state(board):
    nm = require("avr-nm" if board == "atmega1284p" else "arm-none-eabi-nm")
    listing = run([nm, "-P", library_folder(board) / "libcyclotome.a"]).stdout
    symbols = [line.split()[:2] for line in listing.splitlines() if not line.endswith(":")]
    needed = {name for name, kind in symbols if kind == "U"} - {name for name, kind in symbols if kind != "U"}
    from_libc = {name for name in needed if not name.startswith("__")}  # the rest is the compiler's
    from_libc.discard("r0")  # the AVR assembler lists this register, though nothing refers to it
    assert from_libc <= {"memchr", "memcmp", "memcpy", "memmove", "memset", "strcmp", "strlen", "strncmp"}
    assert not [name for name, kind in symbols if kind in "bBC"]
