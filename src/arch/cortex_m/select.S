/* unsigned cy_r3329_sample_uniform_cortex_m(cy_r3329_ntt *a, unsigned filled, const uint8_t *block)
 * unsigned cy_r8380417_sample_uniform_cortex_m(cy_r8380417_ntt *a, unsigned filled, const uint8_t *block)
 *
 * Rejection sampling from a SHAKE128 block. Twins: the portable sample_uniform of each ring. Three words are
 * taken at a time while the block is aligned and all their fields would fit, and otherwise three bytes.
 * Timing: depends on the block, which is public. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"

out .req r0; field .req r1; block .req r2; q .req r3; word0 .req r4; word1 .req r5; word2 .req r6
out_end .req r7; block_end .req r12; last_run .req lr

.macro keep_if_below_q size
    cmp     field, q
    it      lo
  .if \size == 2
    strhlo  field, [out], #2
  .else
    strlo   field, [out], #4
  .endif
.endm

/* The field of `bits` that starts at bit `start` of `word`, and may go on in `next`. */
.macro consider size, bits, word, start, next
  .if \start + \bits <= 32
    ubfx    field, \word, #\start, #\bits
  .else
    lsrs    field, \word, #\start
    bfi     field, \next, #32 - \start, #\start + \bits - 32
  .endif
    keep_if_below_q \size
.endm

.macro words_of_12
    consider 2, 12, word0, 0
    consider 2, 12, word0, 12
    consider 2, 12, word0, 24, word1
    consider 2, 12, word1, 4
    consider 2, 12, word1, 16
    consider 2, 12, word1, 28, word2
    consider 2, 12, word2, 8
    consider 2, 12, word2, 20
.endm

.macro bytes_of_12
    consider 2, 12, word0, 0
    cmp     out, out_end
    beq     4f
    consider 2, 12, word0, 12
.endm

.macro words_of_23
    consider 4, 23, word0, 0
    consider 4, 23, word0, 24, word1
    consider 4, 23, word1, 16, word2
    consider 4, 23, word2, 8
.endm

.macro bytes_of_23
    consider 4, 23, word0, 0
.endm

/* Coefficients take 2^log_size bytes, so three words give at most 16 bytes of them in either ring. */
.macro sampler name, modulus, bits, log_size
begin_function \name
    push    {r4-r7, lr}
    load_constant q, \modulus
    add     out_end, out, #256 << \log_size
    add     out, out, r1, lsl #\log_size
    sub     last_run, out_end, #16
    add     block_end, block, #168
    lsls    field, block, #30
    beq     2f
    b       3f
1:  ldm     block!, {word0, word1, word2}
    words_of_\bits
    cmp     block, block_end
    beq     4f
2:  cmp     out, last_run
    bls     1b
3:  cmp     out, out_end
    beq     4f
    ldrb    word0, [block]
    ldrb    word1, [block, #1]
    ldrb    word2, [block, #2]
    adds    block, #3
    orr     word0, word0, word1, lsl #8
    orr     word0, word0, word2, lsl #16
    bytes_of_\bits
    cmp     block, block_end
    bne     3b
4:  subs    r0, out, out_end
    asrs    r0, #\log_size
    add     r0, r0, #256
    pop     {r4-r7, pc}
end_function \name
.endm

    sampler cy_r3329_sample_uniform_cortex_m, 3329, 12, 1
    sampler cy_r8380417_sample_uniform_cortex_m, 8380417, 23, 2
#endif
