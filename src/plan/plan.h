/* A plan: the product and the reduction that the search chose, and the ring's transform. */
#ifndef CY_PLAN_PLAN_H
#define CY_PLAN_PLAN_H

#include "plan/reduction.h"

/* The transform of the public calls, which is the same whatever the strategy. */
typedef struct {
    size_t factors; /* 0 if there is none */
    cy_roots roots;
    cy_shape shape;
    cy_channel channel;
    void *pair_twiddles[2]; /* forward and back, where 16-bit lanes need one more layer */
} cy_transform;

struct cyclotome_plan {
    cyclotome_candidate chosen;
    cy_product product;
    cy_reduction reduction;
    cy_transform transform;
    uint64_t small;
    uint64_t tag;        /* a hash of all that prepared operands depend on */
    const uint64_t *low; /* f - x^n in [0, q), kept for inversion if q is prime */
    size_t work_size;
    cy_story story;
};

/* Every candidate under its name, cheapest first, and the first in full. */
#define CY_MAX_CANDIDATES 96
struct cy_search {
    const cy_problem *problem;
    size_t count;
    cyclotome_candidate candidates[CY_MAX_CANDIDATES];
    cy_product best;
    cy_reduction_kind reduction;
};

cyclotome_status cy_problem_of(cy_problem *problem, const cyclotome_ring *ring);
cyclotome_status cy_search_for(cy_search *search, const cy_problem *problem);

void cy_transform_build(cy_transform *transform, cy_arena *arena, const cy_problem *problem);
size_t cy_transform_scratch_size(const cy_transform *transform);

/* One element, between formats. Gives how much of the scratch, which is aligned, it used. */
size_t cy_transform_element(const cy_transform *transform, void *out, cyclotome_format out_format,
                            const void *in, cyclotome_format in_format, bool inverse, uint8_t *scratch);

#endif
