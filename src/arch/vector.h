/* What an instruction set gives the templates. A file includes one vector header, arch/ISA/v16.h or v32.h,
 * and then the templates, which know only these names. Lanes are signed and wrap; R is 2^16 or 2^32.
 * On x86-64 the header also begins the code for its instruction set, which CY_TARGET_END ends.
 *
 *   cy_lane, cy_vec, CY_VEC_LANES
 *   CY_VEC_MERGE                     a pass of the NTT keeps 2^CY_VEC_MERGE vectors in registers
 *   CY_VEC_BITS(name)                the set's own function of algo/bits.h
 *   cy_vec_load, _store, _splat      at any address of a lane
 *   cy_vec_add, _sub, _and, _or, _mul_low, _shift_left, _shift_right (arithmetic)
 *   cy_vec_min, _max                 not in portable C
 *   cy_vec_add_if_negative(a, m)     for -m <= a < R/2 - m
 *   cy_vec_signs(a)                  not zero exactly when a lane is negative
 *
 * Modular arithmetic, with each set's bounds in its header:
 *   cy_vec_modulus, cy_vec_modulus_of(cy_modulus)
 *   cy_twiddle, CY_TWIDDLE(w, companion)   a constant in a table; the companion is round(w * 2^15 / q) for
 *                                          16-bit lanes and round(w * 2^32 / q) for 32-bit ones
 *   cy_factor, cy_factor_splat(twiddle), cy_factor_load(lanes, then their companions)
 *   cy_vec_mulmod(a, factor, q)      Barrett multiplication
 *   cy_vec_reduce(a, q)              the same by 1
 *   cy_wide, cy_wide_zero, cy_wide_mac, cy_wide_reduce     sums of long products; the reduction divides by R
 *
 * For NTT layers within a vector, on two vectors of 32-bit elements:
 *   cy_vec_regroup(a, b, step)       puts the partners of that layer in the same lanes of `a` and `b`
 *   cy_vec_restore(a, b)             returns to the natural order after the last step
 *   cy_vec_unregroup, cy_vec_unrestore     their inverses
 *
 * 16-bit lanes add cy_vec_mul_high (a * b >> 16), cy_vec_mul_round (a * b / 2^15, rounded) and
 * cy_vec_swap_pairs. 32-bit lanes add cy_vec_load_bytes and _store_bytes (at any address) and cy_vec_widen8
 * and _widen16 (loads of unsigned fields).
 *
 * For transposing 16-bit lanes, a vector has parts of CY_VEC_PART lanes:
 *   cy_vec_zip(a, b)                 interleaves each part of `a` with that of `b`, the first halves into `a`
 *   cy_vec_load_parts(in, stride), cy_vec_store_parts(out, stride, a)     parts that lie `stride` lanes apart
 *
 * 64-bit lanes (v64.h) have what the NTT needs and take a cy_modulus64. Their factors are in [0, q), with the
 * companion floor(w R / q), and what they multiply must be within the modulus's bias.
 *
 * These are optional, and defined as macros where they are faster than what a template would do:
 *   CY_VEC_UNROLL                    a pragma for plain loops over a polynomial
 *   cy_vec_settle(a)                 `a`, which the compiler must compute here and not fold into later sums
 *   cy_vec_fold(a, m)                a + m if a < 0, a - m if a > 0, and for 0 either -m or 0
 *   cy_wide_mac_from(sum, a, b)      cy_wide_mac of 32-bit lanes straight from memory
 *   cy_vec_load_half, _store_half    the first 16 of 32 lanes
 *   cy_vec_look_up_nibbles(in, table)   16-bit lanes, each the signed byte that a nibble chooses of 16 */
#ifndef CY_ARCH_VECTOR_H
#define CY_ARCH_VECTOR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

typedef struct {
    int32_t q;
    int32_t inverse; /* 1 / q mod R */
    int32_t one;     /* the companion of 1 */
} cy_modulus;

typedef struct {
    uint64_t q, inverse, one;
    uint64_t bias; /* the largest multiple of q up to R/2, which makes a lane unsigned */
} cy_modulus64;

/* A 16-bit twiddle that is the same for every instruction set, for arch/duo.h. Each half stands twice. */
typedef struct {
    int16_t value[2], companion[2];
} cy_constant;

#endif
