/* Calls the kernels that docs/cortex-m.md compares. */
#include "measure.h"
#include "ring/r3329/ring.h"
#include "nussbaumer/multiply.h"
#include "ring/r8380417/cortex_m/small_ntt.h"

static cy_r8380417_any matrix[5], vector[5], result, fields, operand;

static void ring_kernels(void)
{
    static cy_r3329_any f[4];
    static CY_ALIGNED cy_r3329_heavy heavy[3];
    MEASURE("ML-KEM NTT", CY_R3329_TRANSFORM, &f->ntt, &f->poly);
    MEASURE("ML-KEM prepare", CY_R3329_MULTIPLIER(prepare), heavy, &f->ntt);
    MEASURE("ML-KEM row of 3", CY_R3329_MULTIPLIER(dot), &f[3].sum, &f->ntt, heavy, 3);
    MEASURE("ML-KEM one term", CY_R3329_MULTIPLIER(accumulate), &f[3].sum, &f[0].ntt, &f[1].ntt);
    MEASURE("ML-KEM inverse", CY_R3329_MULTIPLIER(finish), &f[3].poly, &f[3].sum);

    static CY_ALIGNED cy_r8380417_packed packed;
    for (unsigned i = 0; i < 5 * N; i++) {
        matrix[i / N].ntt.c[i % N] = (int32_t)random_below(CY_R8380417_Q);
        vector[i / N].ntt.c[i % N] = (int32_t)random_below(CY_R8380417_Q);
    }
    MEASURE("ML-DSA NTT", CY_R8380417_SECRET(transform), &result.ntt, &result.poly);
    MEASURE("ML-DSA row of 5", CY_R8380417_SECRET(dot), &result.sum, &matrix->ntt, &vector->ntt, 5);
    MEASURE("ML-DSA row of 5, public", CY_R8380417_PUBLIC(dot), &result.sum, &matrix->ntt, &vector->ntt, 5);
    MEASURE("ML-DSA one term", CY_R8380417_SECRET(accumulate), &packed, &matrix->ntt, &vector->ntt);
    MEASURE("ML-DSA inverse", CY_R8380417_SECRET(finish), &result.poly, &result.sum);
}

static void challenge_products(unsigned level, unsigned terms, unsigned eta)
{
    static CY_ALIGNED int16_t ntt[2 * N];
    static cy_r8380417_challenge_nussbaumer nussbaumer;
    static cy_nussbaumer scratch;
    cy_sparse c = {.terms = (uint8_t)terms, .positives = (uint8_t)(terms / 2)};
    for (unsigned term = 0; term < terms; term++)
        c.exponents[term] = (uint8_t)random_below(N);

    printf("|ML-DSA-%u\n", level);
    MEASURE("c s, portable: s", cy_r8380417_prepare_small_portable, &operand.small, &fields.fields, eta);
    MEASURE("c s, portable: product", cy_r8380417_multiply_small_portable, &result.poly, &c, &operand.small,
            eta);
    MEASURE("c s, sparse: s", cy_r8380417_prepare_small_cortex_m, &operand.small, &fields.fields, eta);
    MEASURE("c s, sparse: product", cy_r8380417_multiply_small_cortex_m, &result.poly, &c, &operand.small,
            eta);
    MEASURE("c s, NTT: s", cy_r8380417_prepare_small_ntt, &operand.small, &fields.fields, eta);
    MEASURE("c s, NTT: c", cy_r8380417_prepare_challenge_ntt, ntt, &c, eta);
    MEASURE("c s, NTT: product", cy_r8380417_multiply_small_ntt, &result.poly, ntt, &operand.small, eta);

    MEASURE("c t0, portable: product", cy_r8380417_multiply_large_portable, &result.poly, &c, &operand.large);
    MEASURE("c t0, sparse: t0", cy_r8380417_prepare_large_cortex_m, &operand.large, &fields.fields);
    MEASURE("c t0, sparse: product", cy_r8380417_multiply_large_cortex_m, &result.poly, &c, &operand.large);
    MEASURE("c t0, Nussbaumer: c", cy_r8380417_prepare_challenge_nussbaumer, &nussbaumer, &c, &scratch);
    MEASURE("c t0, Nussbaumer: t0 and product", cy_r8380417_multiply_large_nussbaumer, &result.poly,
            &nussbaumer, &fields.fields, &scratch);
}

int main(void)
{
    ring_kernels();
    challenge_products(44, 39, 2);
    challenge_products(65, 49, 4);
    challenge_products(87, 60, 2);
#ifdef CY_CORTEX_M4
    if (!compare_butterflies())
        return 1;
#endif
#ifdef CY_HELIUM
    static cy_r3329_any f;
    MEASURE("ML-KEM NTT, as compiled", cy_r3329_transform_helium, &f.ntt, &f.poly);
    MEASURE("ML-DSA NTT, as compiled", cy_r8380417_transform_helium, &result.ntt, &result.poly);
#endif
    return 0;
}
