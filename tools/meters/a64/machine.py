"""The Cortex-A72 as the model sees it: pipes, sizes and the timing of each instruction."""

PIPES = ("B", "I0", "I1", "M", "L", "S", "F0", "F1")
B, I0, I1, M, L, S, F0, F1, ANY_I, ANY_F = range(10)
WIDTH = 3  # micro-ops dispatched per cycle
WINDOW = 128  # micro-ops in flight
QUEUE = 8  # issue-queue entries per pipe
VECTOR_WRITES = 3  # 64-bit vector results written per cycle (fitted)
VECTOR_RENAMES = 64  # 64-bit vector results in flight (fitted)
RECYCLE = 14  # cycles from a result until its window entry and register are free (fitted)
MISPREDICT = 15  # cycles
HISTORY = 12  # bits of global branch history
FETCH_AHEAD = 4  # cycles by which fetch may lead dispatch
STORE_FORWARD = 3  # cycles added to the reload of a fresh stack slot
SIZES = (WIDTH, WINDOW, QUEUE, VECTOR_WRITES, VECTOR_RENAMES, RECYCLE, MISPREDICT, FETCH_AHEAD)  # schedule.c

# Mnemonics: (pipe, latency, busy cycles, accumulator latency or 0 if there is none).
Timing = tuple[int, int, int, int]
SCALAR: dict[str, Timing] = {
    "adc|adcs|adds?|adrp?|ands?|asr|bics?|ccm[np]|cinc|cinv|cl[sz]|cm[np]|cneg|csel"
    "|csetm?|csinc|csinv|csneg|eon|eor|ls[lr]|mov[knz]?|mvn|negs?|ngcs?|or[nr]|rbit"
    "|rev(16|32)?|ror|sbcs?|[su]bfiz|[su]bfx|subs?|[su]xt[bhw]|tst|mrs"
    "|nop|hint|bti|(pac|aut)i[ab]sp|xpaclri": (ANY_I, 1, 1, 0),
    "bfc|bfi|bfxil|crc32c?[bhwx]": (M, 2, 1, 0),
    "extr": (M, 3, 1, 0),
    "mul|mneg|[su]mull|[su]mnegl": (M, 3, 1, 0),
    "madd|msub|[su]maddl|[su]msubl": (M, 3, 1, 1),
    "[su]mulh": (M, 6, 4, 0),
    "[su]div": (M, 12, 12, 0),
}
VECTOR: dict[str, Timing] = {
    "abs|addp?|and|bic|bi[ft]|bsl|cl[sz]|cm(eq|ge|gt|hi|hs|le|lt|tst)|cnt|dup|eor|ext"
    "|fmov|ins|movi?|mvni?|neg|not|or[nr]|rbit|rev(16|32|64)|sub|(trn|uzp|zip)[12]|xtn2?"
    "|r?(add|sub)hn2?|[su](abdl?2?|addlp|(add|sub)[lw]2?|r?hadd|hsub|(max|min)p?)"
    "|[su]q(add|sub)|sqabs|sqneg|suqadd|usqadd": (ANY_F, 3, 1, 0),
    "p?mul|sqr?dmulh|([sup]|sqd)mull2?": (F0, 4, 1, 0),
    "ml[as]|[su]ml[as]l2?": (F0, 4, 1, 1),
    "sqdml[as]l2?": (F0, 4, 1, 2),
    "shl|[su]?shll2?|shrn2?|[su]shr|[su]xtl2?|s[lr]i|[su]shl": (F1, 3, 1, 0),
    "[su]rshr|rshrn2?|[su]qr?shru?n2?|[su]qxtu?n2?|sqshlu|[su](q|r|qr)shl": (F1, 4, 1, 0),
    "[su]r?sra|[su]adalp|[su]abal?2?": (F1, 4, 1, 1),
    "addv|[su](addlv|maxv|minv)": (F1, 6, 1, 0),
}
TWO_PASS = "p?mul|sqr?dmulh|ml[as]|s[lr]i|[su]aba|[su]r?shl|[su]qrshl"  # if 128 bits wide
TWO_UOPS = "bi[ft]|bsl|cl[sz]|cnt"  # if 128 bits wide
