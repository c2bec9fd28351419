/* The bounds of the modular primitives, as arch/x86 and arch/portable state them. The proofs assume these,
 * and primitives.h holds each back end to them. An instruction set whose bounds differ has a contract_ISA.h
 * with the same three functions. `size` is the largest magnitude of the operand. */
#ifndef TESTS_BOUNDS_CONTRACT_H
#define TESTS_BOUNDS_CONTRACT_H

#include "bounds/machine.h"

static inline interval contract_mulmod(int64_t size, int64_t q, unsigned lane_bits)
{
    if (lane_bits == 16) {
        const int64_t bound = q * (size + 32768) >> 16;
        return (interval){-bound, bound};
    }
    const int64_t error = q * size >> 33;
    return (interval){-error, q + error};
}

static inline interval contract_reduce(int64_t size, int64_t q, unsigned lane_bits)
{
    return contract_mulmod(size, q, lane_bits);
}

static inline interval contract_wide_reduce(int64_t size, int64_t q, unsigned lane_bits)
{
    const int64_t bound = (size + (q << (lane_bits - 1))) >> lane_bits;
    return (interval){-bound, bound};
}

#endif
