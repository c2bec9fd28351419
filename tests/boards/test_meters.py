"""The meters, on instructions whose prices timed.S adds up by hand."""

import pytest

from boards.firmware import firmware
from tools.meters.engine import Cost
from tools.meters.firmware import Firmware
from tools.meters.program import MeterError

TIMED = "tests/boards/timed.S"
EXPECTED = {
    "cortex-m3": (Cost("inner", 19, 12, 16, 1), Cost("outer", 24 + 3 * 19, 48, 24, 3)),
    "cortex-m4": (Cost("inner", 14, 12, 16, 0), Cost("outer", 24 + 3 * 14, 48, 24, 0)),
    "cortex-m55": (Cost("inner", 13, 12, 16, 0), Cost("outer", 60, 48, 24, 0)),  # pinned, not derived
    "atmega1284p": (Cost("inner", 7, 3, 2, 0), Cost("outer", 26 + 3 * 7, 22, 5, 0)),
}


@pytest.mark.parametrize("board", EXPECTED)
def test_calls_cost_what_their_instructions_add_up_to(board):
    inner, outer = EXPECTED[board]
    result = firmware(board, TIMED).meter("outer", "inner")
    assert result.calls == [inner, inner, inner, outer]
    assert {share.function: share.cycles for share in result.profile} == {
        "inner": 3 * inner.cycles,
        "outer": outer.cycles - 3 * inner.cycles,
    }


@pytest.mark.parametrize("board", ["cortex-m3", "atmega1284p"])
def test_a_function_that_is_absent_or_never_called_is_an_error(board):
    program = firmware(board, TIMED, flags=["-Wl,--undefined=board_print"])
    with pytest.raises(MeterError, match="no symbol absent"):
        program.meter("absent")
    with pytest.raises(MeterError, match="no completed call to board_print"):
        program.meter("board_print")


def test_a_file_that_is_no_program_for_the_board_is_an_error(tmp_path):
    (tmp_path / "text.elf").write_text("not a program")
    with pytest.raises(MeterError, match="not a valid ELF file"):
        Firmware("cortex-m3", tmp_path / "text.elf").meter("main")
    with pytest.raises(MeterError, match="not a linked AVR program"):
        Firmware("atmega1284p", firmware("cortex-m3", TIMED).elf).meter("main")
