/* K-PKE (FIPS 203, section 5). */
#include "base/ct.h"
#include "scheme/mlkem/store.h"

enum { SYMBOL = CY_MLKEM_SYMBOL };

/* Makes NTT(noise `i`) entry `i` of the operand, and leaves it in the spare slot. */
static void sample_operand(cy_mlkem_work *work, unsigned i)
{
    cy_r3329_any *entry = cy_mlkem_spare(work);
    cy_mlkem_noise(work, &entry->poly, i);
    CY_R3329.transform(&entry->ntt, &entry->poly);
    cy_mlkem_set_operand(work, i, &entry->ntt);
}

/* K-PKE.KeyGen (Algorithm 13) from step 8, and the layout of dk (Algorithm 16). */
void cy_mlkem_make_keys(cy_mlkem_work *work, uint8_t *ek, uint8_t *dk, bool hashing)
{
    const cy_mlkem_set *set = work->set;
    const size_t vector_size = cy_mlkem_vector_size(set), ek_size = set->kem.public_key_size;
    cy_r3329_any *sum = cy_mlkem_sum(work), *spare = cy_mlkem_spare(work);

    for (unsigned i = 0; i < set->k; i++) {
        sample_operand(work, i);
        CY_R3329.encode(dk + (size_t)i * CY_R3329_BYTES, &spare->ntt);
    }

    /* t = A s + e. H(ek) is the longest chain, so it takes each row while the next is sampled. */
    cy_chain *ek_hash = hashing ? cy_lanes_open(&work->lanes, CY_SHA3_256) : NULL;
    for (unsigned i = 0; i < set->k; i++) {
        uint8_t *encoded = ek + (size_t)i * CY_R3329_BYTES;
        cy_mlkem_row_product(work, i);
        cy_mlkem_noise(work, &spare->poly, set->k + i);
        CY_R3329.transform(&spare->ntt, &spare->poly);
        CY_R3329.finish_ntt(&sum->ntt, &sum->sum, &spare->ntt);
        CY_R3329.encode(encoded, &sum->ntt);
        if (hashing)
            cy_lanes_absorb(&work->lanes, ek_hash, encoded, CY_R3329_BYTES);
    }
    uint8_t *hash = dk + vector_size + ek_size;
    memcpy(ek + vector_size, work->own.derived, SYMBOL);
    memcpy(dk + vector_size, ek, ek_size);
    memcpy(hash + SYMBOL, work->own.input + SYMBOL, SYMBOL);
    if (hashing) {
        cy_lanes_absorb(&work->lanes, ek_hash, ek + vector_size, SYMBOL);
        cy_lanes_close(ek_hash, hash, SYMBOL);
        cy_lanes_await(&work->lanes, ek_hash);
    }
}

/* K-PKE.Encrypt (Algorithm 14) from step 9. */
unsigned cy_mlkem_encrypt(cy_mlkem_work *work, uint8_t *out, const uint8_t *expected, const cy_mlkem_key *key)
{
    const cy_mlkem_set *set = work->set;
    cy_r3329_any *sum = cy_mlkem_sum(work), *spare = cy_mlkem_spare(work);
    unsigned difference = 0;

    for (unsigned i = 0; i < set->k; i++)
        sample_operand(work, i);

    /* The k rows of u = A^T y + e1, and then v = t y + e2 + mu. */
    for (unsigned i = 0; i <= set->k; i++) {
        const bool is_v = i == set->k;
        if (is_v)
            cy_mlkem_inner_product(work, key->t);
        else if (key->matrix)
            cy_mlkem_inner_product(work, (cy_mlkem_vector){NULL, key->matrix + (size_t)i * set->k});
        else
            cy_mlkem_row_product(work, i);
        CY_R3329.finish(&sum->poly, &sum->sum);
        cy_mlkem_noise(work, &spare->poly, set->k + i);
        CY_R3329.add(&sum->poly, &spare->poly);
        if (is_v) {
            CY_R3329.decompress(&spare->poly, work->own.input, 1);
            CY_R3329.add(&sum->poly, &spare->poly);
        }

        const unsigned d = is_v ? set->dv : set->du;
        const size_t offset = (size_t)32 * set->du * i;
        CY_R3329.compress(out ? out + offset : spare->bytes, &sum->poly, d);
        if (!out)
            difference |= cy_difference(spare->bytes, expected + offset, (size_t)32 * d);
    }
    return difference;
}

/* K-PKE.Decrypt (Algorithm 15). */
void cy_mlkem_decrypt(cy_mlkem_work *work, const uint8_t *c, const cy_mlkem_key *key)
{
    const cy_mlkem_set *set = work->set;
    cy_r3329_any *sum = cy_mlkem_sum(work), *spare = cy_mlkem_spare(work);

    for (unsigned i = 0; i < set->k; i++, c += (size_t)32 * set->du) {
        CY_R3329.decompress(&spare->poly, c, set->du);
        CY_R3329.transform(&spare->ntt, &spare->poly);
        cy_mlkem_set_operand(work, i, &spare->ntt);
    }
    cy_mlkem_inner_product(work, key->s);
    CY_R3329.finish(&sum->poly, &sum->sum);
    CY_R3329.decompress(&spare->poly, c, set->dv);
    CY_R3329.subtract(&spare->poly, &sum->poly);
    CY_R3329.compress(work->own.input, &spare->poly, 1);
}
