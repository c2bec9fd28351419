/* A round of Keccak-f[1600] on two states in vector registers, for Armv8.0 and with the SHA-3 extension. The
 * round constant comes in vt6 during chi: from the scalar round of a hybrid, and otherwise from address t0.
 */
/* clang-format off */

/* Assembles one vector instruction and then, in a hybrid round, its share of the scalar round. */
.macro weave instruction:vararg
    \instruction
    .set .Lwoven, .Lwoven + 1
    .if .Lweave_length
        scalar_share
    .endif
.endm

.macro scalar_share
    .set .Lshare_end, .Lwoven * (.Lscalar_length + 1) / .Lweave_length
    .if .Lshare_end > .Lshare_start
        scalar_window .Lshare_start, .Lshare_end, 1
    .endif
    .set .Lshare_start, .Lshare_end
.endm

.macro vector_xor out, a, b
    weave eor \out\().16b, \a\().16b, \b\().16b
.endm

.macro vector_rotate out, in, bits      /* usra takes half the time of sli on the Cortex-A72 */
    .if \bits == 1
        weave add \out\().2d, \in\().2d, \in\().2d
    .else
        weave shl \out\().2d, \in\().2d, #(\bits)
    .endif
    weave usra \out\().2d, \in\().2d, #(64 - \bits)
.endm

/* Where theta leaves its effect on each word. */
.irp y, 0, 1, 2, 3, 4
    effect0\y .req vt2
    effect1\y .req vt5
    effect2\y .req vt4
    effect3\y .req vt6
    effect4\y .req vt1
.endr

.macro neon_parity_step y
    .irp x, 2, 4, 0, 1, 3
        neon_parity_word \x, \y
    .endr
.endm

.macro neon_parity_word x, y
    .if \y == 2
        vector_xor vt\x, va\x\()1, va\x\()2
    .else
        vector_xor vt\x, vt\x, va\x\y
    .endif
.endm

.macro neon_theta
    .irp y, 2, 3, 4, 0
        neon_parity_step \y
    .endr
    vector_rotate vt5, vt2, 1
    vector_rotate vt6, vt4, 1
    vector_xor vt5, vt5, vt0
    vector_xor vt6, vt6, vt2
    vector_rotate vt2, vt1, 1
    vector_xor vt2, vt2, vt4
    vector_rotate vt4, vt3, 1
    vector_xor vt4, vt4, vt1
    vector_rotate vt1, vt0, 1
    vector_xor vt1, vt1, vt3
.endm

.macro neon_apply_theta to, from
    vector_xor va\from, va\from, effect\from
.endm

.macro neon_move to, from
    vector_rotate va\to, va\from, .Lrho_\from
.endm

.macro neon_chi y, first                /* `first` holds word 0 of the row */
    weave bic vt1.16b, va3\y\().16b, va2\y\().16b
    weave bic vt2.16b, va4\y\().16b, va3\y\().16b
    weave bic vt3.16b, \first\().16b, va4\y\().16b
    weave bic vt4.16b, va1\y\().16b, \first\().16b
    weave bic vt5.16b, va2\y\().16b, va1\y\().16b
    vector_xor va1\y, va1\y, vt1
    vector_xor va2\y, va2\y, vt2
    vector_xor va3\y, va3\y, vt3
    vector_xor va4\y, va4\y, vt4
    vector_xor va0\y, \first, vt5
.endm

/* Shifts have one pipe, so theta's exclusive ors go between them, two words ahead. */
.macro neon_round
    neon_theta
    vector_xor va20, va20, effect20
    along_pi neon_apply_theta, 0, 1
    vector_rotate vt0, va20, .Lrho_20
    .set .Lmove, 0
    .rept 23
        along_pi neon_apply_theta, .Lmove + 2, .Lmove + 2
        along_pi neon_move, .Lmove, .Lmove
        .set .Lmove, .Lmove + 1
    .endr
    vector_xor va00, va00, effect00
    neon_chi 3, va03
    neon_chi 1, va01
    neon_chi 2, va02
    neon_chi 4, vt0
    neon_chi 0, va00
    vector_xor va00, va00, vt6
.endm
.set .Lneon_length, 159

.macro sha3_parity_start x
    weave eor3 vt\x\().16b, va\x\()1.16b, va\x\()2.16b, va\x\()3.16b
.endm

.macro sha3_parity_end x
    weave eor3 vt\x\().16b, vt\x\().16b, va\x\()4.16b, va\x\()0.16b
.endm

/* Theta, rho and pi for a chain of words, each of which takes the register of the one before. */
.macro sha3_moves to, from, rest:vararg
    weave xar \to\().2d, va\from\().2d, effect\from\().2d, #((64 - .Lrho_\from) & 63)
    .ifnb \rest
        sha3_moves va\from, \rest
    .endif
.endm

.macro sha3_chi y, first, second        /* these two hold words 0 and 1 of the row */
    weave bcax va0\y\().16b, \first\().16b, va2\y\().16b, \second\().16b
    weave bcax va1\y\().16b, \second\().16b, va3\y\().16b, va2\y\().16b
    weave bcax va2\y\().16b, va2\y\().16b, va4\y\().16b, va3\y\().16b
    weave bcax va3\y\().16b, va3\y\().16b, \first\().16b, va4\y\().16b
    weave bcax va4\y\().16b, va4\y\().16b, \second\().16b, \first\().16b
.endm

/* Pi leaves words 0 and 1 of each row one row further on, so that chi needs no copies. */
.macro sha3_round
    .irp column, 2, 4, 0, 1, 3
        sha3_parity_start \column
    .endr
    .irp column, 2, 4, 0, 1, 3
        sha3_parity_end \column
    .endr
    weave rax1 effect10.2d, vt0.2d, vt2.2d
    weave rax1 effect30.2d, vt2.2d, vt4.2d
    weave rax1 effect00.2d, vt4.2d, vt1.2d
    weave rax1 effect20.2d, vt1.2d, vt3.2d
    weave rax1 effect40.2d, vt3.2d, vt0.2d
    sha3_moves va11, 11
    sha3_moves vt3, 31, 13, 21, 02, 30, 33
    sha3_moves va33, 23, 12, 41, 24, 42, 04
    sha3_moves va04, 40, 44, 14, 01, 00
    sha3_moves vt0, 20, 22, 32, 43, 34, 03, 10
    .if .Lweave_length == 0
        ld1r    {vt6.2d}, [t0], #8
    .endif
    sha3_chi 0, va01, va11
    sha3_chi 1, va02, va12
    sha3_chi 2, va03, va13
    sha3_chi 3, va04, va14
    sha3_chi 4, vt0, vt3
    vector_xor va00, va00, vt6
.endm
.set .Lsha3_length, 66

/* clang-format on */
