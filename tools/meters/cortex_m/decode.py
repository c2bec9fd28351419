"""Turns llvm-objdump's listing into instructions with their operands and prices."""

import functools
import re
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..engine import run_tool
from .instruction import NO_FLAGS, Flag, Instruction, matches
from .prices import price_m3_m4, price_m55

SP, PC = 1 << 13, 1 << 15
CORE = {f"r{n}": n for n in range(13)} | {"sp": 13, "lr": 14, "pc": 15}
REGISTER = re.compile(r"\b(?:[rsdq]\d+|sp|lr|pc)\b")
OPERAND = re.compile(r"\[[^\]]*\]!?|\{[^}]*\}|[^,\s][^,]*")
CONDITION = "(?:eq|ne|hs|lo|mi|pl|vs|vc|hi|ls|ge|lt|gt|le)"
LINE = re.compile(r"\s*([0-9a-f]+):\s([0-9a-f]{4})( [0-9a-f]{4})? *\t([a-z][^\t]*)\t?([^@<]*)")

MEMORY = "v?(ldr|str|ldm|stm|push|pop).*|lda.*|stl.*|v(ld|st)[24][0-3]"
NO_RESULT = "cmp|cmn|tst|teq|b|bx|cbn?z|tb[bh]|msr|vmsr|pl[di]|vcmpe?|vpt[te]*|vctp"
TWO_RESULTS = (
    "[su]mull|[su]mlal.*|smlsld.*|umaal|(asr|ls[lr]|[su]q?r?sh[lr])l"
    "|vaddlva?|vr?ml[as]l(da)?vh?a?x?|vshlc|v[id]w?dup"
)
ADDS_TO_RESULT = "[su]mlal.*|smlsld.*|umaal|vaddl?va|vr?ml[as]l?(da)?vh?ax?|vabav|v(max|min)a?v"
KEEPS_PART_OF_RESULT = (
    "movt|bf[ic]|(asr|ls[lr]|[su]q?r?sh[lr])l|[su]q?r?sh[lr]|vshlc|v[id]w?dup|vs[lr]i"
    "|vmlas?|vq?r?dml[as].*|vfm[as]s?|vcmla|v.*n[bt]|v(max|min)a"
)
UNARY = "v.*|mov[sw]?|mvns?|adr|[su]xt[bh](16)?|rev.*|rbit|clz|rrxs?|mrs|cset.*|[dw]ls.*"
LAST_IS_ACCUMULATOR = "ml[as]|sml(a[bt][bt]|aw[bt]|[as]dx?)|smml[as]r?|usada8"


def mask(*operands: str) -> int:
    """Bits 0-15 are the core registers and bits 32-63 are s0-s31, which d and q overlay."""
    bits = 0
    for name in REGISTER.findall(" ".join(operands)):
        if name in CORE:
            bits |= 1 << CORE[name]
        else:
            width = {"s": 1, "d": 2, "q": 4}[name[0]]
            bits |= ((1 << width) - 1) << (32 + width * int(name[1:]))
    return bits & (2**64 - 1)


def immediate(text: str) -> int:
    found = re.search(r"#(-?\w+)", text)
    return int(found[1], 0) if found else 0


def decode_address(insn: Instruction, address: str) -> None:
    registers = [CORE.get(name, 0) for name in REGISTER.findall(address)] or [CORE["pc"]]
    insn.rn, insn.rm = registers[0], registers[-1]
    if len(registers) > 1:
        insn.flags |= Flag.INDEXED
        insn.shift = immediate(address)
    else:
        insn.offset = immediate(address)
    if insn.rn != CORE["pc"]:
        insn.alignment = {"ldr": 4, "str": 4, "ldrh": 2, "ldrsh": 2, "strh": 2}.get(insn.name, 1)


def decode_memory(insn: Instruction) -> None:
    name, operands = insn.name, insn.operands
    loads = matches("v?(ld|pop).*", name)
    if operands[-1].startswith("{"):
        base = operands[0] if len(operands) == 2 else "sp!"
        data = mask(operands[-1])
        descends = name.endswith(("db", "push"))
        insn.words = data.bit_count()
        step = -4 * insn.words if descends else 4 * insn.words
        insn.offset, writes_back = min(step, 0), base.endswith("!")
    else:
        at = next((i for i, text in enumerate(operands) if text[0] == "["), len(operands) - 1)
        base, after = operands[at], operands[at + 1 :]
        data = mask(*operands[:at])
        insn.words = 2 if name in ("ldrd", "strd") else data.bit_count()
        decode_address(insn, base)
        writes_back = base.endswith("!") or bool(after)
        step = immediate(after[0]) if after else insn.offset
        if insn.words == 1:
            insn.flags |= Flag.SINGLE
    insn.flags |= Flag.LOAD if loads else Flag.STORE
    insn.reads = mask(base)
    insn.writes, insn.late_reads = (data, 0) if loads else (0, data)
    if writes_back:
        insn.flags |= Flag.WRITEBACK
        insn.updates = mask(base.split(",")[0])
    predicable = matches("vldr[bhwd].?|vstr[bhwd].?|v(ld|st)[24].", name)
    if insn.reads == SP and (writes_back or not predicable):
        insn.flags |= Flag.SP_BASED
        insn.sp_change = step if writes_back else 0


def decode_data(insn: Instruction) -> None:
    name, operands = insn.name, insn.operands
    results = 0 if matches(NO_RESULT, name) else 2 if matches(TWO_RESULTS, name) else 1
    if name == "vmov" and len(operands) > 2:
        to_core = operands[0] in CORE
        results = 2 if to_core or len(operands) == 4 else 1
    insn.writes, insn.reads = mask(*operands[:results]), mask(*operands[results:])
    if matches(ADDS_TO_RESULT, name):
        insn.late_reads = insn.writes
    elif matches(LAST_IS_ACCUMULATOR, name):
        insn.reads, insn.late_reads = mask(*operands[1:-1]), mask(operands[-1])
    elif matches(KEEPS_PART_OF_RESULT, name) or (len(operands) == 2 and not matches(UNARY, name)):
        insn.reads |= insn.writes
    if insn.writes & SP and insn.reads == SP and matches("(add|sub)w?", name):
        amount = immediate(operands[-1])
        insn.sp_change = amount if name.startswith("add") else -amount
    if matches("[su](div|mull|mlal)", name):
        insn.rn, insn.rm = CORE[operands[-2]], CORE[operands[-1]]
        insn.flags |= Flag.SIGNED if name[0] == "s" else NO_FLAGS
        insn.flags |= Flag.DIVIDE if name.endswith("div") else NO_FLAGS


def decode_control(insn: Instruction, conditional: bool) -> None:
    name = insn.name
    if matches("blx?", name):
        insn.flags |= Flag.BRANCH | Flag.CALL
    elif matches("le(tp)?", name):
        insn.flags |= Flag.BRANCH | Flag.LOOP_END
    elif matches("b|cbn?z|wls(tp)?|tb[bh]", name):
        insn.flags |= Flag.BRANCH
    elif name == "bx" or insn.writes & PC:
        insn.flags |= Flag.BRANCH | Flag.INDIRECT
    elif matches("it[te]*", name):
        insn.flags |= Flag.IF_THEN
        insn.beats = len(name) - 1
    if (insn.writes | insn.updates) & SP or name == "msr":
        insn.flags |= Flag.SP_WRITTEN
        if not insn.sp_change or (conditional and Flag.SP_BASED not in insn.flags):
            insn.flags |= Flag.SP_COMPUTED


@functools.cache
def decode(cpu: str, mnemonic: str, text: str, size: int, suffix: int) -> Instruction:
    """`suffix` is the length of the IT or VPT predicate that ends the mnemonic's stem."""
    stem, _, datatype = mnemonic.partition(".")
    name = "b" if matches("b" + CONDITION, stem) else stem[: len(stem) - suffix]
    insn = Instruction(name, [operand.strip() for operand in OPERAND.findall(text)], size)
    if matches(MEMORY, name):
        decode_memory(insn)
    else:
        decode_data(insn)
    decode_control(insn, conditional=suffix == 2)
    if cpu == "m55":
        price_m55(insn, datatype)
    else:
        price_m3_m4(insn, cpu)
    return insn


def disassemble(program: Path, cpu: str) -> Iterator[tuple[int, Instruction]]:
    tool = next(filter(None, (shutil.which(f"llvm-objdump-{v}") for v in range(30, 14, -1))), None)
    command = [tool or "llvm-objdump", "-d", "-z", "--triple=thumbv8.1m.main"]
    listing = run_tool([*command, "--mattr=+mve.fp,+fp64,+fp-armv8d16", str(program)])
    remaining = suffix = 0
    for line in listing.splitlines():
        found = LINE.match(line)
        if not found:
            continue
        size = 4 if found[3] else 2
        insn = decode(cpu, found[4].strip(), found[5].strip(), size, suffix if remaining else 0)
        remaining = max(remaining - 1, 0)
        if block := re.fullmatch("(i|vps?)(t[te]*)", insn.name):
            remaining, suffix = len(block[2]), 2 if block[1] == "i" else 1
        yield int(found[1], 16), insn
