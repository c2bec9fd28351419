/* From the 2n - 1 coefficients of a product to its residue mod f. */
#ifndef CY_PLAN_REDUCTION_H
#define CY_PLAN_REDUCTION_H

#include "plan/product.h"

typedef enum { CY_NO_REDUCTION, CY_SPARSE, CY_BARRETT } cy_reduction_kind;

typedef struct {
    cy_reduction_kind kind;
    /* Sparse: x^n is the sum of these terms. */
    size_t terms, exponents[CY_MAX_SPARSE_TERMS];
    cy_scalar factors[CY_MAX_SPARSE_TERMS];
    /* Barrett: floor(x^(2n - 2) / f) and f - x^n, as right operands. */
    void *reciprocal, *low;
} cy_reduction;

/* The scratch of a product. The first two are words, with room for whatever `finish` writes. */
typedef struct {
    uint8_t *words, *other_words;
    void *left, *sum, *temp;
} cy_work;

cy_work cy_work_in(cy_arena *arena, const cy_product *product);

/* In cycles; or UINT64_MAX where that kind does not apply. */
uint64_t cy_reduction_cost(cy_reduction_kind kind, const cy_problem *problem, const cy_product *product);

/* Needs `kind`, and the product built. */
void cy_reduction_build(cy_reduction *reduction, cy_arena *arena, const cy_problem *problem,
                        const cy_product *product);

/* Finishes the work's sum of `terms` terms, into n of its words in [-q, q). Overwrites the rest of the work.
 */
void cy_finish_and_reduce(const cy_reduction *reduction, const cy_product *product, const cy_work *work,
                          size_t terms);

void cy_reduction_explain(const cy_reduction *reduction, const cy_product *product, cy_story *story);

#endif
