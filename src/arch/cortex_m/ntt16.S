/* cy_ntt16_forward and cy_ntt16_inverse: see ntt16.h. Twins: the portable transform and finish of r3329.
 * Timing: no long multiply, and no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/plantard.inc"
#include "arch/cortex_m/quad.inc"

poly .req r0; twiddles .req r1; q .req r2; half .req r3; temp .req r12; w .req lr
x0 .req r4; x1 .req r5; x2 .req r6; x3 .req r7

/* Passes of three layers hold eight values, and passes of two hold their twiddles. */
x4 .req r8; x5 .req r9; x6 .req r10; x7 .req r11
w0 .req r8; w1 .req r9; w2 .req r10; group_end .req r11; pass_end .req lr

.set SIZE, 512

/* Saves the end of the polynomial on the stack, and points at the table that starts at `table`. */
.macro enter table
    push    {r3-r11, lr}
    copy_input SIZE
    add     temp, poly, #SIZE
    str     temp, [sp]
    mov     twiddles, r2
    load_modulus twiddles
    add     twiddles, twiddles, #\table
.endm

/* An octet is the even or the odd coefficients of 16 neighbours; on the M4, both. */
.macro load_octet
  .irp i, 0, 1, 2, 3, 4, 5, 6, 7
    load_value x\i, [poly, #4 * \i]
  .endr
.endm

/* Goes back to `label` until all are done. On the M3 the odd coefficients take a second sweep, for which
 * `twiddles` goes back by `rewind`. */
.macro store_octet_and_repeat label, rewind
    ldr     temp, [sp]
  .irp i, 7, 6, 5, 4, 3, 2, 1
    store_value x\i, [poly, #4 * \i]
  .endr
    store_value x0, [poly], #32
    cmp     poly, temp
    blo     \label
#ifdef CY_CORTEX_M3
    sub     twiddles, twiddles, #\rewind
    sub     poly, poly, #SIZE - 2
    beq     \label
#endif
    sub     poly, temp, #SIZE
.endm

.macro forward_pass distance
    add     pass_end, poly, #SIZE
1:  ldm     twiddles!, {w0, w1, w2}
    add     group_end, poly, #\distance
loop_head 2
    load_quad \distance
    split   x0, x2, w0
    split   x1, x3, w0
    split   x0, x1, w1
    split   x2, x3, w2
    store_quad \distance, VALUE_BYTES
    cmp     poly, group_end
    bne     2b
    add     poly, poly, #3 * \distance
    cmp     poly, pass_end
    bne     1b
    sub     poly, poly, #SIZE
.endm

/* Splits each pair of registers by the twiddle at `offset`. */
.macro split_by offset, lo0, hi0, lo1, hi1
    ldr     w, [twiddles, #\offset]
    split   \lo0, \hi0, w
  .ifnb \lo1
    split   \lo1, \hi1, w
  .endif
.endm

/* Each layer adds at most q / 2 to a coefficient. */
begin_function cy_ntt16_forward
    enter   RING_FORWARD
    forward_pass 128
    forward_pass 32
loop_head 1
    load_octet
    split_by 0, x0, x4, x1, x5
    split   x2, x6, w
    split   x3, x7, w
    split_by 4, x0, x2, x1, x3
    split_by 8, x4, x6, x5, x7
    split_by 12, x0, x1
    split_by 16, x2, x3
    split_by 20, x4, x5
    split_by 24, x6, x7
    adds    twiddles, #28
    store_octet_and_repeat 1b, 16*28
    pop     {r3-r11, pc}
end_function cy_ntt16_forward

.macro inverse_layers
    split   x0, x1, w0
    split   x2, x3, w0
    split   x0, x2, w1
    split   x1, x3, w2
.endm

/* A cyclic Cooley-Tukey transform and then a twist, which also scales. From |sum| <= B = 8191, the first pass
 * reaches 4 B and reduces what would pass it, leaving 2 B + q. The other four layers add 2 q. */
begin_function cy_ntt16_inverse
    enter   RING_BACKWARD
loop_head 1
    load_octet
    ldr     w, [twiddles]                       /* one */
    split_by_one x0, x1
    split_by_one x2, x3
    split_by_one x4, x5
    split_by_one x6, x7
    split_by_one x0, x2
    split_by_one x4, x6
    multiply x0, x0, w
    multiply x2, x2, w
    split   x0, x4, w
    split_by 8, x1, x3, x5, x7                  /* the fourth root of unity */
    split   x2, x6, w
    split_by 4, x1, x5
    split_by 12, x3, x7
    store_octet_and_repeat 1b, 0
    adds    twiddles, #16

    add     pass_end, poly, #32                 /* here a twiddle serves one position in each of 4 groups */
1:  ldm     twiddles!, {w0, w1, w2}
    add     group_end, poly, #SIZE
loop_head 2
  .rept 4 / VALUE_BYTES - 1
    load_quad 32
    inverse_layers
    store_quad 32, VALUE_BYTES
  .endr
    load_quad 32
    inverse_layers
    store_quad 32, 124+VALUE_BYTES
    cmp     poly, group_end
    bne     2b
    sub     poly, poly, #SIZE - 4
    cmp     poly, pass_end
    bne     1b
    subs    poly, #32

    add     group_end, poly, #128
loop_head 1
    load_quad 128
    ldr     w0, [twiddles]
    ldr     w1, [twiddles, #4]
    ldr     w2, [twiddles, #8]
    ldr     w, [twiddles, #12]
    inverse_layers
    multiply x0, x0, w
    ldr     w0, [twiddles, #16]
    ldr     w1, [twiddles, #20]
    ldr     w2, [twiddles, #24]
    multiply x1, x1, w0
    multiply x2, x2, w1
    multiply x3, x3, w2
    store_quad 128, VALUE_BYTES
#ifdef CY_CORTEX_M3
    lsls    temp, poly, #30                     /* the odd coefficient has the same twiddles */
    bne     1b
#endif
    adds    twiddles, #28
    cmp     poly, group_end
    bne     1b
    pop     {r3-r11, pc}
end_function cy_ntt16_inverse
#endif
