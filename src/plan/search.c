/* Checks a ring, and ranks the ways to multiply in it by their modelled cost. */
#include <string.h>

#include "plan/plan.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_COLUMNS 16384

cyclotome_status cy_problem_of(cy_problem *problem, const cyclotome_ring *ring)
{
    if (!ring || !ring->modulus ||
        (ring->reserved[0] | ring->reserved[1] | ring->reserved[2] | ring->reserved[3]))
        return CYCLOTOME_BAD_ARGUMENT;
    if (ring->q < 2 || ring->q > CYCLOTOME_RING_MAX_Q)
        return CYCLOTOME_RING_BAD_Q;
    if (ring->degree < 1 || ring->degree > CYCLOTOME_RING_MAX_DEGREE)
        return CYCLOTOME_RING_BAD_DEGREE;
    *problem = (cy_problem){
        .q = cy_field_of(ring->q),
        .prime = cy_is_prime(ring->q),
        .n = ring->degree,
        .columns = ring->columns > MOST_COLUMNS ? MOST_COLUMNS : ring->columns + (ring->columns == 0),
        .small = ring->small_bound < ring->q / 2 ? ring->small_bound : 0,
        .strategy = ring->strategy,
        .modulus = ring->modulus,
    };
    if (cy_field_reduce(&problem->q, (uint64_t)ring->modulus[ring->degree], true) != 1)
        return CYCLOTOME_RING_NOT_MONIC;
    for (size_t i = 0; i < ring->degree; i++) {
        const uint64_t coefficient = cy_field_reduce(&problem->q, (uint64_t)ring->modulus[i], true);
        if (coefficient != 0 && problem->terms++ < CY_MAX_SPARSE_TERMS) {
            problem->exponents[problem->terms - 1] = i;
            problem->coefficients[problem->terms - 1] = ring->q - coefficient;
        }
    }
    return CYCLOTOME_OK;
}

static bool is_wanted(const char *name, const char *strategy)
{
    const size_t length = strategy ? strlen(strategy) : 0;
    return !strategy || (strncmp(name, strategy, length) == 0 && (name[length] == 0 || name[length] == '/'));
}

/* Puts it in its place, unless its name is there at no more cost. True if it is now the first. */
static bool rank(cy_search *search, const cyclotome_candidate *candidate)
{
    cyclotome_candidate *list = search->candidates;
    size_t place = 0;
    while (place < search->count && strcmp(list[place].name, candidate->name) != 0)
        place++;
    if (place < search->count ? list[place].cost <= candidate->cost : place == CY_MAX_CANDIDATES)
        return false;
    search->count += place == search->count;
    for (; place > 0 && list[place - 1].cost > candidate->cost; place--)
        list[place] = list[place - 1];
    list[place] = *candidate;
    return place == 0;
}

void cy_offer(cy_search *search, const cy_product *product)
{
    static const char *const endings[] = {"", "/sparse", "/barrett"};
    const uint64_t conversions =
        (product->range == CY_LOOSE ? 4 : 7) * cy_moving_cost(product->words, product->n);
    for (unsigned kind = CY_NO_REDUCTION; kind <= CY_BARRETT; kind++) {
        cyclotome_candidate candidate = {
            .cost = cy_reduction_cost((cy_reduction_kind)kind, search->problem, product)};
        if (candidate.cost == UINT64_MAX)
            continue;
        candidate.cost += 2 * product->prepare_cost + product->finish_cost + conversions;
        if (product->preferred && search->count > 0 && candidate.cost >= search->candidates[0].cost)
            candidate.cost = search->candidates[0].cost - 1;
        cy_append(candidate.name, sizeof candidate.name, product->name, NULL);
        cy_append(candidate.name, sizeof candidate.name, endings[kind], NULL);
        if (is_wanted(candidate.name, search->problem->strategy) && rank(search, &candidate)) {
            search->best = *product;
            search->reduction = (cy_reduction_kind)kind;
        }
    }
}

cyclotome_status cy_search_for(cy_search *search, const cy_problem *problem)
{
    static cy_proposer *const proposers[] = {cy_propose_ntt,       cy_propose_vandermonde, cy_propose_grid,
                                             cy_propose_toom_cook, cy_propose_schoolbook,  cy_propose_tuned};
    search->problem = problem;
    search->count = 0;
    /* Barrett's reduction needs a product of two big operands, so a stated bound may not be worth using. */
    for (unsigned bounded = 0; bounded <= (problem->small != 0); bounded++) {
        const cy_product blank = {
            .q = problem->q, .n = problem->n, .small = bounded ? problem->small : 0, .capacity = 1};
        for (size_t i = 0; i < (problem->must_wrap ? 1 : sizeof proposers / sizeof *proposers); i++)
            proposers[i](search, problem, &blank);
    }
    return search->count > 0 ? CYCLOTOME_OK : CYCLOTOME_RING_NO_STRATEGY;
}

cyclotome_status cyclotome_ring_candidates(cyclotome_candidate *out, size_t *count, size_t capacity,
                                           const cyclotome_ring *ring)
{
    if (!count || (!out && capacity > 0))
        return CYCLOTOME_BAD_ARGUMENT;
    *count = 0;
    cy_problem problem;
    cy_search search;
    cyclotome_status status = cy_problem_of(&problem, ring);
    status = status ? status : cy_search_for(&search, &problem);
    if (status)
        return status;
    for (size_t i = 0; i < search.count && i < capacity; i++)
        out[i] = search.candidates[i];
    *count = search.count;
    return CYCLOTOME_OK;
}
#endif
