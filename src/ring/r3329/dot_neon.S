/* void cy_r3329_dot_neon(cy_r3329_sum *out, const cy_r3329_ntt *a, const cy_r3329_heavy *b, unsigned terms)
 * Twin: cy_pairs_dot over arch/neon/v16.h, whose arithmetic and bounds it has. Only `terms` decides a branch.
 *
 * A task is one vector of the output. The Cortex-A72 holds few vector results in flight, so its loads come a
 * slot early and its reduction a slot late: no instruction then waits long for its operands. */
#include "arch/asm_notes.h"
#include "base/config.h"

#if defined(CY_AARCH64) && !defined(CY_NO_ASM)
#define PLACES 41 /* ten for each term, and one for the pointers */
#define DEPTH 3
#include "arch/neon/asm.h"
#include "arch/neon/pipeline.h"

#define Q 3329
#define Q_INVERSE 62209 /* mod 2^16 */
#define POLY_BYTES 512

out .req x0
a .req x1
heavy .req x2
terms .req w3
trips .req x4

constants .req v0                       /* q and its inverse */
name_vector result, 1                   /* first the multiple of q that clears the low halves */
even .req v2
odd .req v3

.macro name_term term, pairs, for_even, for_odd
    name_vector pairs\term, \pairs
    name_vector for_even\term, \for_even
    name_vector for_odd\term, \for_odd
.endm
name_term 0, 4, 5, 6
name_term 1, 7, 16, 17
name_term 2, 18, 19, 20
name_term 3, 21, 22, 23

.macro name_sums turn, even_low, even_high, odd_low, odd_high
    even_low\turn .req v\even_low
    even_high\turn .req v\even_high
    odd_low\turn .req v\odd_low
    odd_high\turn .req v\odd_high
.endm
name_sums 0, 24, 25, 26, 27
name_sums 1, 28, 29, 30, 31
name_sums 2, 24, 25, 26, 27
name_sums 3, 28, 29, 30, 31

.macro add_term turn, term, low, high   /* `low` and `high` are the long multiplications */
    .if \term < .Lterms
        in_slot 0, (10 * \term + 3), ldr q_for_even\term, [heavy, #(2 * \term * POLY_BYTES + 16 * \turn)]
        in_slot 0, (10 * \term + 7), ldr q_pairs\term, [a, #(\term * POLY_BYTES + 16 * \turn)]
        in_slot 0, (10 * \term + 8), ldr q_for_odd\term, [heavy, #((2 * \term + 1) * POLY_BYTES + 16 * \turn)]
        in_slot 1, (10 * \term + 0), \low even_low\turn\().4s, pairs\term\().4h, for_even\term\().4h
        in_slot 1, (10 * \term + 2), \high even_high\turn\().4s, pairs\term\().8h, for_even\term\().8h
        in_slot 1, (10 * \term + 4), \low odd_low\turn\().4s, pairs\term\().4h, for_odd\term\().4h
        in_slot 1, (10 * \term + 6), \high odd_high\turn\().4s, pairs\term\().8h, for_odd\term\().8h
    .endif
.endm

.macro reduce_and_store turn
    in_slot 2, 3, addp even.4s, even_low\turn\().4s, even_high\turn\().4s
    in_slot 2, 5, addp odd.4s, odd_low\turn\().4s, odd_high\turn\().4s
    in_slot 2, 11, uzp1 result.8h, even.8h, odd.8h
    in_slot 2, 17, mul result.8h, result.8h, constants.h[1]
    in_slot 2, 25, smlsl even.4s, result.4h, constants.h[0]
    in_slot 2, 27, smlsl2 odd.4s, result.8h, constants.h[0]
    in_slot 3, 1, trn2 result.8h, even.8h, odd.8h
    in_slot 3, 9, str q_result, [out, #(16 * \turn)]
.endm

.macro one_vector turn
    .if UNDER_WAY
        add_term \turn, 0, smull, smull2
        add_term \turn, 1, smlal, smlal2
        add_term \turn, 2, smlal, smlal2
        add_term \turn, 3, smlal, smlal2
        reduce_and_store \turn
        .if \turn == 3
            in_slot 0, 40, add a, a, #64
            in_slot 0, 40, add heavy, heavy, #64
            in_slot 3, 40, add out, out, #64
        .endif
    .endif
    .set .Lslot, .Lslot + 1
.endm

.macro four_vectors
    one_vector 0
    one_vector 1
    one_vector 2
    one_vector 3
.endm

.macro dot_if_terms count
    cmp     terms, #\count
    b.ne    3f
    .set .Lterms, \count
    pipeline four_vectors, trips, 4
    ret
3:
.endm

CY_FUNCTION cy_r3329_dot_neon
    mov     w4, #Q
    movk    w4, #Q_INVERSE, lsl #16
    fmov    s0, w4                      /* into `constants` */
    mov     trips, #(POLY_BYTES / 64)
    dot_if_terms 3
    dot_if_terms 4
    dot_if_terms 2
    dot_if_terms 1
    ret
CY_END cy_r3329_dot_neon
#endif
