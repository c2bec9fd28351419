"""A linked bare-metal program, as the Cortex-M and AVR meters need it."""

import bisect
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from elftools.common.exceptions import ELFError
from elftools.elf.elffile import ELFFile


class MeterError(Exception):
    """The program cannot be measured; the message says why."""


@dataclass
class Program:
    path: Path
    segments: list[tuple[int, bytes, int]]  # address, contents, size in memory
    symbols: dict[str, set[int]]
    functions: list[tuple[int, str]]  # sorted by address

    @property
    def flash(self) -> int:
        """The bytes of code, constants and initial data."""
        return sum(len(contents) for _, contents, _ in self.segments)

    def addresses_of(self, name: str) -> set[int]:
        if name not in self.symbols:
            raise MeterError(f"no symbol {name} in {self.path} (inlined or discarded?)")
        return self.symbols[name]

    def function_at(self, address: int) -> str:
        index = bisect.bisect_right(self.functions, address, key=lambda item: item[0])
        return self.functions[index - 1][1] if index else hex(address)


def read_elf(path: Path, elf: Any, machine: str) -> Program:
    table = elf.get_section_by_name(".symtab")
    if elf["e_machine"] != f"EM_{machine}" or elf["e_type"] != "ET_EXEC" or table is None:
        raise MeterError(f"{path} is not a linked {machine} program with symbols")
    thumb_bit = int(machine == "ARM")
    symbols: dict[str, set[int]] = defaultdict(set)
    functions: dict[int, str] = {}
    for symbol in table.iter_symbols():
        address, info = symbol["st_value"] & ~thumb_bit, symbol["st_info"]
        if info["type"] in ("STT_FUNC", "STT_NOTYPE") and isinstance(symbol["st_shndx"], int):
            symbols[symbol.name].add(address)
            if info["type"] == "STT_FUNC":
                functions[address] = symbol.name
            elif info["bind"] == "STB_GLOBAL":
                functions.setdefault(address, symbol.name)
    loads = list(elf.iter_segments("PT_LOAD"))
    segments = [(load["p_paddr"], load.data(), load["p_filesz"]) for load in loads]
    segments += [(load["p_vaddr"], b"", load["p_memsz"]) for load in loads]
    return Program(path, segments, dict(symbols), sorted(functions.items()))


def read_program(path: Path, machine: str) -> Program:
    """`machine` is "ARM" or "AVR"."""
    with path.open("rb") as file:
        try:
            return read_elf(path, ELFFile(file), machine)
        except ELFError as error:
            raise MeterError(f"{path} is not a valid ELF file: {error}") from None
