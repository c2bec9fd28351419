/* The pseudorandom sampling of FIPS 204, section 7.3, as fans. */
#include "base/ct.h"
#include "scheme/mldsa/steps.h"

_Static_assert(CY_R8380417_N == CY_SINK_FULL, "a sampler's count is its progress");

static unsigned take_matrix_block(void *out, unsigned progress, const uint8_t *block, const cy_fan *fan)
{
    /* The matrix is public. A crowd XORs it with secret states and back, which no checker can follow. */
    cy_declassify(block, fan->rate);
    return CY_R8380417.sample_uniform(out, progress, block);
}

void cy_mldsa_column_fan(cy_fan *fan, cy_r8380417_ntt *out, const cy_mldsa_work *work, unsigned column)
{
    *fan = (cy_fan){.seed = work->seeds.rho,
                    .seed_len = CY_MLDSA_SYMBOL,
                    .rate = CY_SHAKE128_RATE,
                    .count = work->set->k,
                    .blocks = 5,
                    .nonce = (uint16_t)column,
                    .nonce_len = 2,
                    .step = 256,
                    .sink = take_matrix_block,
                    .out = out};
}

void cy_mldsa_matrix_fan(cy_fan *fan, cy_r8380417_ntt *out, const cy_mldsa_work *work)
{
    cy_mldsa_column_fan(fan, out, work, 0);
    fan->count = (uint8_t)(work->set->k * work->set->l);
    fan->row_step = fan->step;
    fan->step = 1;
    fan->columns = work->set->l;
    fan->gap = (uint8_t)(cy_mldsa_columns(work) - work->set->l);
    fan->size = sizeof *out;
}

static unsigned take_secret_block(void *out, unsigned progress, const uint8_t *block, const cy_fan *fan)
{
    return CY_R8380417.sample_secret(out, progress, block, fan->parameter);
}

static void seeded_fan(cy_fan *fan, void *out, const cy_mldsa_work *work, unsigned nonce, unsigned count)
{
    *fan = (cy_fan){.seed = work->seeds.seed,
                    .seed_len = CY_MLDSA_WIDE,
                    .rate = CY_SHAKE256_RATE,
                    .count = (uint8_t)count,
                    .nonce = (uint16_t)nonce,
                    .nonce_len = 2,
                    .step = 1,
                    .out = out};
}

void cy_mldsa_secret_fan(cy_fan *fan, cy_r8380417_fields *out, const cy_mldsa_work *work, unsigned nonce,
                         unsigned count)
{
    seeded_fan(fan, out, work, nonce, count);
    fan->sink = take_secret_block;
    fan->parameter = work->set->eta;
    fan->size = sizeof *out;
    fan->blocks = 2;
}

void cy_mldsa_mask_fan(cy_fan *fan, uint8_t *out, const cy_mldsa_work *work, unsigned nonce, unsigned count)
{
    seeded_fan(fan, out, work, nonce, count);
    fan->sink = cy_sink_bytes;
    fan->size = (uint16_t)CY_MLDSA_PACKED(work->set->z_bits);
    fan->blocks = 5;
}

/* The shuffle of SampleInBall, on terms in place of coefficients. Terms are numbered from 1, the positive
 * ones up from the first and the negative ones down from the last. */
typedef struct {
    uint8_t term_at[CY_SPARSE_N]; /* 0 for none */
    uint8_t exponents[1 + CY_SPARSE_MAX_TERMS];
    uint8_t signs[8], positives;
} shuffle;

static unsigned take_challenge_block(void *out, unsigned progress, const uint8_t *block, const cy_fan *fan)
{
    shuffle *ball = out;
    const unsigned tau = fan->parameter;
    const uint8_t *const end = block + CY_SHAKE256_RATE;
    if (progress == 0) {
        memset(ball, 0, cy_unbounded(sizeof *ball));
        memcpy(ball->signs, block, sizeof ball->signs);
        block += sizeof ball->signs;
    }
    unsigned placed = progress >> 1, positives = ball->positives;
    for (; block < end && placed < tau; block++) {
        const unsigned i = CY_SPARSE_N - tau + placed, j = *block;
        if (j > i)
            continue;
        const unsigned negative = (unsigned)ball->signs[placed >> 3] >> (placed & 7) & 1;
        const unsigned term = positives + 1 + ((0U - negative) & (tau - placed - 1)),
                       moved = ball->term_at[j];
        ball->term_at[i] = (uint8_t)moved;
        ball->exponents[moved] = (uint8_t)i;
        ball->term_at[j] = (uint8_t)term;
        ball->exponents[term] = (uint8_t)j;
        positives += 1 - negative;
        placed++;
    }
    ball->positives = (uint8_t)positives;
    return placed == tau ? CY_SINK_FULL : placed << 1 | 1;
}

void cy_mldsa_sample_challenge(cy_mldsa_work *work, const uint8_t *commitment)
{
    shuffle *ball = (shuffle *)cy_mldsa_second(work)->bytes;
    cy_fan fan = {.seed = commitment,
                  .seed_len = work->set->commitment_size,
                  .rate = CY_SHAKE256_RATE,
                  .count = 1,
                  .blocks = 1,
                  .sink = take_challenge_block,
                  .parameter = work->set->tau,
                  .out = ball};
    cy_lanes_run(&work->lanes, &fan);
    work->challenge.terms = work->set->tau;
    work->challenge.positives = ball->positives;
    memcpy(work->challenge.exponents, ball->exponents + 1, CY_SPARSE_MAX_TERMS);
}
