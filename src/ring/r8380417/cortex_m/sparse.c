/* Products with a challenge on Cortex-M, as sums of shifted copies, on the tables of algo/sparse.inc.
 *
 * Only whole words are loaded, so one sum can take only terms whose exponents agree modulo the fields in a
 * word. Horner's rule supplies the rest of each shift: a step with r more to follow takes x^e as x^(e - r).
 */
#include "ring/r8380417/ring.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/sparse.h"
#include "arch/cortex_m/words.h"
#include "base/ct.h"

#define N CY_R8380417_N
#define MAX_FIELDS 4 /* in a word */
#define T0_BOUND (1U << (CY_R8380417_DROPPED - 1))
#define NONE 0xFF

/* The terms of each residue class, as linked lists of their indices. */
typedef struct {
    uint8_t first[MAX_FIELDS], next[CY_SPARSE_MAX_TERMS];
} classes;

/* Gives the number of steps that it takes to use every term, at most `batch` at a time. */
CY_INLINE unsigned classify(classes *terms, const cy_sparse *c, unsigned fields, unsigned batch)
{
    uint32_t counts = 0; /* a byte for each class */
    for (unsigned residue = 0; residue < MAX_FIELDS; residue++)
        terms->first[residue] = NONE;
    for (unsigned term = 0; term < c->terms; term++) {
        const unsigned residue = c->exponents[term] % fields;
        terms->next[term] = terms->first[residue];
        terms->first[residue] = (uint8_t)term;
        counts += UINT32_C(1) << 8 * residue;
    }
    unsigned steps = 0;
    for (unsigned residue = 0; residue < fields; residue++, counts >>= 8) {
        /* The barrier keeps this loop from becoming a division. */
        for (unsigned step = residue, taken = 0; taken < (counts & 0xFF); step += fields) {
            steps = step < steps ? steps : step + 1;
            taken = cy_barrier(taken + batch);
        }
    }
    return steps;
}

/* Needs 2 * bound * batch to fit a field. */
CY_INLINE void multiply(int32_t *out, const cy_sparse *c, const void *table, unsigned fields, unsigned bound,
                        unsigned batch)
{
    cy_sparse_step *const step = fields == 4 ? cy_sparse_step8 : cy_sparse_step16;
    const uint32_t every_field = fields == 4 ? 0x01010101 : 0x00010001;
    classes terms;

    /* Every entry of `out` is a coefficient plus this, to which each term adds `bound`. */
    int32_t bias = -(int32_t)(bound * c->terms);
    for (int32_t *entry = out; entry != out + N; entry += 8) {
        CY_UNROLL
        for (unsigned k = 0; k < 8; k++)
            entry[k] = bias;
    }

    for (unsigned later = classify(&terms, c, fields, batch); later-- > 0;) {
        /* The list grows both ways from its middle mark. */
        int8_t list[2 * CY_SPARSE_MAX_TERMS + 3], *const middle = list + CY_SPARSE_MAX_TERMS + 1;
        int8_t *added = middle, *subtracted = middle;
        unsigned term = terms.first[later % fields], taken = 0;
        for (; term != NONE && taken < batch; term = terms.next[term], taken++) {
            const unsigned shift = c->exponents[term] - later + (term < c->positives ? 0 : N);
            *(shift & N ? ++subtracted : --added) = (int8_t)(shift % N / fields);
        }
        terms.first[later % fields] = (uint8_t)term;
        *middle = subtracted[1] = CY_SPARSE_END_MARK;

        const uint32_t start = 2 * bound * (uint32_t)(subtracted - middle) * every_field;
        step(out, cy_const_words(table) + N / fields, added, start, 2 * bias - out[N - 1]);
        bias += (int32_t)(bound * taken);
    }
}

void cy_r8380417_prepare_small_cortex_m(cy_r8380417_small *out, const cy_r8380417_fields *s, unsigned eta)
{
    cy_word *table = cy_words(out);
    const cy_word *pairs = cy_const_words(s);
    for (unsigned i = 0; i < N / 4; i++, pairs += 2) {
        const uint32_t low = pairs[0] | pairs[0] >> 8, high = pairs[1] | pairs[1] >> 8;
        table[i] = (low & 0xFFFF) | high << 16;
        table[i + N / 4] = 2 * eta * 0x01010101 - table[i];
    }
}

void cy_r8380417_prepare_large_cortex_m(cy_r8380417_large *out, const cy_r8380417_fields *t0)
{
    cy_word *table = cy_words(out);
    const cy_word *pairs = cy_const_words(t0);
    for (unsigned i = 0; i < N / 2; i++) {
        table[i] = pairs[i];
        table[i + N / 2] = 2 * T0_BOUND * 0x10001 - table[i];
    }
}

void cy_r8380417_multiply_small_cortex_m(cy_r8380417_poly *out, const cy_sparse *c,
                                         const cy_r8380417_small *s, unsigned eta)
{
    multiply(out->c, c, s, 4, eta, eta == 2 ? 255 / 4 : 255 / 8);
}

void cy_r8380417_multiply_large_cortex_m(cy_r8380417_poly *out, const cy_sparse *c,
                                         const cy_r8380417_large *t0)
{
    multiply(out->c, c, t0, 2, T0_BOUND, 65535 / (2 * T0_BOUND));
}
#endif
