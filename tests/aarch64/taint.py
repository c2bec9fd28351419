"""Follows secrets through an AArch64 program in an emulator, and reports what would show in its timing.

Memory is tracked by the byte, general registers whole, and vector registers by the half, since a Keccak
kernel holds a public state beside a secret one. A register's mark has a bit for each half.
"""

import re
from collections import defaultdict

import unicorn
from unicorn import arm64_const as arm

from tools.meters.a64.crack import BYTES, CONDITIONAL, FLAGS, MERGES, READS_FLAGS, SETS_FLAGS, WIDE, registers
from tools.meters.a64.emulator import Program

WHOLE = 3
KEEPS_HALVES_APART = "add|and|bcax|bic|eor3?|mov|orr|rax1|shl|usra|xar"
ACCUMULATES = r"ml[as]|(sqd|[su])ml[as]l2?|[su]r?sra|[su]adalp|[su]abal?2?|sqrdml[as]h|ins"
HWCAP, HAS_SHA3 = 9, 1 << 17  # its place in the auxiliary vector, and a bit of it


class Tracker:
    def __init__(self, path, sha3):
        self.program = Program(path, model=arm.UC_CPU_ARM64_MAX if sha3 else arm.UC_CPU_ARM64_A72)
        self.program.auxv[HWCAP] |= HAS_SHA3 * sha3
        self.marks = [0] * (FLAGS + 1)
        self.secret = set()  # addresses
        self.findings, self.functions = set(), set()
        self.blocks, self.steps, self.accesses = {}, [], defaultdict(list)
        self.markers = {
            self.program.address("mark_secret"): self.secret.update,
            self.program.address("cy_declassify"): self.secret.difference_update,
            self.program.address("expect_secret"): self.expect_secret,
        }

    def run(self):
        cpu = self.program.cpu
        cpu.hook_add(unicorn.UC_HOOK_BLOCK, self.enter)
        cpu.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, self.access)
        self.program.run([])
        return self

    def expect_secret(self, addresses):
        if not self.secret.issuperset(addresses):
            self.findings.add("a secret output has lost its mark")

    def access(self, cpu, _kind, address, size, _value, _):
        self.accesses[cpu.reg_read(arm.UC_ARM64_REG_PC)].append((address, size))

    def enter(self, cpu, start, size, _):
        """The block before has now run, so its addresses are known."""
        for step in self.steps:
            step()
        self.accesses.clear()
        if start in self.markers:
            memory, length = cpu.reg_read(arm.UC_ARM64_REG_X0), cpu.reg_read(arm.UC_ARM64_REG_X1)
            self.markers[start](range(memory, memory + length))
        if (start, size) not in self.blocks:
            self.functions.add(self.program.owner(start))
            code = list(self.program.disassembler.disasm_lite(bytes(cpu.mem_read(start, size)), start))
            assert 4 * len(code) == size, f"an unknown instruction in {self.program.owner(start)}"
            self.blocks[start, size] = [
                step for at, _, name, text in code for step in self.decode(at, name, text)
            ]
        self.steps = self.blocks[start, size]

    def must_be_public(self, at, what, sources):
        def step():
            if any(self.marks[source] for source in sources):
                self.findings.add(f"{what} in {self.program.owner(at)}")

        return step

    def decode(self, at, name, text):
        """The steps that do to the marks what the instruction does to the values."""
        flags = (FLAGS,) if re.fullmatch(READS_FLAGS, name) else ()
        if re.fullmatch(f"bl?r?|ret|{CONDITIONAL}", name):
            link = [self.flow((30,), ())] if name.startswith("bl") else []
            return [self.must_be_public(at, "branch", registers(text) + flags), *link]
        if name.startswith(("ld", "st", "prf")):
            values, _, where = text.partition(", [")
            return [self.must_be_public(at, "address", registers(where)), self.transfer(at, name, values)]
        assert name != "dc", "the emulator does not report what this clears"

        target = text.partition(",")[0]
        writes = () if re.fullmatch("c?cm[np]|tst", name) else registers(target)
        reads = registers(text)[len(writes) :] + flags
        if (
            re.fullmatch(f"{MERGES}|{ACCUMULATES}", name)
            or "[" in target
            or re.match(r"(bic|orr)v\S+ #", name + text)
        ):
            reads += writes
        if re.fullmatch(SETS_FLAGS, name):
            writes += (FLAGS,)
        if name in ("zip1", "zip2") and ".2d" in target:
            return [self.zip(*writes, *reads, half=int(name[-1]) - 1)]
        if re.fullmatch(KEEPS_HALVES_APART, name) and WIDE.search(target) and "[" not in text:
            return [self.flow(writes, reads, spread=False)]
        division = [self.must_be_public(at, "division", reads)] if name.endswith("div") else []
        return [*division, self.flow(writes, reads)]

    def flow(self, writes, reads, spread=True):
        marks = self.marks

        def step():
            mark = 0
            for source in reads:
                mark |= marks[source]
            for target in writes:
                marks[target] = WHOLE if mark and spread else mark

        return step

    def zip(self, target, first, second, half):
        def step():
            self.marks[target] = self.marks[first] >> half & 1 | (self.marks[second] >> half & 1) << 1

        return step

    def transfer(self, at, name, values):
        """Plain loads and stores move marks piece by piece; the others mix all that they touch."""
        marks, secret, is_load = self.marks, self.secret, name.startswith("ld")
        plain = re.fullmatch(r"(ld|st)(u?r|n?p)", name)
        pieces = []  # register, bits of its mark, offset, size
        for operand in values.split(", ") if plain else ():
            size, register = BYTES[operand[0]], (registers(operand) or [None])[0]
            for bits in (1, 2) if size == 16 else (WHOLE if operand[0] in "xw" else 1,):
                pieces.append((register, bits, len(pieces) * min(size, 8), min(size, 8)))
        data, keeps = registers(values), "}[" in values

        def piecewise():
            base = self.accesses[at][0][0]
            for register in data if is_load else ():
                marks[register] = 0
            for register, bits, offset, size in pieces:
                span = range(base + offset, base + offset + size)
                if not is_load:
                    is_secret = register is not None and marks[register] & bits
                    (secret.update if is_secret else secret.difference_update)(span)
                elif register is not None and not secret.isdisjoint(span):
                    marks[register] |= bits

        def mixed():
            span = [address + i for address, size in self.accesses[at] for i in range(size)]
            if not is_load:
                (secret.update if any(marks[each] for each in data) else secret.difference_update)(span)
            for register in data if is_load else ():
                marks[register] = (0 if secret.isdisjoint(span) else WHOLE) | marks[register] * keeps

        return piecewise if plain else mixed
