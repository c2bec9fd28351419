# A move between vector registers has two encodings, and valgrind 3.19 decodes only this one.
.macro vmovq operands:vararg
    {load} vmovq \operands
.endm
