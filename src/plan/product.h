/* A method's way to multiply polynomials mod q: what the planner chooses between.
 *
 * Between the steps, coefficients are words: the lanes of an engine that can work mod q. An operand is n
 * words and then zeros up to cy_padded(n). */
#ifndef CY_PLAN_PRODUCT_H
#define CY_PLAN_PRODUCT_H

#include "plan/channel.h"

#define CY_MAX_PRIMES 8
#define CY_MAX_SPARSE_TERMS 32

/* A checked cyclotome_ring, and what its modulus allows. */
typedef struct {
    cy_field q;
    bool prime;
    size_t n, columns;
    uint64_t small; /* 0, or below q/2 */
    const char *strategy;
    bool must_wrap; /* whether only an NTT of the ring's own length will do */

    /* f is x^n less the sum of `terms` terms. If they are few, they are listed in rising order. */
    const int64_t *modulus; /* needed only if there are several */
    size_t terms;
    size_t exponents[CY_MAX_SPARSE_TERMS];
    uint64_t coefficients[CY_MAX_SPARSE_TERMS];
} cy_problem;

/* 1 for x^n - 1, -1 for x^n + 1, and otherwise 0. */
CY_INLINE int cy_problem_wrap(const cy_problem *problem)
{
    if (problem->terms != 1 || problem->exponents[0] != 0)
        return 0;
    return problem->coefficients[0] == 1 ? 1 : -(problem->coefficients[0] == problem->q.q - 1);
}

/* The shape of methods/grid.c. */
typedef enum { CY_UNCUT, CY_SCHOENHAGE, CY_NUSSBAUMER } cy_cut;
typedef struct {
    size_t rows, row, cell; /* N, L and r */
    cy_cut cut;
    unsigned shift_layers, bruun_layers;
    size_t plane; /* the leaves, padded to whole vectors */
    const struct cy_grid_tables *tables;
} cy_grid;

/* NOLINTBEGIN(bugprone-tagged-union-member-count): the method is the tag, not the range */
typedef struct cy_product cy_product;

/* Every step has `temp`, of the product's temp_size. */
typedef struct {
    /* Optional: takes and fills tables. */
    void (*build)(cy_product *product, cy_arena *arena);
    void (*prepare)(const cy_product *product, void *out, const void *words, bool right, void *temp);
    /* Adds term number `index` to the sum, which term 0 starts. */
    void (*accumulate)(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp);
    /* Gives coefficients `begin` to `end`, within q, at their places. It may overwrite the sum and all the
     * other words. */
    void (*finish)(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp);
    void (*explain)(const cy_product *product, cy_story *story, unsigned depth);
} cy_method;

struct cy_product {
    const cy_method *method;
    char name[40];
    cy_field q;
    size_t n;
    uint64_t small;

    const cy_engine *words;
    cy_range range;  /* that operands must be in */
    bool reduces;    /* whether it gives the product mod f, or all 2n - 1 coefficients */
    bool preferred;  /* by a scheme, from measurements that outrank the model; it is offered last */
    size_t capacity; /* the terms that a sum can have */
    size_t written;  /* the words that `finish` may touch, if more than 2n */
    size_t left_size, right_size, sum_size, temp_size;
    uint64_t prepare_cost, finish_cost; /* in cycles; the second includes accumulating */

    union {
        struct {
            cy_shape shape;
            unsigned count; /* of primes */
            bool switched;  /* whether they are others than q */
            uint64_t primes[CY_MAX_PRIMES];
            uint32_t needed, held; /* the range of a coefficient, and of the primes, by cy_fine_log2 */
            struct cy_residue *residues;
        } ntt;
        cy_grid grid;
        const struct cy_vandermonde *vandermonde;
        struct {
            unsigned words;       /* of a sum */
            const int64_t *table; /* f until it is built, and then the reduction's matrix */
        } plain;
        struct {
            uint8_t splits[12];
            size_t length, leaves;
            int16_t wrap; /* x^n, if the product reduces */
        } toom;
        struct {
            const void *ring, *multiplier;
            const char *about;
        } tuned;
    } by;
};
/* NOLINTEND(bugprone-tagged-union-member-count) */

/* Each method hands the search whatever products of its own fit the problem. `blank` is where they start. */
typedef struct cy_search cy_search;
typedef void cy_proposer(cy_search *search, const cy_problem *problem, const cy_product *blank);
cy_proposer cy_propose_tuned, cy_propose_ntt, cy_propose_vandermonde, cy_propose_grid, cy_propose_toom_cook,
    cy_propose_schoolbook;

void cy_offer(cy_search *search, const cy_product *product);

/* The cycles of one pass of scale_add, and of one of plain additions or conversions. */
CY_INLINE uint64_t cy_scaling_cost(const cy_engine *engine, size_t count)
{
    const uint64_t vector = engine->mulmod_cost + 2 * engine->fold_cost + 2 * engine->add_cost;
    return 25 + cy_padded(count) / engine->lanes * vector / 16;
}

CY_INLINE uint64_t cy_moving_cost(const cy_engine *engine, size_t count)
{
    return 15 + cy_padded(count) / engine->lanes * 4 * (uint64_t)engine->add_cost / 16;
}

#endif
