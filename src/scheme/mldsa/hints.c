/* The hints of a signature: up to omega positions, then for each row the number of positions so far. They are
 * public, so this code branches freely. */
#include "scheme/mldsa/steps.h"

static unsigned hints_before(const cy_mldsa_set *set, const uint8_t *h, unsigned row)
{
    return row == 0 ? 0 : h[set->omega + row - 1];
}

bool cy_mldsa_put_hints(const cy_mldsa_set *set, uint8_t *h, unsigned row,
                        const uint8_t bits[CY_R8380417_N / 8])
{
    unsigned count = hints_before(set, h, row);
    if (row == 0)
        memset(h, 0, set->omega);
    for (unsigned start = 0; start < CY_R8380417_N; start += 64) {
        for (uint64_t left = cy_load64(bits + start / 8); left != 0; left &= left - 1) {
            if (count == set->omega)
                return false;
            h[count++] = (uint8_t)(start + cy_lowest_bit(left));
        }
    }
    h[set->omega + row] = (uint8_t)count;
    return true;
}

bool cy_mldsa_hints_well_formed(const cy_mldsa_set *set, const uint8_t *h)
{
    for (unsigned row = 0; row < set->k; row++) {
        const unsigned first = hints_before(set, h, row), end = h[set->omega + row];
        if (end < first)
            return false;
        if (end > set->omega)
            return false;
        for (unsigned i = first + 1; i < end; i++)
            if (h[i - 1] >= h[i])
                return false;
    }
    for (unsigned i = hints_before(set, h, set->k); i < set->omega; i++)
        if (h[i] != 0)
            return false;
    return true;
}

void cy_mldsa_use_hints(const cy_mldsa_set *set, cy_r8380417_poly *w1, const cy_r8380417_poly *w,
                        const uint8_t *h, unsigned row)
{
    const int32_t gamma2 = cy_mldsa_gamma2(set), m = set->m;
    CY_R8380417.high_bits(w1, w, set->m);
    for (unsigned i = hints_before(set, h, row); i < h[set->omega + row]; i++) {
        /* Where the high part has wrapped to 0, `low` is near q and stands for a negative number. */
        const int32_t high = w1->c[h[i]], low = w->c[h[i]] - 2 * gamma2 * high;
        const int32_t moved = high - 1 + 2 * (low > 0 && low <= gamma2);
        w1->c[h[i]] = moved < 0 ? m - 1 : moved == m ? 0 : moved;
    }
}
