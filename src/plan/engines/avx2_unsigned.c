/* Transforms in unsigned 32-bit lanes, as Harvey has them, for primes below 2^31 that crowd signed ones. */
#include "plan/engine.h"

#ifdef CY_X86_64
#include "arch/avx2/v32.h"

#undef cy_vec_fold
#define cy_vec_fold(a, m) _mm256_min_epu32(a, cy_vec_sub(a, m))

/* a - b, plus 2q if that is below 2^31, or else q. */
#define cy_vec_difference(a, b, m) cy_vec_add(cy_vec_sub(a, b), cy_vec_max((m).q, cy_vec_add((m).q, (m).q)))

/* The factor is in [0, q), and its companion is rounded down. Gives 0 <= result < 2q. */
#define cy_vec_mulmod unsigned_mulmod
CY_INLINE cy_vec unsigned_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec even = _mm256_mul_epu32(a, w.companion);
    const cy_vec odd = _mm256_mul_epu32(cy_x86_odd32(a), w.odd_companion);
    return cy_vec_sub(cy_vec_mul_low(a, w.value), cy_vec_mul_low(cy_x86_high32(even, odd), m.q));
}

#define ENGINE cy_engine_avx2_unsigned
#define LANE_BITS 32
#define RADIX_BITS CY_UNSIGNED_LANES
#define LANE_LAYERS 3
#define FACTS .name = "AVX2", .mulmod_halves = 4, .mulmod_slope = 0
#include "plan/engines/engine.inc"
CY_TARGET_END
#endif
