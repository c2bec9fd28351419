/* The bounds that arch/neon states. Its quotients are rounded at both widths, so they are symmetric. */
#ifndef TESTS_BOUNDS_CONTRACT_NEON_H
#define TESTS_BOUNDS_CONTRACT_NEON_H

#include "bounds/machine.h"

/* q/2 + product / R, either way. */
static inline interval half_q_and(int64_t product, int64_t q, unsigned lane_bits)
{
    const int64_t bound = (product + (q << (lane_bits - 1))) >> lane_bits;
    return (interval){-bound, bound};
}

#define contract_mulmod(size, q, lane_bits) half_q_and((int64_t)(q) * (size), q, lane_bits)
#define contract_reduce contract_mulmod
#define contract_wide_reduce half_q_and

#endif
