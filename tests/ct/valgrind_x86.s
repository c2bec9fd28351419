# A move between vector registers has two encodings, and valgrind 3.19 decodes only this one.
.ifndef .Lvmovq_defined # a link with LTO reads this file twice
.set .Lvmovq_defined, 1
.macro vmovq operands:vararg
    {load} vmovq \operands
.endm
.endif
