/* A round of Keccak-f[1600] in general registers, with four to spare and no spills.
 *
 * A logical instruction can rotate its second operand. The Cortex-A72 runs that form on a third pipe, beside
 * its two plain ones, so the round is fastest when a third of its instructions rotate. A register may
 * therefore lag: it holds its word rotated right by .Llag_<register> bits, which the assembler tracks and
 * later operands make up for. The words of column 4 skip rho's rotation, and chi leaves their lag in columns
 * 2 to 4. */
/* clang-format off */

/* Assembles an instruction only if its place in the round is from .Lwindow_start to before .Lwindow_end. So
 * the round can be dealt out in pieces between vector instructions. */
.macro emit instruction:vararg
    .if .Lplace >= .Lwindow_start && .Lplace < .Lwindow_end
        \instruction
    .endif
    .set .Lplace, .Lplace + 1
.endm

.macro logic op, out, a, b              /* out = a op b, with the lag of a */
    .if .Llag_\a == .Llag_\b
        emit \op \out, \a, \b
    .else
        emit \op \out, \a, \b, ror #((.Llag_\a - .Llag_\b) & 63)
    .endif
    .set .Llag_\out, .Llag_\a
.endm

.macro xor_settling out, a, b           /* out lags only if both do */
    .if .Llag_\a == 0
        logic eor, \out, \a, \b
    .else
        logic eor, \out, \b, \a
    .endif
.endm

.macro xor_lagging out, a, b            /* out lags if either does */
    .if .Llag_\a == 0
        logic eor, \out, \b, \a
    .else
        logic eor, \out, \a, \b
    .endif
.endm

.macro settle out, in                   /* out = in, without a lag */
    emit ror \out, \in, #(64 - .Llag_\in)
    .set .Llag_\out, 0
.endm

.macro add_lag register, bits           /* rotates the word left, at no cost */
    .set .Llag_\register, (.Llag_\register + \bits) & 63
.endm

.macro parity_step sum, x, y
    .if \y == 2
        xor_settling \sum, a\x\()1, a\x\()2
    .else
        logic eor, \sum, \sum, a\x\y
    .endif
.endm

.macro parity sum, x
    .irp y, 2, 3, 4, 0
        parity_step \sum, \x, \y
    .endr
.endm

.macro theta_effect out, left, right    /* from the parities of a column's two neighbours */
    emit eor \out, \left, \right, ror #63
    .set .Llag_\out, 0
.endm

/* Theta for columns 0 and 1. Leaves the effects on columns 2, 3 and 4 in t1, t2 and t0. */
.macro scalar_theta
    .irp y, 2, 3, 4, 0
        parity_step t2, 2, \y
        parity_step t0, 0, \y
        parity_step t1, 1, \y
    .endr
    theta_effect t3, t0, t2
    .irp y, 0, 1, 2, 3, 4
        logic eor, a1\y, t3, a1\y
    .endr
    parity t3, 4
    theta_effect t2, t2, t3
    theta_effect t3, t3, t1
    .irp y, 0, 1, 2, 3, 4
        logic eor, a0\y, t3, a0\y
    .endr
    parity t3, 3
    theta_effect t1, t1, t3
    theta_effect t0, t3, t0
.endm

/* Moves a word to its place after pi, by whichever of theta and rho is its next instruction. */
.macro scalar_move to, from
    .if \from / 10 < 2
        add_lag a\from, .Lrho_\from
        settle a\to, a\from
    .else
        .if \from / 10 == 2
            logic eor, a\to, t1, a\from
        .elseif \from / 10 == 3
            logic eor, a\to, t2, a\from
        .else
            logic eor, a\to, t0, a\from
        .endif
        add_lag a\to, .Lrho_\from
    .endif
.endm

.macro finish_rho x, y                  /* pi brought this word from column x + 3y */
    .if ((\x + 3 * \y) % 5 != 4) && (.Llag_a\x\y != 0)
        settle a\x\y, a\x\y
    .endif
.endm

.macro scalar_chi y
    .irp x, 2, 3, 4, 0, 1
        finish_rho \x, \y
    .endr
    logic bic, t0, a2\y, a1\y
    logic bic, t1, a4\y, a3\y
    logic bic, t2, a3\y, a2\y
    xor_lagging a2\y, a2\y, t1
    logic bic, t1, a0\y, a4\y
    xor_lagging a3\y, a3\y, t1
    logic bic, t1, a1\y, a0\y
    xor_settling a0\y, a0\y, t0
    xor_settling a1\y, a1\y, t2
    xor_lagging a4\y, a4\y, t1
.endm

/* The frame starts with the address of this round's constant, and of the last round's. The round leaves the
 * flags `ne` if another follows. With `broadcast` it also loads the constant into vt6. */
.macro scalar_round broadcast
    .set .Lplace, 0
    scalar_theta
    logic eor, t3, t1, a20
    add_lag t3, .Lrho_20
    along_pi scalar_move
    settle a04, t3
    scalar_chi 1
    scalar_chi 2
    emit ldp t3, t0, [sp]
    emit cmp t3, t0
    scalar_chi 3
    .if \broadcast
        emit ld1r {vt6.2d}, [t3]
    .endif
    emit add t0, t3, #8
    emit ldr t3, [t3]
    emit str t0, [sp]
    scalar_chi 4
    scalar_chi 0
    emit eor a00, a00, t3
.endm

.macro scalar_window start, end, broadcast=0
    .set .Lwindow_start, \start
    .set .Lwindow_end, \end
    scalar_round \broadcast
.endm

/* Every round leaves the same lags, whatever it started with. One that assembles nothing finds them. */
.macro clear_lag word
    .set .Llag_a\word, 0
.endm
each_word clear_lag
scalar_window 0, 0
.set .Lscalar_length, .Lplace

.macro give_lag word
    .if .Llag_a\word != 0
        ror a\word, a\word, #(.Llag_a\word)
    .endif
.endm

.macro take_lag word
    .if .Llag_a\word != 0
        ror a\word, a\word, #(64 - .Llag_a\word)
    .endif
.endm

/* clang-format on */
