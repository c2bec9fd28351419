/* The NTT multiplier on Helium. Blocks have 12 or 20 chunks, and helium.S has the kernels for each count. */
#include "bignum/cortex_m/multipliers.h"
#include "bignum/ntt/ntt.h"

#ifdef CY_HELIUM
#include "arch/helium/v32.h"
#define CY_NTT_PRIMES const cy_ntt_prime cy_ntt_primes
#include "bignum/ntt/primes.h"

_Static_assert(offsetof(cy_ntt_prime, forward) == 12 && offsetof(cy_ntt_prime, inverse) == 140 &&
                   offsetof(cy_ntt_prime, roots) == 268 && sizeof(cy_ntt_prime) == 564,
               "helium.S knows this layout");

/* An enumeration may be narrower than a word, but callers widen it. */
void cy_helium_chunks(int32_t *out, const cy_chunk *in, int32_t *heavy, const cy_ntt_shape *shape,
                      cy_ntt_half half, unsigned steps);
int32_t cy_helium_combine(cy_chunk *out, const int32_t *a, const int32_t *b, size_t count,
                          const cy_twiddle *first_scale, const cy_twiddle *second_scale,
                          const cy_twiddle *other);

static cy_ntt_shape shape_for(size_t chunks)
{
    return cy_ntt_vector_shape(chunks, 12, 8, 20);
}

static int32_t combine(cy_chunk *out, const int32_t *a, const int32_t *b, unsigned halved,
                       const cy_ntt_shape *shape)
{
    const size_t scale = cy_ntt_scale(shape, halved);
    return cy_helium_combine(out, a, b, shape->count, &cy_ntt_primes[0].scales[scale],
                             &cy_ntt_primes[1].scales[scale], &cy_ntt_primes[1].other);
}

const cy_ntt_multiplier cy_ntt_helium = {CY_NTT_MULTIPLIER(cy_limbs_select_cortex_m), shape_for,
                                         cy_helium_chunks, combine};
#endif
