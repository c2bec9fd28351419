/* The fast storage strategy: all hashing is queued ahead, and the operand is heavy. */
#include "scheme/mlkem/store.h"

#ifndef CY_SMALL_STACK
/* After the scheme's two slots come the operand, a decoded vector, the noise bytes and the matrix. */

static cy_r3329_heavy *operand(const cy_mlkem_work *work)
{
    return (cy_r3329_heavy *)(work->slots + 2);
}

static cy_r3329_ntt *decoded(const cy_mlkem_work *work)
{
    return (cy_r3329_ntt *)(work->slots + 2 + (size_t)2 * work->set->k);
}

static uint8_t *noise_bytes(const cy_mlkem_work *work)
{
    return (uint8_t *)(work->slots + 2 + (size_t)3 * work->set->k);
}

static cy_r3329_ntt *matrix(const cy_mlkem_work *work)
{
    return (cy_r3329_ntt *)(work->slots + CY_MLKEM_SECRET_SLOTS(work->set->k));
}

void cy_mlkem_expand_matrix(cy_mlkem_work *work, const uint8_t *rho, bool transposed, bool by_rows)
{
    const unsigned k = work->set->k;
    cy_mlkem_matrix_fan(&work->matrix, matrix(work), rho, k, transposed, 0, k);
    /* Where rows are hashed as they come, the first ones get all the lanes but those for noise. */
    unsigned wanted = by_rows ? k : k * k;
    while (wanted < k * k && wanted + k < cy_lanes_width())
        wanted += k;
    cy_lanes_spread(&work->lanes, &work->matrix, wanted);
}

void cy_mlkem_expand_noise(cy_mlkem_work *work, unsigned errors, unsigned eta)
{
    const unsigned k = work->set->k;
    const uint8_t *seed = work->derived + CY_MLKEM_SYMBOL;
    cy_mlkem_noise_fan(&work->secrets, noise_bytes(work), seed, work->set->eta1, 0, k);
    cy_mlkem_noise_fan(&work->errors, noise_bytes(work) + (size_t)k * work->secrets.size, seed, eta, k,
                       errors);
    /* These streams are short, so they are best left to fill gaps. */
    cy_lanes_spread(&work->lanes, &work->errors, 0);
    cy_lanes_spread(&work->lanes, &work->secrets, 0);
}

void cy_mlkem_noise(cy_mlkem_work *work, cy_r3329_poly *out, unsigned nonce)
{
    const unsigned k = work->set->k, index = nonce < k ? nonce : nonce - k;
    cy_fan *fan = nonce < k ? &work->secrets : &work->errors;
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
    const cy_r3329_ntt *rows = work->prepared_matrix;
    if (!rows) {
        cy_lanes_await_streams(&work->lanes, &work->matrix, (row + 1) * k);
        rows = matrix(work);
    }
    CY_R3329.dot(&cy_mlkem_sum(work)->sum, rows + (size_t)row * k, operand(work), k);
}

void cy_mlkem_inner_product(cy_mlkem_work *work, const cy_mlkem_vector *vector)
{
    const unsigned k = work->set->k;
    const cy_r3329_ntt *entries = vector->decoded;
    if (!entries) {
        for (size_t i = 0; i < k; i++)
            work->out_of_range |= CY_R3329.decode(&decoded(work)[i], vector->encoded + i * CY_R3329_BYTES);
        entries = decoded(work);
    }
    CY_R3329.dot(&cy_mlkem_sum(work)->sum, entries, operand(work), k);
}
#endif
