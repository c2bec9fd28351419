/* The kernels that helium.c declares. Twin: bignum/ntt/kernels.inc.
 *
 * A lane holds 18 q. A transform is within 2.2 q, a block's product 2.1 q, and an inverse 2.6 q.
 * Timing: no branch or address depends on a value. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_HELIUM
#include "arch/cortex_m/asm.inc"
#include "arch/helium/passes.inc"

.set LANE, 32
.set FIRST_Q, 25 << 22 | 1
.set SECOND_Q, 27 << 22 | 1

/* A cy_ntt_prime. */
.set Q_INVERSE, 4
.set ONE, 8
.set FORWARD, 12
.set INVERSE, 140
.set ROOTS, 268
.set PRIME, 564

/* The frame, above the saved vectors. */
.set OUT, 64
.set IN, 68
.set HEAVY, 72
.set TABLE, 76
.set HALF, 116
.set STEPS, 120

/* Readies a pass on the factors that are `layer` layers below the half. */
.macro from_layer layer, twiddles
    ldr     r12, [sp, #HALF]
    ldr     r3, [sp, #TABLE]
    lsl     r12, r12, #3 + \layer
    advance r3, \twiddles
    add     parents, r3, r12
    add     children, parents, r12
.endm

.macro in_place
    ldr     dst, [sp, #OUT]
    ldr     src, [sp, #OUT]
.endm

/* The layers above the last two. */
.macro top_pass kind, twiddles
    from_layer 0, \twiddles
  .if POINTS == 8
    pair_pass \kind\()_pair, SIZE
  .else
    quad_pass \kind\()_quad, SIZE / 4, 1
  .endif
.endm

.macro bottom_pass kind, twiddles
    from_layer (POINTS / 8), \twiddles
    quad_pass \kind\()_quad, BLOCK, POINTS / 4
.endm

/* Branches unless minus_q is that of the first prime, which alone has this bit. */
.macro unless_first_prime label
    tst     minus_q, #1 << 23
    beq     \label
.endm

/* With 8 points the top of the cyclic half multiplies by 1. So it is made once, in the second prime's place. */
.macro cyclic_top
    ldr     r2, [sp, #HALF]
    cmp     r2, #0
    bne     4f
    mov     r2, src
    mov     src, dst
    unless_first_prime 5f
    advance src, SIZE
    vldrw.u32 q0, [r2]
    vldrw.u32 q1, [r2, #SIZE / 2]
    .set    .Lat, 0
  .rept SIZE / 32
    vadd.i32 q2, q0, q1
    vstrw.32 q2, [src, #.Lat]
    vsub.i32 q2, q0, q1
    vstrw.32 q2, [src, #.Lat + SIZE / 2]
    .set    .Lat, .Lat + 16
   .if .Lat < SIZE / 2
    vldrw.u32 q0, [r2, #.Lat]
    vldrw.u32 q1, [r2, #.Lat + SIZE / 2]
   .endif
  .endr
    b       5f
4:
.endm

.macro forward
  .if SIZE == 4 * 96
    cyclic_top
  .endif
  .if POINTS > 4
    top_pass split, FORWARD
    in_place
  .endif
5:  bottom_pass split, FORWARD
.endm

/* The heavy form is that of kernels.inc with each block reversed, so that a coefficient of a product is the
 * dot product of a block with a window. */
.macro prepare
    ldr     r2, [sp, #HALF]
    ldrd    r0, r3, [sp, #HEAVY]
    mov     lr, #POINTS
    mul     r2, r2, lr
    ldr     r4, [sp, #OUT]
    advance r3, ROOTS
    subs    r4, #4
    add     r3, r3, r2, lsl #3
    vddup.u32 q7, r4, #4
    subs    r0, #2 * BLOCK
4:  vldrw.u32 q0, [q7, #BLOCK]!
    ldrd    w, w_ratio, [r3], #8
    vstrw.32 q0, [r0, #2 * BLOCK]!
    .set    .Lat, 0
  .rept BLOCK / 16
    vqrdmulh.s32 q1, q0, w_ratio
   .if .Lat
    vstrw.32 q2, [r0, #BLOCK + .Lat - 16]
   .endif
    vmul.s32 q2, q0, w
   .if .Lat
    vstrw.32 q0, [r0, #.Lat]
   .endif
    .set    .Lat, .Lat + 16
   .if .Lat < BLOCK
    vldrw.u32 q0, [q7, #-.Lat]
   .endif
    vmla.s32 q2, q1, minus_q
  .endr
    vstrw.32 q2, [r0, #2 * BLOCK - 16]
    le      lr, 4b
.endm

/* One vector of a dot product, and a step in the Montgomery reduction of the one before. The first and last
 * coefficients also load the block, and r0 rests at its third vector. */
.macro term step, a, next_a, window, fresh, low, high, last_low, last_high
  .if .Lwindow == 0 && \step == 0
    vldrw.u32 \window, [r1, #2 * BLOCK]!
  .elseif \fresh
    vldrw.u32 \window, [r1, #.Lwindow + 16 * \step]
  .endif
  .if \step == 0
    vmlaldav.s32 \low, \high, \a, \window
  .else
    vmlaldava.s32 \low, \high, \a, \window
  .endif
  .if .Lwindow == BLOCK - 4 && \step < 2
    vldrw.u32 \a, [r0, #BLOCK - 32 + 16 * \step]
  .elseif .Lwindow == 0 && \step == 1
    vldrw.u32 \next_a, [r0, #BLOCK]!
  .elseif .Lwindow == 0 && \step > 1 && 16 * \step + 16 < BLOCK
    vldrw.u32 \next_a, [r0, #16 * \step - 16]
  .endif
  .if \step == 0
    mul     r12, \last_low, r11
  .elseif \step == 1
    smlal   \last_low, \last_high, r12, minus_q
  .elseif \step == 2
    str     \last_high, [r0, #.Lpending - 32]
  .endif
.endm

/* The coefficient whose window starts `window` bytes in. Of a block of 12, only the third vector of a window
 * is new, unless it is `fresh`. */
.macro coefficient window, fresh, first, second, third, sums:vararg
    .set    .Lwindow, \window
    term    0, q0, q1, \first, (\fresh || BLOCK > 48), \sums
    term    1, q1, q2, \second, (\fresh || BLOCK > 48), \sums
    term    2, q2, q3, \third, 1, \sums
  .if BLOCK > 48
    term    3, q3, q4, \first, 1, \sums
    term    4, q4, q5, \second, 1, \sums
  .endif
    .set    .Lpending, BLOCK - 4 - .Lwindow
.endm

/* Every fourth coefficient, in alternate accumulators. */
.macro phase window, low, high, other_low, other_high
    coefficient \window, 1, q5, q6, q7, \low, \high, \other_low, \other_high
    coefficient \window + 16, 0, q6, q7, q5, \other_low, \other_high, \low, \high
    coefficient \window + 32, 0, q7, q5, q6, \low, \high, \other_low, \other_high
  .if BLOCK > 48
    coefficient \window + 48, 0, q5, q6, q7, \other_low, \other_high, \low, \high
    coefficient \window + 64, 0, q6, q7, q5, \low, \high, \other_low, \other_high
  .endif
.endm

/* The first turn has no coefficient to finish, so it rewrites a word from before the polynomial. */
.macro convolve
    ldr     r0, [sp, #OUT]
    ldrd    r1, r3, [sp, #HEAVY]
    mov     lr, #POINTS
    vldrw.u32 q0, [r0]
    movs    r6, #0
    ldr     r7, [r0, #-BLOCK]
    vldrw.u32 q1, [r0, #16]
    subs    r0, #BLOCK - 32
    ldr     r11, [r3, #Q_INVERSE]
    subs    r1, #2 * BLOCK
    .set    .Lpending, -BLOCK
4:  phase   0, r4, r5, r6, r7
    phase   4, r6, r7, r4, r5
    phase   8, r4, r5, r6, r7
    phase   12, r6, r7, r4, r5
    le      lr, 4b
    ldr     r4, [r3, #ONE]
    ldr     src, [sp, #OUT]
    mul     r12, r6, r11
    lsrs    one, r4, #1
    smlal   r6, r7, r12, minus_q
    str     r7, [r0, #-32]

    mov     dst, src
    bottom_pass join, INVERSE
  .if POINTS > 4
    in_place
    top_pass join, INVERSE
  .endif
.endm

/* Both primes, for one count. */
.macro transform count, block
    .set    SIZE, 4 * \count
    .set    BLOCK, 4 * \block
    .set    POINTS, \count / \block
    cmp     r12, #\count
    bne     9f
1:  forward
    ldr     r2, [sp, #STEPS]
    lsrs    r2, #1
    bcc     2f
    prepare
    ldr     r2, [sp, #STEPS]
    lsrs    r2, #1
    beq     3f
2:  convolve
3:  unless_first_prime .Ldone
    ldrd    r0, r1, [sp, #OUT]
    ldrd    r2, r3, [sp, #HEAVY]
    sub     minus_q, minus_q, #SECOND_Q - FIRST_Q
    advance r0, SIZE
    advance r2, 2 * SIZE
    advance r3, PRIME
    str     r0, [sp, #OUT]
    strd    r2, r3, [sp, #HEAVY]
    b       1b
9:
.endm

begin_function cy_helium_chunks
    ldr     r12, [r3]
    load_address r3, cy_ntt_primes
    push    {r0-r11, lr}
    vpush   {d8-d15}
    load_constant minus_q, -FIRST_Q
    transform 96, 12
    transform 192, 12
    transform 48, 12
    transform 160, 20
    transform 80, 20
.Ldone:
    vpop    {d8-d15}
    add     sp, #16
    pop     {r4-r11, pc}
end_function cy_helium_chunks

/* A coefficient is u + h + 25 h x. Carries move one lane up, through a scalar from vector to vector, and two
 * moves leave each chunk within 2^21 + 2^8. Each turn lifts one vector and carries the one before. */
out .req r0; first_a .req r1; first_b .req r2; second_a .req r3; second_b .req r12; high_carry .req r8; low_carry .req r9

.macro unless condition, instruction:vararg
  .if !\condition
    \instruction
  .endif
.endm

.macro combine first, last
    unless  \last, vldrw.u32 q0, [first_a], #16
    unless  \first, vshlc q4, high_carry, #32
    unless  \last, vldrw.u32 q2, [first_b], #16
    unless  \last, vadd.i32 q0, q0, q2
    unless  \last, vqrdmulh.s32 q2, q0, r5
    unless  \first, vadd.i32 q3, q3, q4
    unless  \last, vldrw.u32 q1, [second_a], #16
    unless  \last, vmul.i32 q0, q0, r4
    unless  \last, vldrw.u32 q4, [second_b], #16
    unless  \last, vmla.s32 q0, q2, r10
    unless  \last, vadd.i32 q1, q1, q4
    unless  \last, vqrdmulh.s32 q2, q1, r7
    unless  \first, vrshr.s32 q4, q3, #22
    unless  \last, vmul.i32 q1, q1, r6
    unless  \first, vshl.i32 q3, q3, #10
    unless  \last, vmla.s32 q1, q2, r11
    unless  \last, vsub.i32 q1, q1, q0
    unless  \last, vqrdmulh.s32 q2, q1, q6
    unless  \first, vshr.s32 q3, q3, #10
    unless  \last, vmul.i32 q1, q1, q5
    unless  \first, vshlc q4, low_carry, #32
    unless  \last, vmla.s32 q1, q2, r11
    unless  \first, vadd.i32 q3, q3, q4
    unless  \first, vstrw.32 q3, [out], #16
    unless  \last, vadd.i32 q3, q0, q1
    unless  \last, vmul.i32 q4, q1, q7
.endm

begin_function cy_helium_combine
    push    {r4-r11, lr}
    vpush   {d8-d15}
    add     r4, sp, #100
    ldm     r4, {r4, r6, r8}
    lsr     lr, r3, #2
    add     second_b, first_b, r3, lsl #2
    add     second_a, first_a, r3, lsl #2
    ldrd    r8, r9, [r8]
    ldrd    r4, r5, [r4]
    vdup.32 q5, r8
    ldrd    r6, r7, [r6]
    vdup.32 q6, r9
    load_constant r10, -FIRST_Q
    vmov.i32 q7, #25
    load_constant r11, -SECOND_Q
    mov     high_carry, #0
    mov     low_carry, #0
    sub     lr, #1
    combine 1, 0
1:  combine 0, 0
    le      lr, 1b
    combine 0, 1
    add     r0, high_carry, low_carry
    vpop    {d8-d15}
    pop     {r4-r11, pc}
end_function cy_helium_combine
#endif
