"""The timings that depend on the instruction alone. m3_m4.c and m55.c have the rest."""

import re

from .instruction import NO_FLAGS, Flag, Instruction, Pipe, matches


def price_m3_m4(insn: Instruction, cpu: str) -> None:
    name, flags = insn.name, insn.flags
    if flags & (Flag.LOAD | Flag.STORE):
        buffered = Flag.STORE | Flag.SINGLE in flags and Flag.INDEXED not in flags
        insn.cycles = 1 if buffered else 1 + insn.words
    elif cpu == "m3" and matches("ml[as]", name):
        insn.cycles = 2
        insn.flags |= Flag.MLA if name == "mla" else NO_FLAGS
    elif cpu == "m3" and matches("[su]m(ull|lal)", name):
        insn.flags |= Flag.LONG_MULTIPLY | (Flag.ACCUMULATES if name.endswith("lal") else NO_FLAGS)
    elif matches("tb[bh]|m(rs|sr)", name) or (name == "vmov" and len(insn.operands) > 2):
        insn.cycles = 2
    elif matches("vf?n?ml?[as]", name):
        insn.cycles = 3
    elif matches("vdiv|vsqrt", name):
        insn.cycles = 14
    if Flag.BRANCH in flags:
        known_in_decode = name in ("b", "bl")
        insn.refill = 1 if known_in_decode else 3 if flags & Flag.LOAD or name[0] == "t" else 2


M55_SLOW_SCALAR = (
    "muls?|ml[as]|[su]m[ulam].*|[su]bfx|[su]sat.*|u?q.*|[su]h?(add|sub|asx|sax).*|usad.*"
    "|[su]xta.*|(asr|ls[lr])l|[su]q?r?sh[lr]l?"
)
M55_MULTIPLY_PIPE = "vq?r?d?m(ul|l[as]).*|vaddl?va?|vcm(ul|la)|vfm.*|vcvt.*|vrint.*"
M55_NARROWING = "vq?(movu?n|r?shru?n)[bt]"
M55_SLOW_INTEGER = "vadci?|vsbci?|vq?rsh[lr]|vqshlu?|vabav|v(max|min)a?v"


def price_m55(insn: Instruction, datatype: str) -> None:
    name, flags, text = insn.name, insn.flags, " ".join(insn.operands)
    vector = re.search(r"\bq\d", text) is not None
    if flags & (Flag.LOAD | Flag.STORE):
        insn.pipe = Pipe.MEMORY
        if not vector:
            insn.cycles = insn.beats = max(1, (insn.words + 1) // 2)
            insn.latency = 2
        elif re.search(r"\[.*q\d", text):  # gather or scatter: two lanes a cycle
            lanes = 128 // int(datatype.lstrip("suif"))
            insn.beats = max(2, lanes // 2)
            insn.cycles, insn.latency = insn.beats - 1, 2
        else:
            insn.beats = 2
            if matches("vst[24].", name):
                insn.reads |= insn.late_reads
    elif vector:
        insn.beats = 2
        if matches(M55_MULTIPLY_PIPE, name) and datatype[:1] != "p":
            insn.pipe, insn.latency = Pipe.MULTIPLY, 2
        elif datatype.startswith("f") or matches("vcmp|vpt[te]*", name):
            insn.pipe = Pipe.MULTIPLY
        elif name == "vmov" and "[" in text:  # lane moves take whichever pipe is free
            insn.pipe = Pipe.NONE
        else:
            insn.pipe = Pipe.INTEGER
            slow = matches(M55_SLOW_INTEGER, name)
            insn.latency = 3 if matches(M55_NARROWING, name) else 2 if slow else 1
        if insn.writes & 0xFFFF and not matches("vmov|vshlc|v[id]w?dup", name):
            insn.latency += 1  # a scalar result needs both halves of the vector
    elif matches("vdiv|vsqrt", name):
        insn.cycles = 30 if datatype == "f64" else 16
    elif matches(M55_SLOW_SCALAR, name) or re.search(r"\b(ls[lr]|asr|ror) [#r]", text):
        insn.latency = 2
    if Flag.BRANCH in flags:
        insn.refill = 3 if flags & Flag.LOAD or name[0] == "t" else 2
    adds_immediate = matches("adds?|subs?", name) and "#" in text and "sp" not in text
    if adds_immediate or matches("nop|it[te]*|b|movs?|[su]xt[bh]", name):
        insn.flags |= Flag.PAIRS
