/* The steps that keys and ciphertexts share. */
#include "base/bytes.h"

#ifdef CY_LARGE_OBJECTS
#include "algo/ternary.h"
#include "scheme/ntru/ntru.h"

static void soil(cy_ntru_work *work, size_t bytes)
{
    work->dirty = bytes > work->dirty ? bytes : work->dirty;
}

const int16_t *cy_ntru_factor(cy_ntru_work *work, const cy_ntru_poly *a, unsigned bits)
{
    work->secret_factor = true;
    cy_ntru_choice()->prepare(work->scratch, a, (cy_ntru_ring){work->set->ring.n, (uint8_t)bits}, work->rest);
    return work->scratch;
}

void cy_ntru_multiply(cy_ntru_work *work, cy_ntru_poly *out, const int16_t *a, const cy_ntru_poly *b,
                      unsigned bits)
{
    const cy_ntru_ring ring = {work->set->ring.n, (uint8_t)bits};
    soil(work, cy_ntru_choice()->multiply(out, a, b, ring, work->rest));
}

void cy_ntru_multiply3(cy_ntru_work *work, cy_ntru_poly *out, const cy_ntru_poly *a, const cy_ntru_poly *b)
{
    const cy_ntru_ring ring = work->set->ring;
    soil(work, CY_TERNARY_SCRATCH(ring.n));
    cy_ternary_multiply(out->c, a->c, b->c, ring.n, false, work->rest);
    CY_NTRU.to_s3(out, out, ring);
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
    const size_t len = count + (set->weight ? 30 * count / 8 : count);
    int32_t *words = (int32_t *)work->rest;
    uint8_t *drawn = (uint8_t *)(words + 2 * (size_t)CY_SORT_MAX);
    soil(work, sizeof *words * 2 * CY_SORT_MAX + len);
    const cyclotome_status status = cyclotome_random(drawn, len, rng);
    if (status != CYCLOTOME_OK)
        return status;
    sample_iid(set, first, drawn);
    if (set->weight)
        CY_NTRU.fixed_weight(second, drawn + count, set->ring.n, set->weight, words);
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

unsigned cy_ntru_padding(const cy_ntru_set *set, const uint8_t *in)
{
    const size_t last = set->kem.public_key_size - 1U;
    return (unsigned)in[last] >> ((size_t)(set->ring.n - 1) * set->ring.log_q - 8 * last);
}
#endif
