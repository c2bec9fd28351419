import pytest

from boards.firmware import check


@pytest.mark.parametrize("board", ["cortex-m3-small", "atmega1284p"])
def test_a_key_file_is_read_and_written_on_a_microcontroller(board):
    check(board, "tests/keyfile/on_board.c")
