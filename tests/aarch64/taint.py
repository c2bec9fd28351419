"""What valgrind does for x86-64, for a static AArch64 program: taint.py BACKEND [LOG] PROGRAM.

It runs the program in an emulator, follows what caller/taint.h marks, and fails if a mark reaches a branch,
an address, a division or the output. LOG gets the names of the functions that ran. This file turns
instructions into steps, and taint.c takes them.

A plain load or store moves marks byte by byte. Any other instruction marks all of its result, except that a
few keep a vector's halves apart, since a Keccak kernel holds a public state beside a secret one.
"""

import ctypes
import functools
import os
import re
import struct
import sys
import traceback
from pathlib import Path

import unicorn
from unicorn import arm64_const as arm

sys.path.append(str(Path(__file__).resolve().parents[2]))

from tools.meters.a64.crack import BYTES, CONDITIONAL, FLAGS, MERGES, READS_FLAGS, SETS_FLAGS, WIDE, registers
from tools.meters.a64.emulator import Program
from tools.meters.engine import build_engine
from tools.meters.program import MeterError

PUBLIC, FLOW, FLOW_BY_HALF, ZIP, LOAD, STORE, LOAD_MIXED, STORE_MIXED = range(8)
LEAKS = ["branch", "address", "division"]
STEP = struct.Struct("=4B8s4s")  # after its address
LINK, ZERO = 30, FLAGS + 1

KEEPS_HALVES_APART = "add|and|bcax|bic|eor3?|mov|orr|rax1|shl|usra|xar"
ACCUMULATES = r"ml[as]|(sqd|[su])ml[as]l2?|[su]r?sra|[su]adalp|[su]abal?2?|sqrdml[as]h|ins|aes[de]|[su]dot"
HWCAP = 9  # its place in the auxiliary vector
EXTENSIONS = 1 << 3 | 1 << 17  # AES and SHA-3
READ, WRITE = 63, 64
READS_DCZID, NO_ZVA = rb"[\xe0-\xff]\x00\x3b\xd5", 0xD2800200


def step(kind, reads=(), writes=(), detail=0):
    assert len(reads) <= 8 and len(writes) <= 4
    return STEP.pack(kind, detail, len(reads), len(writes), bytes(reads), bytes(writes))


def must_be_public(leak, sources):
    return step(PUBLIC, sources, detail=LEAKS.index(leak))


def transfer(name, values):
    is_load, data = name.startswith("ld"), registers(values)
    if re.fullmatch(r"(ld|st)(u?r|n?p)", name):
        data, size = [(*registers(operand), ZERO)[0] for operand in values.split(", ")], BYTES[values[0]]
        return step(LOAD, writes=data, detail=size) if is_load else step(STORE, data, detail=size)
    if is_load:
        return step(LOAD_MIXED, data if "}[" in values else (), data)
    return step(STORE_MIXED, data)


@functools.cache
def steps(name, text):
    """These do to the marks what the instruction does to the values."""
    flags = (FLAGS,) if re.fullmatch(READS_FLAGS, name) else ()
    if re.fullmatch(f"bl?r?|ret|{CONDITIONAL}", name):
        link = [step(FLOW, writes=(LINK,))] if name.startswith("bl") else []
        return [must_be_public("branch", registers(text) + flags), *link]
    if name.startswith(("ld", "st", "prf")):
        values, _, where = text.partition(", [")
        status = []
        if re.fullmatch("stl?xr[bh]?", name):
            result, _, values = values.partition(", ")
            status = [step(FLOW, writes=registers(result))]
        return [must_be_public("address", registers(where)), transfer(name, values), *status]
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
        return [step(ZIP, reads, writes, detail=int(name[-1]) - 1)]
    if re.fullmatch(KEEPS_HALVES_APART, name) and WIDE.search(target) and "[" not in text:
        return [step(FLOW_BY_HALF, reads, writes)]
    division = [must_be_public("division", reads)] if name.endswith("div") else []
    return [*division, step(FLOW, reads, writes)]


def load_engine():
    package = Path(unicorn.__file__).parent
    options = ["-shared", "-fPIC", "-fvisibility=hidden", f"-I{package}/include"]
    options += [f"{package}/lib/libunicorn.so.2", f"-Wl,-rpath,{package}/lib"]
    engine = ctypes.CDLL(build_engine([Path(__file__).with_suffix(".c")], options))
    engine.taint_attach.restype = engine.taint_any.restype = ctypes.c_bool
    engine.taint_any.argtypes = engine.taint_set.argtypes = [ctypes.c_uint64] * 2
    return engine


class Tracker(Program):
    def __init__(self, path, extended):
        super().__init__(path, model=arm.UC_CPU_ARM64_MAX if extended else arm.UC_CPU_ARM64_A72)
        self.auxv[HWCAP] |= EXTENSIONS * extended
        self.findings, self.functions = set(), set()
        self.forbid_clearing_of_lines()
        self.engine = load_engine()
        self.callbacks = (
            ctypes.CFUNCTYPE(None, ctypes.c_uint64, ctypes.c_uint32)(self.define),
            ctypes.CFUNCTYPE(None, ctypes.c_uint32, ctypes.c_uint)(self.report),
        )
        assert self.engine.taint_attach(self.cpu._uch, self.address("taint_request"), *self.callbacks)

    def forbid_clearing_of_lines(self):
        """The C library's memset would use `dc zva`, which the emulator does not report as a store."""
        start, last, _ = next(self.cpu.mem_regions())
        for found in re.finditer(READS_DCZID, self.cpu.mem_read(start, last + 1 - start)):
            if found.start() % 4 == 0:
                self.cpu.mem_write(start + found.start(), struct.pack("<I", NO_ZVA | found[0][0] & 31))

    def define(self, start, size):
        try:
            self.functions.add(self.owner(start))
            code = list(self.disassembler.disasm_lite(bytes(self.cpu.mem_read(start, size)), start))
            assert 4 * len(code) == size, f"an unknown instruction in {self.owner(start)}"
            made = [struct.pack("=I", at) + each for at, _, name, text in code for each in steps(name, text)]
            self.engine.taint_define(start, size, b"".join(made), len(made))
        except Exception:  # ctypes would only print it
            traceback.print_exc()
            os._exit(1)

    def report(self, at, leak):
        if self.owner(at) != "_int_free":  # the C library looks for a key of its own in a test's buffer
            self.findings.add(f"a secret {LEAKS[leak]} in {self.owner(at)} ({at:#x})")

    def trap(self, cpu, exception, _):
        self.engine.taint_settle()
        file, memory, length = (cpu.reg_read(arm.UC_ARM64_REG_X0 + i) for i in range(3))
        call = cpu.reg_read(arm.UC_ARM64_REG_X8) if exception == 2 else None
        if call == WRITE and self.engine.taint_any(memory, length):
            self.findings.add("a secret in the output")
        if self.findings:
            raise MeterError("\n".join(sorted(self.findings)))
        if call == READ:
            data = os.read(file, length)
            cpu.mem_write(memory, data)
            self.engine.taint_set(memory, len(data), 0)
            cpu.reg_write(arm.UC_ARM64_REG_X0, len(data))
        elif call == WRITE:
            cpu.reg_write(arm.UC_ARM64_REG_X0, os.write(file, cpu.mem_read(memory, length)))
        else:
            super().trap(cpu, exception, _)


if __name__ == "__main__":
    backend, *logs, program = sys.argv[1:]
    tracker = Tracker(Path(program), extended=backend == "neon-sha3")
    try:
        tracker.execute()
    except MeterError as error:
        sys.exit(str(error))
    for log in logs:
        Path(log).write_text("\n".join(tracker.functions))
