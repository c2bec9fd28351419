/* clang-format off */
/* void name(void *poly, const uint32_t constants[7]): the first two layers of an NTT, in the library's loop,
 * with the macro `butterfly`. The constants are those of butterflies.c. */
#include "arch/cortex_m/quad.inc"

poly .req r0; temp .req r1; q .req r2; x0 .req r3; x1 .req r4; x2 .req r5; x3 .req r6; loop_end .req lr
w0 .req r7; w0_ratio .req r8; w1 .req r9; w1_ratio .req r10; w2 .req r11; w2_ratio .req r12

.macro pass name, butterfly, distance
begin_function \name
    push    {r4-r11, lr}
    ldm     r1, {q, w0-w2_ratio}
    add     loop_end, poly, #\distance
loop_head 1
    load_quad \distance
    \butterfly x0, x2, w0
    \butterfly x1, x3, w0
    \butterfly x0, x1, w1
    \butterfly x2, x3, w2
    store_quad \distance, 4
    cmp     poly, loop_end
    bne     1b
    pop     {r4-r11, pc}
end_function \name
.endm
