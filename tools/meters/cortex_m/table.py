"""The table of decoded instructions that the engine follows; engine.h declares its layout."""

import struct
from collections.abc import Sequence

from ..engine import trace_markers
from ..program import MeterError, Program
from .decode import disassemble

HEADER = struct.Struct("=8I")
RECORD = struct.Struct("=4Q2I2iH10B4x")


def read_vectors(program: Program) -> tuple[int, int]:
    """The initial stack pointer and the entry point."""
    vectors = next((data for address, data, _ in program.segments if address == 0 and data), b"")
    if len(vectors) < 8:
        raise MeterError(f"{program.path} has no vector table at address 0")
    top, entry = struct.unpack_from("<2I", vectors)
    return top, entry


def encode_table(program: Program, cpu: str, names: Sequence[str], trace: bool) -> bytes:
    watch: dict[int, int] = {}
    for number, name in enumerate(names, start=1):
        for address in program.addresses_of(name):
            if watch.setdefault(address, number) != number:
                raise MeterError(f"{name} and {names[watch[address] - 1]} are the same function")
    records = [
        RECORD.pack(
            *(i.reads, i.late_reads, i.writes, i.updates, address, i.flags),
            *(i.sp_change, i.offset, watch.get(address, 0), i.size, i.cycles),
            *(i.latency, i.pipe, i.beats, i.refill, i.rn, i.rm, i.shift, i.alignment),
        )
        for address, i in sorted(disassemble(program.path, cpu), key=lambda item: item[0])
    ]
    if not records:
        raise MeterError("no instructions found; llvm-objdump 15 or later is needed")
    top, _ = read_vectors(program)
    ends = (
        start if start + size >= top else start + size for start, _, size in program.segments if start < top
    )
    header = HEADER.pack(len(records), len(names), max(ends), top, *trace_markers(program, trace))
    return header + b"".join(records)
