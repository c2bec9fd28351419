/* Sums of long products that keep each lane to itself, after a 16-bit vector header (arch/vector.h). They
 * take two terms at a time, since x86 multiplies and adds pairs.
 *
 *   cy_duo, cy_duo_of(x, y)                  two vectors, arranged for these products
 *   cy_long, cy_long_zero()                  a 32-bit sum for each lane
 *   cy_long_product(a, b)                    a.x b.x + a.y b.y
 *   cy_long_mac(sum, a, b)                   adds that
 *   cy_long_mac_constants(sum, a, row, k)    adds a.x row[k] + a.y row[k + 1]. k is even, the sum is zero
 *                                            when k is, and the row is read four lanes at a time
 *   cy_long_mac_windows(sum, in, row, k)     the same for the vectors at `in` and at `in` - 1, and a row that
 *                                            was stored from cy_vec_for_windows. It may read from `in` + k
 *                                            back by k + 2 lanes, rounded up to a multiple of 8
 *   cy_long_reduce(out, sums, count, q)      divides by R, spoiling the sums. Gives |out| <= |sum| / R + q/2
 *
 * And what the steps that use them also need:
 *   cy_root, cy_factor_of(root)              a twiddle in a table that any instruction set can read
 *   cy_vec_mulmod_add(sum, a, factor, q)     accumulating Barrett multiplication
 *   cy_vec_slide(before, a, pairs)           `a` moved up by pairs of lanes, after the last ones of `before`;
 *                                            not on AVX-512
 *   CY_DUO_UNROLL                            unrolls a loop over vectors, except in portable C */
#ifndef CY_ARCH_DUO_H
#define CY_ARCH_DUO_H

typedef struct {
    cy_vec first, second;
} cy_duo;

typedef cy_constant cy_root;

#if defined(CY_ARCH_NEON_V16_H)
#include "arch/neon/duo.h"
#elif defined(CY_ARCH_X86_V16_H)
#include "arch/x86/duo.h"
#else
CY_INLINE cy_duo cy_duo_of(cy_vec x, cy_vec y)
{
    return (cy_duo){{x.even, y.even}, {x.odd, y.odd}};
}

#define cy_vec_load_pair cy_vec_load
#define cy_vec_slide(before, a, pairs) (a)
#define CY_DUO_UNROLL CY_NO_UNROLL
#endif

#ifndef cy_vec_pin
#define cy_vec_pin(a) (a)
#endif
#ifndef cy_vec_load_odd_window
#define cy_vec_load_odd_window(in, back) cy_vec_load(in)
#endif

CY_INLINE cy_factor cy_factor_of(const cy_root *w)
{
    return (cy_factor){cy_vec_pin(cy_vec_load_pair(w->value)), cy_vec_load_pair(w->companion)};
}

/* Elsewhere than on Neon, a duo is the pairs (x, y) of the even lanes, and those of the odd lanes. */
#ifndef CY_ARCH_NEON_V16_H
typedef cy_wide cy_long;

#define cy_long_zero cy_wide_zero
#define cy_long_product(a, b) cy_long_mac(cy_long_zero(), a, b)
#define cy_vec_mulmod_add(sum, a, w, m) cy_vec_add(sum, cy_vec_mulmod(a, w, m))

CY_INLINE cy_long cy_long_mac(cy_long sum, cy_duo a, cy_duo b)
{
    return (cy_long){cy_vec_pin(cy_wide_mac(sum, a.first, b.first, b.first).even),
                     cy_vec_pin(cy_wide_mac(sum, a.second, b.second, b.second).odd)};
}

CY_INLINE cy_long cy_long_mac_constants(cy_long sum, cy_duo a, const cy_lane *row, size_t k)
{
    const cy_vec pair = cy_vec_load_pair(row + k);
    return cy_long_mac(sum, a, (cy_duo){pair, pair});
}

/* Neighbours in memory are pairs already, but with the window at `in` second. */
#define cy_vec_for_windows cy_vec_swap_pairs

CY_INLINE cy_long cy_long_mac_windows(cy_long sum, const cy_lane *in, const cy_lane *row, size_t k)
{
    return cy_long_mac_constants(sum, (cy_duo){cy_vec_load_odd_window(in - 1, k + 1), cy_vec_load(in)}, row,
                                 k);
}

CY_INLINE void cy_long_reduce(cy_vec *out, const cy_long *sums, size_t count, cy_vec_modulus m)
{
    CY_UNROLL
    for (size_t i = 0; i < count; i++)
        out[i] = cy_wide_reduce(sums[i], m);
}
#endif

#endif
