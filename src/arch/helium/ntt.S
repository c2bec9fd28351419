/* The cy_helium_transform of ntt.h, at both lane widths. Twin, with the same bounds: cy_ntt_forward.
 * Timing: no branch or address depends on a coefficient. */
#include "arch/asm_notes.h"
#include "arch/cortex_m/core.h"

#ifdef CY_HELIUM
#include "arch/cortex_m/asm.inc"
#include "arch/helium/passes.inc"

/* The frame: the saved vectors, the arguments but `in`, and the other registers. */
.set OUT, 64
.set LANE_TWIDDLES, 72

/* Readies a pass, in place, that starts at `factor`. */
.macro from_factor factor
    ldrd    dst, parents, [sp, #OUT]
    mov     src, dst
    add     children, parents, #16 * \factor
    adds    parents, #8 * \factor
.endm

.macro transform name, lane, q
    .set    LANE, \lane
    .set    SIZE, 32 * LANE
begin_function \name
    push    {r0, r2-r10, lr}
    vpush   {d8-d15}
    load_constant minus_q, ((1 << LANE) - \q)
    adds    parents, #8
  .if LANE == 16
    pair_pass split_pair, SIZE
  .else
    add     children, parents, #8
    quad_pass split_quad, SIZE / 4, 1
  .endif
    from_factor (SIZE / 256)
    quad_pass split_quad, 64, SIZE / 256
    from_factor (SIZE / 64)
    transposing_pass SIZE / 64, 0
    ldr     parents, [sp, #LANE_TWIDDLES]
    sub     dst, dst, #SIZE
    mov     src, dst
    transposing_pass SIZE / 64, 1
    vpop    {d8-d15}
    add     sp, #12
    pop     {r4-r10, pc}
end_function \name
.endm

    transform cy_helium_forward16, 16, 3329
    transform cy_helium_forward32, 32, 8380417
#endif
