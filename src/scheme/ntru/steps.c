/* The steps that keys and ciphertexts share. */
#include "base/bytes.h"

#ifdef CY_LARGE_OBJECTS
#include "scheme/ntru/ntru.h"

static void soil(cy_ntru_work *work, size_t bytes)
{
    work->dirty = bytes > work->dirty ? bytes : work->dirty;
}

void cy_ntru_product(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b,
                     unsigned bits)
{
    const cy_ntru_ring ring = {work->set->ring.n, (uint8_t)bits};
    soil(work, cy_ntru_choice()->multiply(out, a, b, ring, work->scratch));
}

/* Over the integers no coefficient reaches n, so 11 bits hold them all. */
void cy_ntru_product3(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b)
{
    const cy_ntru_ring exact = {work->set->ring.n, 11};
    cy_ntru_product(work, out, a, b, exact.log_q);
    CY_NTRU.to_s3(out, out, exact);
}

void cy_ntru_to_sq(const cy_ntru_set *set, cy_ntru_poly *a)
{
    CY_NTRU.combine(a->c, a->c, 0, a->c, (int16_t)-a->c[set->ring.n - 1], set->ring.n);
}

void cy_ntru_times_x_minus_1(const cy_ntru_set *set, cy_ntru_poly *out, const cy_ntru_poly *a)
{
    out->c[0] = (int16_t)-a->c[0];
    CY_NTRU.combine(out->c + 1, a->c, -1, a->c + 1, 0, set->ring.n - 1U);
}

void cy_ntru_over_x_minus_1(const cy_ntru_set *set, cy_ntru_poly *out, const cy_ntru_poly *a,
                            int16_t multiple)
{
    const size_t n = set->ring.n;
    unsigned sum = 0;
    CY_NTRU.combine(out->c, a->c, -2, a->c, multiple, n);
    CY_PRAGMA(GCC unroll 4)
    for (size_t i = 0; i < n; i++) {
        sum += (uint16_t)out->c[i];
        out->c[i] = (int16_t)sum;
    }
}

unsigned cy_ntru_wrong_weight(const cy_ntru_set *set, const cy_ntru_poly *a)
{
    return (uint16_t)(CY_NTRU.dot(a->c, NULL, set->ring.n) |
                      (CY_NTRU.dot(a->c, a->c, set->ring.n) ^ set->weight));
}

static void sample_iid(const cy_ntru_set *set, cy_ntru_poly *out, const uint8_t *bytes)
{
    CY_NTRU.unpack(out, bytes, set->ring.n - 1U, 8);
    CY_NTRU.to_s3(out, out, set->ring);
}

cyclotome_status cy_ntru_sample(cy_ntru_work *work, cy_ntru_poly *first, cy_ntru_poly *second,
                                const cyclotome_rng *rng)
{
    const cy_ntru_set *set = work->set;
    const size_t count = set->ring.n - 1U;
    uint8_t *drawn = work->sampling.drawn;
    soil(work, sizeof work->sampling);
    const cyclotome_status status =
        cyclotome_random(drawn, count + (set->weight ? 30 * count / 8 : count), rng);
    if (status != CYCLOTOME_OK)
        return status;
    sample_iid(set, first, drawn);
    if (set->weight)
        CY_NTRU.fixed_weight(second, drawn + count, set->ring.n, set->weight, work->sampling.words);
    else
        sample_iid(set, second, drawn + count);
    return CYCLOTOME_OK;
}

void cy_ntru_decode(const cy_ntru_set *set, cy_ntru_poly *out, const uint8_t *in)
{
    const size_t count = set->ring.n - 1U;
    CY_NTRU.unpack(out, in, count, set->ring.log_q);
    out->c[count] = (int16_t)-CY_NTRU.dot(out->c, NULL, count);
}

void cy_ntru_decode_secret_key(const cy_ntru_set *set, cy_ntru_secret_key *key, const uint8_t *sk)
{
    const size_t ternary = cy_ntru_ternary_size(set);
    CY_NTRU.unpack3(&key->f, sk, set->ring.n);
    CY_NTRU.unpack3(&key->f3, sk + ternary, set->ring.n);
    CY_NTRU.unpack(&key->hq, sk + 2 * ternary, set->ring.n - 1U, set->ring.log_q);
    memcpy(key->rejection_key, sk + set->kem.secret_key_size - CY_KEM_SECRET_SIZE, CY_KEM_SECRET_SIZE);
}

unsigned cy_ntru_padding(const cy_ntru_set *set, const uint8_t *in)
{
    const size_t last = set->kem.public_key_size - 1U;
    return (unsigned)in[last] >> ((size_t)(set->ring.n - 1) * set->ring.log_q - 8 * last);
}
#endif
