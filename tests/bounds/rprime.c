/* Proves the bounds of ring/rprime/ring.h for every input. The multiplier that the test names is the one that
 * runs on the interval machine. */
/* lint: -DLANE_BITS=16 */
#include "bounds/machine.h"
#include "check.h"
#include "ring/rprime/ring.h"

static const cy_rprime *const rings[] = {&cy_rprime761, &cy_rprime653,  &cy_rprime857,
                                         &cy_rprime953, &cy_rprime1013, &cy_rprime1277};

static bool within(const int16_t *f, size_t p, int64_t bound)
{
    bool holds = true;
    for (size_t i = 0; i < CY_RPRIME_PADDED(p); i++)
        holds &= machine_size(f[i]) <= (i < p ? bound : 0);
    if (machine_fault())
        printf("  p = %zu: %s\n", p, machine_fault());
    return holds && !machine_fault() && machine_products() > 0;
}

/* The machine has just run, so the real primitives have the ring's modulus. */
static void check_reduce(cy_modulus modulus)
{
    const int32_t q = modulus.q, error = abs(32768 - modulus.one * q);
    for (int32_t a = INT16_MIN; a <= INT16_MAX; a += (int32_t)real.lanes) {
        int32_t in[MOST_LANES], out[MOST_LANES];
        for (unsigned i = 0; i < real.lanes; i++)
            in[i] = a + (int32_t)i;
        real.reduce(out, in);
        for (unsigned i = 0; i < real.lanes; i++)
            CHECK(abs(out[i]) <= machine_close_bound(abs(in[i]), error) && (out[i] - in[i]) % q == 0);
    }
}

static void prove(const cy_rprime_multiplier *multiplier)
{
    static int16_t big[CY_RPRIME_PADDED(1277)], f[CY_RPRIME_PADDED(1277)], scratch[CY_RPRIME_SCRATCH(761)];
    for (size_t r = 0; r < (multiplier == cy_rprime_vandermonde() ? sizeof rings / sizeof *rings : 1); r++) {
        const cy_rprime *ring = rings[r];
        const int32_t half = ring->modulus.q / 2;
        machine_start(ring->modulus.q, LANE_BITS);
        for (size_t i = 0; i < CY_RPRIME_PADDED(ring->p); i++)
            big[i] = i < ring->p ? machine_value((interval){-half, half}) : 0;
        cy_rprime_product(ring, multiplier, f, big, big, scratch);
        CHECK(within(f, ring->p, half));
        if (!multiplier->needs_small)
            check_reduce(ring->modulus);
    }
}

#define PROVE(name)                                      \
    TEST(name##_takes_big_operands_to_a_centred_product) \
    {                                                    \
        prove(cy_rprime_##name());                       \
    }

CY_RPRIME_MULTIPLIERS(PROVE)
