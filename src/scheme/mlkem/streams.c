/* Where randomness comes from: the seed, and as fans the XOF and the PRF of FIPS 203, section 4.1. */
#include "scheme/mlkem/store.h"

_Static_assert(CY_R3329_N == CY_SINK_FULL, "a sampler's count is its progress");

cyclotome_status cy_mlkem_draw_seed(const cy_mlkem_set *set, uint8_t *seed, const cyclotome_rng *rng)
{
    const cyclotome_status status = cyclotome_random(seed, (size_t)CY_MLKEM_SYMBOL << !set->kyber, rng);
    return set->kyber && status == CYCLOTOME_OK
               ? cyclotome_random(seed + CY_MLKEM_SYMBOL, CY_MLKEM_SYMBOL, rng)
               : status;
}

static unsigned take_matrix_block(void *out, unsigned progress, const uint8_t *block, const cy_fan *fan)
{
    (void)fan;
    return CY_R3329.sample_uniform(out, progress, block);
}

void cy_mlkem_matrix_fan(cy_fan *fan, cy_r3329_ntt *out, const cy_mlkem_set *set, const uint8_t *rho,
                         bool transposed)
{
    *fan = (cy_fan){.seed = rho,
                    .seed_len = CY_MLKEM_SYMBOL,
                    .rate = CY_SHAKE128_RATE,
                    .count = (uint8_t)(set->k * set->k),
                    .blocks = 3,
                    .nonce_len = 2,
                    .step = transposed ? 256 : 1,
                    .row_step = transposed ? 1 : 256,
                    .columns = set->k,
                    .sink = take_matrix_block,
                    .out = out,
                    .size = sizeof *out};
}

void cy_mlkem_noise_fan(cy_fan *fan, uint8_t *out, const uint8_t *seed, unsigned eta, unsigned nonce,
                        unsigned count)
{
    *fan = (cy_fan){.seed = seed,
                    .seed_len = CY_MLKEM_SYMBOL,
                    .rate = CY_SHAKE256_RATE,
                    .count = (uint8_t)count,
                    .blocks = (uint8_t)(eta - 1),
                    .nonce = (uint16_t)nonce,
                    .nonce_len = 1,
                    .step = 1,
                    .sink = cy_sink_bytes,
                    .out = out,
                    .size = (uint16_t)(64 * eta)};
}
