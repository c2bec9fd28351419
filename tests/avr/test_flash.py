"""What must stay out of an AVR's RAM does."""

import re

from elftools.elf.elffile import ELFFile

from boards.firmware import AVR, board_object, check
from boards.known import case_source
from support import ROOT

TEXTS = ("status.c", "digest_name.c", "descriptors.c", "src/keyfile/")  # callers get plain pointers to them


def ram_taken(source):
    with open(board_object(AVR, source), "rb") as file:
        sections = ELFFile(file).iter_sections()
        return sum(part["sh_size"] for part in sections if part.name.startswith((".data", ".rodata", ".bss")))


def test_no_table_takes_ram():
    taken = {source: ram_taken(source) for source in (ROOT / "sources.txt").read_text().split()}
    assert taken.pop("src/scheme/mlkem/sets.c") <= 6 * 20  # firmware links only the sets that it calls
    large = {source for source, size in taken.items() if size > 64}
    assert "src/base/status.c" in large
    assert not [source for source in large if not any(text in source for text in TEXTS)]


def test_the_manuals_example_verifies_with_a_key_in_flash(tmp_path):
    example = tmp_path / "example.c"
    example.write_text(re.search(r"```c\n(.*?)```", (ROOT / "docs/avr.md").read_text(), re.DOTALL)[1])
    check(AVR, "tests/avr/manual.c", example, case_source("ML-DSA-44"), flags=["-Dpublic_key=known_pk"])
