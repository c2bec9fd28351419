/* The fast storage strategy: all hashing is queued ahead, and the operand is heavy. */
#include "scheme/mlkem/store.h"

#ifndef CY_SMALL_STACK
/* After the scheme's two slots come the operand, a decoded vector and the noise bytes. */

static cy_r3329_heavy *operand(const cy_mlkem_work *work)
{
    return (cy_r3329_heavy *)(work->slots + 2);
}

void cy_mlkem_expand_matrix(cy_mlkem_work *work, const uint8_t *rho, bool encrypting)
{
    const unsigned k = work->set->k;
    cy_mlkem_matrix_fan(&work->own_fans.matrix, (cy_r3329_ntt *)(work + 1), work->set, rho, encrypting);
    /* Key generation hashes rows as they come, so the first ones get all the lanes but those for noise. */
    unsigned wanted = encrypting ? k * k : k;
    while (wanted < k * k && wanted + k < cy_lanes_width())
        wanted += k;
    cy_lanes_spread(&work->lanes, &work->own_fans.matrix, wanted);
}

void cy_mlkem_noise_fans(cy_mlkem_fans *fans, cy_r3329_any *out, const cy_mlkem_set *set, const uint8_t *seed,
                         bool encrypting)
{
    cy_mlkem_noise_fan(&fans->secrets, (uint8_t *)out, seed, set->eta1, 0, set->k);
    cy_mlkem_noise_fan(&fans->errors, (uint8_t *)out + (size_t)set->k * fans->secrets.size, seed,
                       encrypting ? CY_MLKEM_ETA2 : set->eta1, set->k, set->k + (unsigned)encrypting);
}

void cy_mlkem_expand_noise(cy_mlkem_work *work, bool encrypting)
{
    work->fans = &work->own_fans;
    cy_mlkem_noise_fans(work->fans, work->slots + 2 + (size_t)3 * work->set->k, work->set,
                        work->own.derived + CY_MLKEM_SYMBOL, encrypting);
    /* These streams are short, so they are best left to fill gaps. */
    cy_lanes_spread(&work->lanes, &work->fans->errors, 0);
    cy_lanes_spread(&work->lanes, &work->fans->secrets, 0);
}

void cy_mlkem_noise(cy_mlkem_work *work, cy_r3329_poly *out, unsigned nonce)
{
    const unsigned k = work->set->k, index = nonce < k ? nonce : nonce - k;
    cy_fan *fan = nonce < k ? &work->fans->secrets : &work->fans->errors;
    cy_lanes_await_streams(&work->lanes, fan, index + 1);
    CY_R3329.sample_noise(out, (const uint8_t *)fan->out + (size_t)index * fan->size, fan->size >> 6);
}

void cy_mlkem_set_operand(cy_mlkem_work *work, unsigned i, const cy_r3329_ntt *entry)
{
    CY_R3329.prepare(&operand(work)[i], entry);
}

void cy_mlkem_row_product(cy_mlkem_work *work, unsigned row)
{
    const unsigned k = work->set->k;
    const cy_r3329_ntt *matrix = work->fans->matrix.out;
    cy_lanes_await_streams(&work->lanes, &work->fans->matrix, (row + 1) * k);
    CY_R3329.dot(&cy_mlkem_sum(work)->sum, matrix + (size_t)row * k, operand(work), k);
}

void cy_mlkem_inner_product(cy_mlkem_work *work, cy_mlkem_vector vector)
{
    const unsigned k = work->set->k;
    cy_r3329_ntt *decoded = (cy_r3329_ntt *)(operand(work) + k);
    for (size_t i = 0; i < k && !vector.decoded; i++)
        work->own.out_of_range |= CY_R3329.decode(&decoded[i], vector.encoded + i * CY_R3329_BYTES);
    CY_R3329.dot(&cy_mlkem_sum(work)->sum, vector.decoded ? vector.decoded : decoded, operand(work), k);
}
#endif
