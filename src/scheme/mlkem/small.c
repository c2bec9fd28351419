/* The small-stack storage strategy: only the operand is kept, after the scheme's two slots. */
#include "scheme/mlkem/store.h"

#ifdef CY_SMALL_STACK
void cy_mlkem_expand_matrix(cy_mlkem_work *work, const uint8_t *rho, bool encrypting)
{
    (void)encrypting;
    work->rho = rho;
}

void cy_mlkem_expand_noise(cy_mlkem_work *work, bool encrypting)
{
    work->encrypting = encrypting;
}

/* The bytes wait in the polynomial, so that they need room of their own only once hashing has left the stack.
 */
static CY_NOINLINE void sample_in_place(cy_r3329_poly *f, unsigned eta)
{
    CY_ALIGNED uint8_t bytes[64 * 3];
    memcpy(bytes, f, (size_t)64 * eta);
    CY_R3329.sample_noise(f, bytes, eta);
}

void cy_mlkem_noise(cy_mlkem_work *work, cy_r3329_poly *out, unsigned nonce)
{
    const unsigned eta = nonce >= work->set->k && work->encrypting ? CY_MLKEM_ETA2 : work->set->eta1;
    cy_fan fan;
    cy_mlkem_noise_fan(&fan, (uint8_t *)out, work->own.derived + CY_MLKEM_SYMBOL, eta, nonce, 1);
    cy_lanes_run(&work->lanes, &fan);
    sample_in_place(out, eta);
}

void cy_mlkem_set_operand(cy_mlkem_work *work, unsigned i, const cy_r3329_ntt *entry)
{
    work->slots[2 + i].ntt = *entry;
}

static void add_term(cy_mlkem_work *work, unsigned i, const cy_r3329_ntt *entry)
{
    cy_r3329_sum *sum = &cy_mlkem_sum(work)->sum;
    if (i == 0)
        memset(sum, 0, sizeof *sum);
    CY_R3329.accumulate(sum, entry, &work->slots[2 + i].ntt);
}

void cy_mlkem_row_product(cy_mlkem_work *work, unsigned row)
{
    const unsigned k = work->set->k;
    cy_r3329_ntt *entry = &cy_mlkem_spare(work)->ntt;
    cy_fan fan;
    cy_mlkem_matrix_fan(&fan, entry, work->set, work->rho, work->encrypting);
    fan.nonce = (uint16_t)(row * fan.row_step);
    fan.size = 0; /* each entry replaces the last */
    for (unsigned i = 0; i < k; i++) {
        cy_lanes_await_streams(&work->lanes, &fan, i + 1);
        add_term(work, i, entry);
    }
}

void cy_mlkem_inner_product(cy_mlkem_work *work, cy_mlkem_vector vector)
{
    cy_r3329_ntt *entry = &cy_mlkem_spare(work)->ntt;
    for (unsigned i = 0; i < work->set->k; i++) {
        if (!vector.decoded)
            work->own.out_of_range |= CY_R3329.decode(entry, vector.encoded + (size_t)i * CY_R3329_BYTES);
        add_term(work, i, vector.decoded ? &vector.decoded[i] : entry);
    }
}
#endif
