"""Splits instructions into micro-ops."""

import functools
import re
from typing import NamedTuple

from .machine import ANY_F, ANY_I, SCALAR, STORE_FORWARD, TWO_PASS, TWO_UOPS, VECTOR, B, L, M, S, Timing

MERGES = r"movk|bf(c|i|xil)|bi[ft]|bsl|s[lr]i|tbx|suqadd|usqadd|(?!tr)\w+n2"  # reads its target
SETS_FLAGS = "(adc|add|and|bic|neg|ngc|sbc|sub)s|c?cm[np]|tst"
READS_FLAGS = r"(adc|sbc|ngc)s?|ccm[np]|cinc|cinv|cneg|cs\w+|b\.\w+"
CONDITIONAL = r"b\.\w+|[ct]bn?z"

# Dependencies: x0-x30, sp, v0-v31, flags, one temporary, then 8-byte stack slots.
Registers = tuple[int, ...]
SP, V0, FLAGS, TEMP, SLOT0, SLOTS = 31, 32, 64, 65, 66, 4096
REGISTER = re.compile(r"(?<![\w.#])(?:([xwvqdshb])(\d+)|w?(sp))\b")
WIDE = re.compile(r"\.(16b|8h|4s|2d|1q)\b|\bq\d")
BYTES = {"b": 1, "h": 2, "s": 4, "w": 4, "d": 8, "x": 8, "q": 16}


class Uop(NamedTuple):
    pipe: int
    latency: int = 1
    reads: Registers = ()
    writes: Registers = ()
    halves: int = 0  # 64-bit halves of vector registers written
    busy: int = 1  # cycles for which it holds its pipe
    late: int = 0  # an accumulator, which is needed only ...
    slack: int = 0  # ... this many cycles after issue


def registers(text: str) -> Registers:
    return tuple(
        SP if sp else int(number) + (0 if bank in "xw" else V0) for bank, number, sp in REGISTER.findall(text)
    )


def timing(table: dict[str, Timing], name: str) -> Timing:
    for pattern, row in table.items():
        if re.fullmatch(pattern, name):
            return row
    raise LookupError(name)


@functools.cache
def crack(name: str, text: str) -> list[Uop]:
    """Split an instruction into micro-ops; raise LookupError if it is not modelled."""
    regs = registers(text)
    flags = (FLAGS,) if re.fullmatch(READS_FLAGS, name) else ()
    if name in ("bl", "blr"):
        return [Uop(ANY_I, writes=(30,)), Uop(B, reads=regs)]
    if re.fullmatch(f"b|br|ret|{CONDITIONAL}", name):
        return [Uop(B, reads=(regs or (30,)) if name == "ret" else regs + flags)]
    if re.fullmatch(r"(ld|st)(u?r(s?[bhw])?|n?p|psw|[1-4]r?)|prfu?m", name):
        return crack_memory(name, text)
    if name == "dc" and text.startswith("zva"):
        return [Uop(S, reads=regs, busy=8)]
    target = text.partition(",")[0]
    writes = () if re.fullmatch("c?cm[np]|tst", name) else registers(target)
    reads = regs[len(writes) :] + flags
    if re.fullmatch(MERGES, name) or "[" in target or re.match(r"(bic|orr)v\S+ #", name + text):
        reads += writes
    if any(V0 <= reg < FLAGS for reg in regs):
        return crack_vector(name, text, reads, writes)
    pipe, latency, busy, chain = timing(SCALAR, name)
    if re.fullmatch(SETS_FLAGS, name):
        writes += (FLAGS,)
    if "#" not in text.rpartition(",")[0] and re.search(", (ls[lr]|asr|ror|[su]xt)", text):
        pipe, latency = M, 2  # shifted or extended register operand
    if name in ("mul", "mneg", "madd", "msub") and target.startswith("x"):
        latency, busy, chain = 5, 3, 3 * chain
    if chain:
        return [Uop(pipe, latency, reads[:-1], writes, 0, busy, reads[-1], latency - chain)]
    return [Uop(pipe, latency, reads, writes, 0, busy)]


def crack_vector(name: str, text: str, reads: Registers, writes: Registers) -> list[Uop]:
    target = text.partition(",")[0]
    halves = 2 if WIDE.search(target) else 1
    if name in ("mov", "fmov", "umov", "smov", "ins", "dup"):  # transfers use the load pipe
        if target[0] in "xw":
            return [Uop(L, 6 if name == "smov" else 5, reads, writes)]
        if re.search(", [xw]", text):
            if name == "fmov":
                return [Uop(L, 5, reads, writes, 1)]
            scalars = tuple(reg for reg in reads if reg < V0)
            return [Uop(L, 5, scalars, (TEMP,), 1), Uop(ANY_F, 3, (*reads, TEMP), writes, halves)]
    if name in ("tbl", "tbx"):
        steps = len(registers(text[text.index("{") : text.index("}")]))
        step = [Uop(ANY_F, 3, (*reads, TEMP), (TEMP,), 1)] * halves
        uops = [Uop(ANY_F, 3, reads, (TEMP,), 1)] * halves + step * (steps - 1)
        if halves == 2:
            return [*uops, Uop(ANY_F, 3, (TEMP,), writes, 2)]
        return [*uops[:-1], uops[-1]._replace(writes=writes)]
    if name.startswith("pmull") and ".1q" in target:  # needs the crypto extension
        raise LookupError(name)
    pipe, latency, busy, chain = timing(VECTOR, name)
    if halves == 2 and re.fullmatch(TWO_UOPS, name):
        return [Uop(pipe, latency, reads, (TEMP,), 1), Uop(pipe, latency, reads, writes, 1)]
    if halves == 2 and re.fullmatch(TWO_PASS, name):
        latency, busy, chain = latency + 1, 2, 2 * chain
    return [Uop(pipe, latency, reads, writes, halves, busy, writes[0], chain and latency - chain)]


def crack_memory(name: str, text: str) -> list[Uop]:
    """Loads move 16 bytes per micro-op, stores 8; (de)interleaving takes F0/F1 micro-ops."""
    values, _, where = text.partition(", [")
    data, address = registers(values), registers(where)
    structure, lane = name[2].isdigit(), "}[" in values
    size = 16 if WIDE.search(values) else 8 if structure else BYTES.get(values[0], 8)
    total = size * (2 if name.endswith(("p", "psw")) else len(data))
    if lane or (structure and name.endswith("r")):
        total = len(data) * BYTES[re.findall(r"\.\d*([bhsd])", values)[0]]
    shuffled = structure and (lane or name[2:] != "1") and not re.search(r"\.2?d", values)
    update: list[Uop] = []
    slots: Registers = ()
    if where.endswith("!") or "], " in where:
        update, address = [Uop(ANY_I, 1, address, address[:1])], address[:1]
    elif spill := re.fullmatch(r"sp(?:, #(\w+))?\]", where):
        first = int(spill[1] or "0", 0) // 8
        slots = tuple(SLOT0 + (first + i) % SLOTS for i in range((total + 7) // 8))
    if name.startswith("st"):
        count = max(1, total // 8)
        uops = [Uop(ANY_F, 3, data, (TEMP,), 2)] * ((count + 1) // 2 * shuffled)
        for i in range(count):
            part = data if count == 1 else data[i * len(data) // count :][:1]
            reads = address + ((TEMP,) if shuffled else part)
            uops.append(Uop(S, STORE_FORWARD, reads, slots[i : i + 1]))
        return uops + update
    halves = 0 if not data or data[0] < V0 else 2 if size == 16 else 1
    latency = (5 if halves else 4) + (len(address) > 1 and where.endswith("#1]"))
    reads, count = address + slots, max(1, (total + 15) // 16)
    if shuffled:
        uops = [Uop(L, latency, reads, (TEMP,), 1)] * count
        uops += [Uop(ANY_F, 3, (TEMP, reg) if lane else (TEMP,), (reg,), halves) for reg in data]
    elif count == len(data) and not lane:
        uops = [Uop(L, latency, reads, (reg,), halves) for reg in data]
    else:
        uops = [Uop(L, latency, reads + data * lane, data, min(2, halves * len(data)), count)]
    return uops + update
