/* Where the AArch64 Keccak kernels keep their states, and how they get there. Word xy is A[x, y] of FIPS 202.
 * One state lives in the general registers a00 to a44, and two more in the halves of va00 to va44. */
/* clang-format off */

.macro name_word word, scalar, vector, rho
    a\word .req \scalar
    va\word .req v\vector
    qa\word .req q\vector
    da\word .req d\vector
    .set .Lrho_\word, \rho
.endm

/*        word register vector rho */
name_word 00,  x4,      0,     0
name_word 10,  x5,      1,     1
name_word 20,  x6,      2,     62
name_word 30,  x7,      3,     28
name_word 40,  x8,      4,     27
name_word 01,  x9,      5,     36
name_word 11,  x10,     6,     44
name_word 21,  x11,     7,     6
name_word 31,  x12,     8,     55
name_word 41,  x13,     9,     20
name_word 02,  x14,     10,    3
name_word 12,  x15,     11,    10
name_word 22,  x16,     12,    43
name_word 32,  x17,     13,    25
name_word 42,  x19,     14,    39
name_word 03,  x20,     15,    41
name_word 13,  x21,     16,    45
name_word 23,  x22,     17,    15
name_word 33,  x23,     18,    21
name_word 43,  x24,     19,    8
name_word 04,  x25,     20,    18
name_word 14,  x26,     21,    2
name_word 24,  x27,     22,    61
name_word 34,  x28,     23,    56
name_word 44,  x30,     24,    14

/* What is left over. */
t0 .req x0
t1 .req x1
t2 .req x2
t3 .req x3
.macro name_spare index, vector
    vt\index .req v\vector
    qt\index .req q\vector
    dt\index .req d\vector
.endm
name_spare 0, 25
name_spare 1, 26
name_spare 2, 27
name_spare 3, 28
name_spare 4, 29
name_spare 5, 30
name_spare 6, 31

/* Pi moves 24 words round one cycle. Calls `step to, from` for moves `first` to `last` of it, in an order that
 * always fills the register just emptied: word 20 goes first, to a spare register, and is due at 04. */
.macro along_pi step, first=0, last=22
    pi_move \step, \first, \last, 0,  20, 22
    pi_move \step, \first, \last, 1,  22, 32
    pi_move \step, \first, \last, 2,  32, 43
    pi_move \step, \first, \last, 3,  43, 34
    pi_move \step, \first, \last, 4,  34, 03
    pi_move \step, \first, \last, 5,  03, 40
    pi_move \step, \first, \last, 6,  40, 44
    pi_move \step, \first, \last, 7,  44, 14
    pi_move \step, \first, \last, 8,  14, 31
    pi_move \step, \first, \last, 9,  31, 13
    pi_move \step, \first, \last, 10, 13, 01
    pi_move \step, \first, \last, 11, 01, 30
    pi_move \step, \first, \last, 12, 30, 33
    pi_move \step, \first, \last, 13, 33, 23
    pi_move \step, \first, \last, 14, 23, 12
    pi_move \step, \first, \last, 15, 12, 21
    pi_move \step, \first, \last, 16, 21, 02
    pi_move \step, \first, \last, 17, 02, 10
    pi_move \step, \first, \last, 18, 10, 11
    pi_move \step, \first, \last, 19, 11, 41
    pi_move \step, \first, \last, 20, 41, 24
    pi_move \step, \first, \last, 21, 24, 42
    pi_move \step, \first, \last, 22, 42, 04
.endm

.macro pi_move step, first, last, index, to, from
    .if (\index >= \first) && (\index <= \last)
        \step \to, \from
    .endif
.endm

.macro each_word action
    .irp word, 00,10,20,30,40, 01,11,21,31,41, 02,12,22,32,42, 03,13,23,33,43, 04,14,24,34,44
        \action \word
    .endr
.endm

/* Calls `action even, odd, offset` for the first 24 words, as they lie in memory. Word 44 is at 192. */
.macro each_word_pair action
    \action 00, 10, 0
    \action 20, 30, 16
    \action 40, 01, 32
    \action 11, 21, 48
    \action 31, 41, 64
    \action 02, 12, 80
    \action 22, 32, 96
    \action 42, 03, 112
    \action 13, 23, 128
    \action 33, 43, 144
    \action 04, 14, 160
    \action 24, 34, 176
.endm

/* The scalar state is at t0, and the vector states are at t1 and t2. */
.macro load_scalar even, odd, offset
    ldp     a\even, a\odd, [t0, #\offset]
.endm

.macro store_scalar even, odd, offset
    stp     a\even, a\odd, [t0, #\offset]
.endm

.macro load_vector even, odd, offset
    ldr     qt0, [t1, #\offset]
    ldr     qa\odd, [t2, #\offset]
    zip1    va\even\().2d, vt0.2d, va\odd\().2d
    zip2    va\odd\().2d, vt0.2d, va\odd\().2d
.endm

.macro store_vector even, odd, offset
    zip2    vt0.2d, va\even\().2d, va\odd\().2d
    stp     da\even, da\odd, [t1, #\offset]
    str     qt0, [t2, #\offset]
.endm

.macro load_scalar_state
    each_word_pair load_scalar
    ldr     a44, [t0, #192]
.endm

.macro store_scalar_state
    each_word_pair store_scalar
    str     a44, [t0, #192]
.endm

.macro load_vector_states
    each_word_pair load_vector
    ldr     dt0, [t1, #192]
    ldr     dt1, [t2, #192]
    zip1    va44.2d, vt0.2d, vt1.2d
.endm

.macro store_vector_states
    zip2    vt1.2d, va44.2d, va44.2d
    each_word_pair store_vector
    str     da44, [t1, #192]
    str     dt1, [t2, #192]
.endm

   /* clang-format on */
