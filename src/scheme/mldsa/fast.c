/* The fast storage strategy. After the scheme's two polynomials come the vector and the secrets; in signing,
 * the rows and the masks of two attempts; and then the matrix. */
#include "scheme/mldsa/steps.h"

#ifndef CY_SMALL_STACK
static void *at(const cy_mldsa_work *work, size_t offset)
{
    return (uint8_t *)work->space + offset;
}

static void *secrets(const cy_mldsa_work *work)
{
    return work->space + 3 + work->set->l;
}

static cy_r8380417_any *rows(const cy_mldsa_work *work)
{
    return at(work, CY_MLDSA_BASE_SPACE(work->set->k, work->set->l));
}

static cy_r8380417_ntt *own_matrix(const cy_mldsa_work *work)
{
    if (work->purpose == CY_MLDSA_SIGNING)
        return at(work, CY_MLDSA_SIGNING_SPACE(work->set->k, work->set->l));
    return &rows(work)->ntt;
}

/* Signing has no chain to feed row by row, so there the whole matrix advances together. */
void cy_mldsa_expand_matrix(cy_mldsa_work *work)
{
    if (work->matrix)
        return;
#ifdef CY_SCHEDULED
    cy_lanes_lend(&work->lanes, &work->room);
#endif
    work->matrix = &work->own_matrix;
    cy_mldsa_matrix_fan(work->matrix, own_matrix(work), work);
    cy_lanes_spread(&work->lanes, work->matrix, work->purpose == CY_MLDSA_SIGNING ? work->matrix->count : 0);
}

cy_r8380417_any *cy_mldsa_operand(cy_mldsa_work *work, unsigned column)
{
    return work->space + 2 + column;
}

void cy_mldsa_operand_ready(cy_mldsa_work *work, unsigned column)
{
    (void)work;
    (void)column;
}

cy_r8380417_any *cy_mldsa_row_product(cy_mldsa_work *work, unsigned row)
{
    const unsigned l = work->set->l, columns = cy_mldsa_columns(work);
    const size_t start = (size_t)row * columns;
    if (!work->key.prepared) {
        cy_lanes_await_streams(&work->lanes, work->matrix, (row + 1) * l);
        if (columns > l)
            cy_mldsa_read_t1(work, (cy_r8380417_ntt *)work->matrix->out + start + l, row);
    }
    const cy_r8380417_ntt *entries =
        (work->key.prepared ? cy_mldsa_prepared_matrix(work) : (const cy_r8380417_ntt *)work->matrix->out) +
        start;
    cy_r8380417_any *sum = work->purpose == CY_MLDSA_SIGNING ? rows(work) + row : cy_mldsa_first(work);
    if (work->purpose == CY_MLDSA_VERIFYING)
        CY_R8380417.dot_vartime(&sum->sum, entries, &cy_mldsa_operand(work, 0)->ntt, columns);
    else
        CY_R8380417.dot(&sum->sum, entries, &cy_mldsa_operand(work, 0)->ntt, columns);
    return sum;
}

void cy_mldsa_keep_row(cy_mldsa_work *work, unsigned row)
{
    (void)work;
    (void)row;
}

cy_r8380417_poly *cy_mldsa_kept_row(cy_mldsa_work *work, unsigned row)
{
    return &rows(work)[row].poly;
}

uint8_t *cy_mldsa_commitment_space(cy_mldsa_work *work)
{
    return secrets(work);
}

void cy_mldsa_expand_secrets(cy_mldsa_work *work)
{
    const unsigned count = (unsigned)work->set->l + work->set->k;
    cy_mldsa_secret_fan(&work->secrets, secrets(work), work, 0, count);
    cy_lanes_spread(&work->lanes, &work->secrets, count);
}

const cy_r8380417_fields *cy_mldsa_sampled_secret(cy_mldsa_work *work, cy_r8380417_fields *room, unsigned i)
{
    (void)room;
    cy_lanes_await_streams(&work->lanes, &work->secrets, i + 1);
    return (const cy_r8380417_fields *)secrets(work) + i;
}

void cy_mldsa_load_secrets(cy_mldsa_work *work)
{
    for (unsigned i = 0; i < (unsigned)work->set->l + work->set->k; i++)
        cy_mldsa_read_small(work, (cy_r8380417_small *)secrets(work) + i, i);
}

const cy_r8380417_small *cy_mldsa_secret_operand(cy_mldsa_work *work, unsigned i)
{
    return (const cy_r8380417_small *)secrets(work) + i;
}

/* Attempts take turns at two sets of masks. */
static void queue_masks(cy_mldsa_work *work, unsigned turn, unsigned kappa)
{
    const unsigned l = work->set->l;
    uint8_t *bytes = (uint8_t *)(rows(work) + work->set->k) + CY_MLDSA_PACKED(20) * l * turn;
    cy_mldsa_mask_fan(&work->masks[turn], bytes, work, kappa, l);
    cy_lanes_spread(&work->lanes, &work->masks[turn], l);
}

void cy_mldsa_expand_masks(cy_mldsa_work *work)
{
    work->turn = work->foreseen ? work->turn ^ 1 : 0;
    if (!work->foreseen)
        queue_masks(work, 0, work->kappa);
}

/* The next attempt's masks ride in the lanes that the commitment's hash leaves idle, unless the next item's
 * matrix, which is sure to be needed, can fill them. */
void cy_mldsa_foresee_masks(cy_mldsa_work *work)
{
    work->foreseen = !work->next_matrix || work->next_matrix->started == work->next_matrix->count;
    if (work->foreseen)
        queue_masks(work, work->turn ^ 1, (unsigned)work->kappa + work->set->l);
}

void cy_mldsa_settle(cy_mldsa_work *work)
{
    cy_lanes_await_streams(&work->lanes, work->matrix, work->matrix->count);
    if (work->foreseen)
        cy_lanes_await_streams(&work->lanes, &work->masks[work->turn ^ 1], work->set->l);
    work->foreseen = false;
}

void cy_mldsa_mask(cy_mldsa_work *work, cy_r8380417_any *y, unsigned j)
{
    cy_fan *masks = &work->masks[work->turn];
    cy_lanes_await_streams(&work->lanes, masks, j + 1);
    CY_R8380417.unpack_mask(&y->poly, (const uint8_t *)masks->out + (size_t)j * masks->size,
                            work->set->z_bits);
}
#endif
