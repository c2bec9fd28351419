/* The small-stack storage strategy. A product goes column by column: the vector's entry is the second
 * polynomial, each entry of the matrix passes through the first, and the rows' sums follow them, packed. */
#include "scheme/mldsa/steps.h"

#ifdef CY_SMALL_STACK
#define ROW_BITS 24

/* Key generation keeps the first half of the rows in the new secret key, so that ML-DSA-87 and its keys fit
 * 16 KiB. They take 384 k of t0's 416 k bytes, and row i is used up before t0's entry i, which is shorter. */
static cy_r8380417_packed *packed_row(const cy_mldsa_work *work, unsigned row)
{
    const unsigned in_key = work->new_t0 ? work->set->k / 2U : 0;
    if (row >= in_key)
        return (cy_r8380417_packed *)(work->space + 2) + (row - in_key);
    const size_t to_a_word = (0 - (uintptr_t)work->new_t0) % 4;
    return (cy_r8380417_packed *)(work->new_t0 + to_a_word) + row;
}

void cy_mldsa_expand_matrix(cy_mldsa_work *work)
{
    (void)work;
}

cy_r8380417_any *cy_mldsa_operand(cy_mldsa_work *work, unsigned column)
{
    (void)column;
    return cy_mldsa_second(work);
}

void cy_mldsa_operand_ready(cy_mldsa_work *work, unsigned column)
{
    const cy_mldsa_set *set = work->set;
    cy_r8380417_ntt *made = &cy_mldsa_first(work)->ntt;
    cy_fan fan;
    cy_mldsa_column_fan(&fan, made, work, column);

    for (unsigned row = 0; row < set->k; row++) {
        const cy_r8380417_ntt *entry = made;
        if (work->key.prepared)
            entry = &cy_mldsa_prepared_matrix(work)[row * cy_mldsa_columns(work) + column];
        else if (column == set->l)
            cy_mldsa_read_t1(work, made, row);
        else
            cy_lanes_await_streams(&work->lanes, &fan, row + 1);

        cy_r8380417_packed *sum = packed_row(work, row);
        if (column == 0)
            memset(sum, 0, sizeof *sum);
        if (work->purpose == CY_MLDSA_VERIFYING)
            CY_R8380417.accumulate_vartime(sum, entry, &cy_mldsa_second(work)->ntt);
        else
            CY_R8380417.accumulate(sum, entry, &cy_mldsa_second(work)->ntt);
    }
}

cy_r8380417_any *cy_mldsa_row_product(cy_mldsa_work *work, unsigned row)
{
    CY_R8380417.unpack(cy_mldsa_first(work)->sum.c, packed_row(work, row)->bytes, ROW_BITS);
    return cy_mldsa_first(work);
}

void cy_mldsa_keep_row(cy_mldsa_work *work, unsigned row)
{
    CY_R8380417.pack(packed_row(work, row)->bytes, cy_mldsa_first(work)->poly.c, ROW_BITS);
}

cy_r8380417_poly *cy_mldsa_kept_row(cy_mldsa_work *work, unsigned row)
{
    return &cy_mldsa_row_product(work, row)->poly;
}

/* An encoded row is shorter than the packed one that it replaces. */
uint8_t *cy_mldsa_commitment_space(cy_mldsa_work *work)
{
    return (uint8_t *)packed_row(work, 0);
}

void cy_mldsa_expand_secrets(cy_mldsa_work *work)
{
    (void)work;
}

const cy_r8380417_fields *cy_mldsa_sampled_secret(cy_mldsa_work *work, cy_r8380417_fields *room, unsigned i)
{
    cy_fan fan;
    cy_mldsa_secret_fan(&fan, room, work, i, 1);
    cy_lanes_run(&work->lanes, &fan);
    return room;
}

void cy_mldsa_load_secrets(cy_mldsa_work *work)
{
    (void)work;
}

const cy_r8380417_small *cy_mldsa_secret_operand(cy_mldsa_work *work, unsigned i)
{
    cy_mldsa_read_small(work, &cy_mldsa_first(work)->small, i);
    return &cy_mldsa_first(work)->small;
}

void cy_mldsa_expand_masks(cy_mldsa_work *work)
{
    (void)work;
}

void cy_mldsa_foresee_masks(cy_mldsa_work *work)
{
    (void)work;
}

void cy_mldsa_mask(cy_mldsa_work *work, cy_r8380417_any *y, unsigned j)
{
    uint8_t *packed = y->bytes + sizeof y->bytes - CY_MLDSA_PACKED(work->set->z_bits);
    cy_fan fan;
    cy_mldsa_mask_fan(&fan, packed, work, work->kappa + j, 1);
    cy_lanes_run(&work->lanes, &fan);
    CY_R8380417.unpack_mask(&y->poly, packed, work->set->z_bits);
}
#endif
