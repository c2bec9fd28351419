"""What the meter knows about one instruction."""

import enum
import re
from dataclasses import dataclass


class Flag(enum.IntFlag):
    """Mirrors the flags in engine.h."""

    LOAD = enum.auto()
    STORE = enum.auto()
    SINGLE = enum.auto()  # one core register is transferred
    WRITEBACK = enum.auto()
    BRANCH = enum.auto()
    CALL = enum.auto()
    INDIRECT = enum.auto()
    LOOP_END = enum.auto()
    IF_THEN = enum.auto()
    PAIRS = enum.auto()  # M55: can issue together with another 16-bit instruction
    LONG_MULTIPLY = enum.auto()  # M3 only
    DIVIDE = enum.auto()
    SIGNED = enum.auto()
    ACCUMULATES = enum.auto()
    MLA = enum.auto()
    SP_WRITTEN = enum.auto()
    SP_COMPUTED = enum.auto()  # SP changes by an amount known only at run time
    SP_BASED = enum.auto()  # the first address accessed is SP + offset
    INDEXED = enum.auto()  # the address has a register offset


NO_FLAGS = Flag(0)


class Pipe(enum.IntEnum):
    """The M55's execution pipes that an instruction can hold for more than a cycle."""

    NONE = 0
    MEMORY = 1
    INTEGER = 2
    MULTIPLY = 3


@dataclass
class Instruction:
    """One decoded instruction. Register sets are masks, as `mask` makes them."""

    name: str
    operands: list[str]
    size: int
    flags: Flag = NO_FLAGS
    reads: int = 0
    late_reads: int = 0  # store data and accumulators, needed one cycle later
    writes: int = 0
    updates: int = 0  # written-back base register
    words: int = 0  # 32-bit words transferred
    offset: int = 0  # of the first address accessed from the base register
    shift: int = 0  # of the index register
    alignment: int = 1  # an address that is not a multiple of this costs extra
    sp_change: int = 0
    cycles: int = 1
    latency: int = 1
    pipe: Pipe = Pipe.NONE
    beats: int = 1  # cycles the pipe is held; for IT, the length of the block
    refill: int = 0  # extra cycles when a branch is taken
    rn: int = 0  # first operand, or base register
    rm: int = 0  # second operand, or index register


def matches(pattern: str, text: str) -> bool:
    return re.fullmatch(pattern, text) is not None
