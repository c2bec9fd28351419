"""Runs a static AArch64 Linux program, and records the blocks that chosen functions execute."""

import random
import re
import struct
import sys
from bisect import bisect_right
from pathlib import Path
from typing import BinaryIO

import capstone
import unicorn
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection
from unicorn import arm64_const as arm

from ..program import MeterError
from .crack import CONDITIONAL, crack
from .pipeline import Block

PIE_BASE, HEAP, STACK_TOP, REGION = 0x400000, 1 << 36, 1 << 40, 1 << 28


class Program:
    """A static executable on an emulated A72, with fixed randomness and no files."""

    def __init__(self, path: Path, output: BinaryIO | None = None, model: int = arm.UC_CPU_ARM64_A72) -> None:
        self.output = output or sys.stderr.buffer
        self.cpu = unicorn.Uc(unicorn.UC_ARCH_ARM64, unicorn.UC_MODE_ARM)
        self.cpu.ctl_set_cpu_model(model)
        self.disassembler = capstone.Cs(capstone.CS_ARCH_ARM64, capstone.CS_MODE_ARM)
        self.random = random.Random(0)
        self.mapped, self.brk = HEAP + REGION // 2, HEAP
        self.status: int | None = None
        with path.open("rb") as stream:
            elf = ELFFile(stream)
            table = elf.get_section_by_name(".symtab")
            if elf["e_machine"] != "EM_AARCH64" or any(elf.iter_segments("PT_INTERP")):
                raise MeterError(f"{path} is not a static AArch64 executable (link with -static)")
            segments = list(elf.iter_segments("PT_LOAD"))
            if not isinstance(table, SymbolTableSection) or not segments:
                raise MeterError(f"{path} is stripped or not linked")
            base = PIE_BASE if elf["e_type"] == "ET_DYN" else 0
            low = base + segments[0]["p_vaddr"] - segments[0]["p_offset"]
            high = base + max(s["p_vaddr"] + s["p_memsz"] for s in segments)
            self.cpu.mem_map(low & -4096, (high | 4095) + 1 - (low & -4096))
            for segment in segments:
                self.cpu.mem_write(base + segment["p_vaddr"], segment.data())
            self.symbols: list[tuple[int, str]] = sorted(
                (base + symbol["st_value"], symbol.name)
                for symbol in table.iter_symbols()
                if isinstance(symbol["st_shndx"], int)
                and (symbol["st_info"].type, symbol["st_info"].bind) != ("STT_NOTYPE", "STB_LOCAL")
                and symbol["st_info"].type in ("STT_FUNC", "STT_NOTYPE")
            )
            self.entry = base + elf["e_entry"]
            # Program headers, page size, "has FP and ASIMD", 16 fixed "random" bytes.
            self.auxv = [3, low + elf["e_phoff"], 4, 56, 5, elf["e_phnum"], 6, 4096, 16, 3]
            self.auxv += [25, STACK_TOP - 16, 0, 0]
        self.cpu.mem_map(HEAP, REGION)
        self.cpu.mem_map(STACK_TOP - REGION, REGION)

    def address(self, name: str) -> int:
        found = {address for address, symbol in self.symbols if symbol == name}
        if len(found) != 1:
            raise MeterError(f"{len(found) or 'no'} functions are named {name}")
        return found.pop()

    def owner(self, address: int) -> str:
        return self.symbols[bisect_right(self.symbols, address, key=lambda s: s[0]) - 1][1]

    def decode(self, block: Block) -> None:
        block.owner = self.owner(block.start)
        for address in range(block.start, block.end, 4):
            code = bytes(self.cpu.mem_read(address, 4))
            unknown = address, 4, ".inst", "0x" + code[::-1].hex()
            _, _, name, text = next(self.disassembler.disasm_lite(code, address), unknown)
            try:
                block.uops += crack(name, text)
            except LookupError:
                where = f"{address:#x} in {block.owner}"
                raise MeterError(f"no A72 timing for `{name} {text}` at {where}") from None
            block.conditional = bool(re.fullmatch(CONDITIONAL, name))

    def trap(self, cpu: unicorn.Uc, exception: int, _: object) -> None:
        if exception != 2:  # anything but a system call
            pc = cpu.reg_read(arm.UC_ARM64_REG_PC)
            raise MeterError(f"trap, or an instruction the A72 lacks: {pc:#x} in {self.owner(pc)}")
        a, b, c, flags = (cpu.reg_read(arm.UC_ARM64_REG_X0 + i) for i in range(4))
        result = 0
        match cpu.reg_read(arm.UC_ARM64_REG_X8):
            case 64:  # write
                self.output.write(cpu.mem_read(b, c))
                result = c
            case 93 | 94:  # exit
                self.status = a & 255
                cpu.emu_stop()
            case 214:  # brk
                if HEAP <= a < HEAP + REGION // 2:
                    cpu.mem_write(a, bytes(max(0, self.brk - a)))
                    self.brk = a
                result = self.brk
            case 222 if flags & 0x20 and self.mapped + b < HEAP + REGION:  # anonymous mmap
                result, self.mapped = self.mapped, self.mapped + (b + 4095 & -4096)
            case 278:  # getrandom
                cpu.mem_write(a, self.random.randbytes(b))
                result = b
            case 215 | 226:  # munmap, mprotect
                pass
            case _:
                result = (1 << 64) - 38  # ENOSYS
        cpu.reg_write(arm.UC_ARM64_REG_X0, result)

    def run(self, names: list[str]) -> dict[str, list[list[Block]]]:
        """Run to the end; return the blocks that each call of each function executed."""
        calls: dict[int, list[list[Block]]] = {self.address(name): [] for name in names}
        blocks: dict[int, Block] = {}
        trace: list[Block] = []
        active: list[tuple[int, int, int, int]] = []  # return address, sp, entry, trace index

        def enter(cpu: unicorn.Uc, start: int, size: int, _: object) -> None:
            while active and active[-1][0] == start:
                if cpu.reg_read(arm.UC_ARM64_REG_SP) != active[-1][1]:
                    break
                _, _, entry, index = active.pop()
                calls[entry].append(trace[index:])
            if start in calls and all(call[2] != start for call in active):
                if not active:
                    trace.clear()
                link, sp = cpu.reg_read(arm.UC_ARM64_REG_LR), cpu.reg_read(arm.UC_ARM64_REG_SP)
                active.append((link, sp, start, len(trace)))
            if active:
                key = start << 16 | size
                if key not in blocks:
                    blocks[key] = Block(start, start + size)
                    self.decode(blocks[key])
                trace.append(blocks[key])

        self.cpu.hook_add(unicorn.UC_HOOK_BLOCK, enter)
        self.execute()
        return {name: calls[self.address(name)] for name in names}

    def execute(self) -> None:
        stack = [1, STACK_TOP - 32, 0, 0, *self.auxv]  # argc, argv, an empty environment
        self.cpu.mem_write(STACK_TOP - 32, b"program")
        self.cpu.mem_write(STACK_TOP - 4096, struct.pack(f"<{len(stack)}Q", *stack))
        self.cpu.reg_write(arm.UC_ARM64_REG_SP, STACK_TOP - 4096)
        self.cpu.hook_add(unicorn.UC_HOOK_INTR, self.trap)
        try:
            self.cpu.emu_start(self.entry, 0)
        except unicorn.UcError as error:
            pc = self.cpu.reg_read(arm.UC_ARM64_REG_PC)
            raise MeterError(f"the program crashed in {self.owner(pc)}: {error}") from None
        if self.status != 0:
            raise MeterError(f"the program failed: status {self.status or 'none, it jumped to 0'}")
