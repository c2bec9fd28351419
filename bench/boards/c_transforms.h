/* ML-DSA's transforms in plain C, to compare with the library's assembly. Inputs are at most q in size. */
#ifndef BENCH_BOARDS_C_TRANSFORMS_H
#define BENCH_BOARDS_C_TRANSFORMS_H

#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

#define Q INT32_C(8380417)

/* A centred constant, and round(value * 2^32 / q). */
typedef struct {
    int32_t value, quotient;
} barrett_constant;

/* From twiddles.py. */
extern const CY_FLASH int32_t montgomery_twiddles[256], montgomery_scale;
extern const CY_FLASH barrett_constant barrett_twiddles[256], barrett_inverse_twiddles[128],
    barrett_twists[256];

/* With 64-bit products, which take variable time on the M3 and the AVR. */
void montgomery_ntt(int32_t a[256]);
void montgomery_inverse(int32_t a[256]);

/* With no product wider than 32 bits. */
void montgomery_halves_ntt(int32_t a[256]);
void montgomery_halves_inverse(int32_t a[256]);
void barrett_ntt(int32_t a[256]);
void barrett_inverse(int32_t a[256]);

#endif
