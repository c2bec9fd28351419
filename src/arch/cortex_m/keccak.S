/* void cy_keccak_permute(cy_keccak *state), on the form of keccak_form.inc. Twin: cy_keccak_permute_portable.
 *
 * Rounds go from the state to a copy on the stack and back. Each makes the even halves of all rows and then
 * the odd halves, and sums the next round's column parities as it goes, which saves loading every word twice.
 * One order suits all cores. On the M3 and M4 a run of loads costs one cycle extra unless a store follows it,
 * so each row leaves two stores to the next. On the M55 a result with a shifted operand comes a cycle late,
 * so only a store may use it at once.
 * Timing: no branch or address depends on the state. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/keccak_form.inc"

/* A row's five words are named for where their theta term comes from: `kept` in cache0 and cache1 by the row
 * before, loaded `fresh` into those for the row after, or loaded and used `once`. */
state .req r0; kept0 .req r1; kept1 .req r2; once .req r3; fresh0 .req r4; fresh1 .req r5; temp .req r6
cache0 .req r7; cache1 .req lr
parity0 .req r8; parity1 .req r9; parity2 .req r10; parity3 .req r11; parity4 .req r12

/* Between rounds the parities above are the odd halves, and these are the even ones. */
even0 .req r1; even1 .req r2; even2 .req r3; even3 .req r4; even4 .req r7

/* The frame, after the copy of the state. */
.set THETA, 200
.set EVEN_PARITIES, THETA + 40
.set NEXT_CONSTANT, EVEN_PARITIES + 20
.set FRAME, NEXT_CONSTANT + 8

/* out = a `op` (b rotated left by `left`), with the spin of a. */
.macro combine op, out, a, b, left=0
    .set    .Lamount, (.Lspin_\a - .Lspin_\b - (\left)) & 31
  .if .Lamount
    \op     \out, \a, \b, ror #.Lamount
  .else
    \op     \out, \a, \b
  .endif
    .set    .Lspin_\out, .Lspin_\a
.endm

.macro expect_spin reg
  .if (.Lspin_\reg - .Lspin) & 31
    .error  "a word's spin is not that of keccak_form.inc"
  .endif
.endm

.macro load_lane reg, base, x, y, h
    ldr     \reg, [\base, #8 * ((\x) + 5 * (\y)) + 4 * (\h)]
    find_lane_spin \x, \y, \h
    .set    .Lspin_\reg, .Lspin
.endm

/* ---- Theta ---- */

/* Half h of the term for column x, from the parities of the columns before and after it. */
.macro theta_term out, x, h, before, after
    combine eor, \out, \before, \after, 1-\h
  .if \x == 0                                   /* the only rotation carried out: it stops spins drifting */
    ror     \out, \out, #(32 - .Lspin_\out) & 31
    .set    .Lspin_\out, 0
  .endif
.endm

.macro store_term reg, x, h
    find_theta_spin \x, \h
    expect_spin \reg
    str     \reg, [sp, #THETA + 8 * \x + 4 * \h]
.endm

.macro spill_term x, h, before, after
    theta_term temp, \x, \h, \before, \after
    store_term temp, \x, \h
.endm

/* ---- One half of a row: .Ly and .Lh say which, and .Lx_REG which word a register holds ---- */

/* Says which registers take the words that come from columns 0 to 4. */
.macro begin_row y, h, regs:vararg
    .set    .Ly, \y
    .set    .Lh, \h
    .set    .Lcolumn, 0
  .irp reg, \regs
    .set    .Lcolumn_\reg, .Lcolumn
    .set    .Lx_\reg, (.Lcolumn + 2 * .Ly) % 5
    find_rho .Lcolumn, .Lx_\reg
    .set    .Lrho_\reg, .Lrho
    .set    .Lhalf_\reg, (.Lh + .Lrho) & 1      /* an odd rotation exchanges the halves */
    .set    .Lcolumn, .Lcolumn + 1
  .endr
.endm

.macro load_words base, regs:vararg
  .irp reg, \regs
    load_lane \reg, \base, .Lcolumn_\reg, .Lx_\reg, .Lhalf_\reg
  .endr
.endm

.macro load_term reg, word
    ldr     \reg, [sp, #THETA + 8 * .Lcolumn_\word + 4 * .Lhalf_\word]
    find_theta_spin .Lcolumn_\word, .Lhalf_\word
    .set    .Lspin_\reg, .Lspin
.endm

.macro theta_rho word, term
    combine eor, \word, \term, \word
    .set    .Lspin_\word, .Lspin_\word + ((.Lrho_\word + 1 - .Lh) >> 1)
.endm

/* out = a ^ mask, which store_word will put in the place of a. */
.macro chi_word out, a, mask
    combine eor, \out, \a, \mask
    find_lane_spin .Lx_\a, .Ly, .Lh
    expect_spin \out
    .set    .Lplace_\out, .Lx_\a
    .set    .Loffset_\out, 8 * (.Lx_\a + 5 * .Ly) + 4 * .Lh
.endm

.macro store_word base, reg
    str     \reg, [\base, #.Loffset_\reg]
.endm

.macro sum_word reg
  .irp x, 0, 1, 2, 3, 4
    .if .Lplace_\reg == \x
    combine eor, parity\x, parity\x, \reg
    .endif
  .endr
.endm

/* Each word a takes the mask ~b & c of the two after it. Where c is set b does not change, so a new b serves
 * as well as the old, and three words change in place. fresh1 comes without its theta term. Leaves it and
 * temp to store, and temp to sum. */
.macro chi_row to, a, b, c, d, e
  .ifnc \e, fresh1
    chi_row \to, \b, \c, \d, \e, \a
  .else
    combine bic, temp, \c, \b
    theta_rho fresh1, cache1
    chi_word temp, \a, temp
    store_word \to, temp
    sum_word temp
    combine bic, temp, \e, \d
    chi_word \c, \c, temp
    combine bic, temp, \b, \a
    store_word \to, \c
    chi_word \e, \e, temp
    combine bic, temp, \d, \c
    sum_word \c
    chi_word \b, \b, temp
    combine bic, temp, \a, \e
    store_word \to, \b
    chi_word temp, \d, temp
    sum_word \e
    sum_word \b
  .endif
.endm

/* Row 0 starts the parities, and takes the round constant from temp. Leaves parity3 and parity4 to store. */
.macro chi_iota_row to, a, b, c, d, e
    combine bic, parity0, \c, \b
    combine bic, parity1, \d, \c
    combine bic, parity2, \e, \d
    combine bic, parity3, \a, \e
    combine bic, parity4, \b, \a
    chi_word parity0, \a, parity0
    chi_word parity1, \b, parity1
    chi_word parity2, \c, parity2
    chi_word parity3, \d, parity3
    chi_word parity4, \e, parity4
    eor     parity0, parity0, temp
  .irp reg, parity0, parity1, parity2
    store_word \to, \reg
  .endr
.endm

/* Rows 1 to 4. `owed0` and `owed1` are the results that the row before did not store. */
.macro row from, to, y, h, owed0, owed1, regs:vararg
    begin_row \y, \h, \regs
    load_words \from, kept0, kept1, once
    load_term fresh0, once
    store_word \to, \owed0
    theta_rho kept0, cache0
    theta_rho kept1, cache1
    theta_rho once, fresh0
    load_words \from, fresh0, fresh1
    load_term cache0, fresh0
    load_term cache1, fresh1
    store_word \to, \owed1
    theta_rho fresh0, cache0
  .ifc \owed1, temp
    sum_word temp
  .endif
    chi_row \to, \regs
.endm

/* In this order each row needs two of the terms that the row before it loaded. */
.macro later_rows from, to, h
    row     \from, \to, 2, \h, parity3, parity4, kept0, fresh0, once, kept1, fresh1
    row     \from, \to, 1, \h, fresh1, temp, once, kept0, fresh0, fresh1, kept1
    row     \from, \to, 3, \h, fresh1, temp, once, fresh0, kept0, kept1, fresh1
    row     \from, \to, 4, \h, fresh1, temp, fresh0, kept0, fresh1, once, kept1
    sum_word temp
.endm

/* Makes the ten terms, and uses five of them while they are still in registers. */
.macro theta_and_even_row_0 from, to, constant
    spill_term 0, 1, parity4, even1
    spill_term 1, 1, parity0, even2
    spill_term 2, 0, even1, parity3
    spill_term 3, 0, even2, parity4
    spill_term 4, 1, parity3, even0
    theta_term cache1, 3, 1, parity2, even4
    theta_term cache0, 0, 0, even4, parity1
    theta_term parity3, 1, 0, even0, parity2
    theta_term parity4, 2, 1, parity1, even3
    theta_term parity2, 4, 0, even3, parity0
    begin_row 0, 0, kept0, once, fresh0, kept1, fresh1
    ldr     temp, [sp, #NEXT_CONSTANT]
    load_words \from, kept0, once, fresh0, kept1, fresh1
    ldr     temp, [temp, #\constant]
    store_term cache0, 0, 0
    store_term parity3, 1, 0
    store_term parity4, 2, 1
    store_term cache1, 3, 1
    store_term parity2, 4, 0
    theta_rho kept0, cache0
    theta_rho once, parity3
    theta_rho fresh0, parity4
    theta_rho kept1, cache1
    theta_rho fresh1, parity2
    chi_iota_row \to, kept0, once, fresh0, kept1, fresh1
.endm

/* Puts the even parities away. In the second round of a pair, sets Z if that is the last. */
.macro odd_row_0 from, to, constant
    store_word \to, fresh1
    store_word \to, temp
  .irp x, 0, 1, 2, 3
    str     parity\x, [sp, #EVEN_PARITIES + 4 * \x]
  .endr
    begin_row 0, 1, kept0, once, fresh0, kept1, fresh1
    ldr     parity0, [sp, #NEXT_CONSTANT]
    load_words \from, kept0, once, fresh0, kept1, fresh1
    load_term parity1, once
    load_term parity2, fresh1
    ldr     temp, [parity0, #\constant + 4]
    str     parity4, [sp, #EVEN_PARITIES + 16]
    theta_rho kept0, cache0
    theta_rho once, parity1
    theta_rho fresh0, cache1
    theta_rho fresh1, parity2
  .if \constant
    add     parity0, parity0, #16
    ldr     parity1, [sp, #NEXT_CONSTANT + 4]
    load_term cache1, kept1
    str     parity0, [sp, #NEXT_CONSTANT]
    cmp     parity0, parity1
  .else
    load_term cache1, kept1
  .endif
    theta_rho kept1, cache1
    chi_iota_row \to, kept0, once, fresh0, kept1, fresh1
.endm

.macro round from, to, constant
    theta_and_even_row_0 \from, \to, \constant
    later_rows \from, \to, 0
    odd_row_0 \from, \to, \constant
    later_rows \from, \to, 1
  .irp x, 0, 1, 2, 3, 4
    ldr     even\x, [sp, #EVEN_PARITIES + 4 * \x]
  .endr
    store_word \to, fresh1
    store_word \to, temp
.endm

/* The parity of half a column, for the first round. */
.macro sum_column out, x, h, a, b, c, d
    load_lane \out, state, \x, 0, \h
    load_lane \a, state, \x, 1, \h
    load_lane \b, state, \x, 2, \h
    load_lane \c, state, \x, 3, \h
  .ifnb \d
    load_lane \d, state, \x, 4, \h
  .endif
    combine eor, \out, \out, \a
    combine eor, \out, \out, \b
    combine eor, \out, \out, \c
  .ifnb \d
    combine eor, \out, \out, \d
  .else
    load_lane \a, state, \x, 4, \h
    combine eor, \out, \out, \a
  .endif
.endm

begin_function cy_keccak_permute
    push    {r4-r11, lr}
    sub     sp, #FRAME
    load_address temp, cy_keccak_interleaved_constants
    str     temp, [sp, #NEXT_CONSTANT]
    adds    temp, #24 * 8
    str     temp, [sp, #NEXT_CONSTANT + 4]
  .irp x, 0, 1, 2, 3, 4
    sum_column parity\x, \x, 1, kept0, kept1, once, fresh0
  .endr
  .irp x, 0, 1, 2, 3
    sum_column even\x, \x, 0, fresh1, temp, cache0, cache1
  .endr
    sum_column even4, 4, 0, fresh1, temp, cache1
loop_head 1
    round   state, sp, 0
    round   sp, state, 8
    bne     1b
    add     sp, #FRAME
    pop     {r4-r11, pc}
end_function cy_keccak_permute
#endif
