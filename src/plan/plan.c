/* Lays a plan out in the caller's workspace, and answers questions about it. */
#include "plan/plan.h"

#ifdef CY_LARGE_OBJECTS
#define MOST_TERMS_SHOWN 4

static void say_term(cy_story *story, uint64_t coefficient, size_t exponent)
{
    if (coefficient != 1 || exponent == 0)
        CY_SAY(story, "#", coefficient);
    CY_SAY(story, exponent > 1 ? "x^#" : exponent == 1 ? "x" : "", exponent);
}

static void explain(cyclotome_plan *plan, const cy_problem *problem)
{
    cy_story *story = &plan->story;
    const uint64_t q = problem->q.q;
    story->count = 0;
    cy_story_step(story, 0, "ring");
    CY_SAY(story, "Z_#[x] / (", q);
    say_term(story, 1, problem->n);
    if (problem->terms > MOST_TERMS_SHOWN || (problem->terms > 1 && q >> 32))
        CY_SAY(story, " + # terms", problem->terms);
    else
        for (size_t i = problem->terms; i-- > 0;) {
            const bool minus = 2 * problem->coefficients[i] < q;
            cy_story_say(story, minus ? " - " : " + ", NULL);
            say_term(story, minus ? problem->coefficients[i] : q - problem->coefficients[i],
                     problem->exponents[i]);
        }
    CY_SAY(story, problem->small ? "), right operands within #, by " : "), by ", problem->small);
    cy_story_say(story, plan->chosen.name, NULL);
    plan->product.method->explain(&plan->product, story, 1);
    cy_reduction_explain(&plan->reduction, &plan->product, story);
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

static uint64_t tag_of(const cyclotome_plan *plan, const cy_problem *problem)
{
    uint64_t tag = mix(mix(mix(mix(1, problem->q.q), problem->n), problem->small), problem->columns);
    for (size_t i = 0; i < problem->n; i++)
        tag = mix(tag, cy_field_reduce(&problem->q, (uint64_t)problem->modulus[i], true));
    const char *const names[] = {plan->chosen.name, cyclotome_backend(), CYCLOTOME_VERSION};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        for (const char *letter = names[i]; *letter; letter++)
            tag = mix(tag, (uint8_t)*letter);
    return tag;
}

/* Gives the plan, or null if the arena only measures. */
static cyclotome_plan *lay_out(cy_arena *arena, const cy_search *search)
{
    const cy_problem *problem = search->problem;
    cyclotome_plan *plan = cy_arena_take(arena, sizeof *plan);
    cy_product product = search->best;
    cy_reduction reduction = {.kind = search->reduction};
    cy_transform transform;
    if (product.method->build)
        product.method->build(&product, arena);
    cy_reduction_build(&reduction, arena, problem, &product);
    cy_transform_build(&transform, arena, problem);
    uint64_t *low = problem->prime ? cy_arena_take(arena, problem->n * sizeof *low) : NULL;
    if (!plan)
        return NULL;
    for (size_t i = 0; low && i < problem->n; i++)
        low[i] = cy_field_reduce(&problem->q, (uint64_t)problem->modulus[i], true);
    cy_arena work = {NULL, 0};
    cy_work_in(&work, &product);
    plan->chosen = search->candidates[0];
    plan->product = product;
    plan->reduction = reduction;
    plan->transform = transform;
    plan->small = problem->small;
    plan->tag = tag_of(plan, problem);
    plan->low = low;
    plan->work_size = work.used;
    explain(plan, problem);
    return plan;
}

static cyclotome_status measure(size_t *size, cy_search *search, cy_problem *problem,
                                const cyclotome_ring *ring)
{
    cyclotome_status status = cy_problem_of(problem, ring);
    status = status ? status : cy_search_for(search, problem);
    cy_arena arena = {NULL, CY_LINE};
    if (!status)
        lay_out(&arena, search);
    *size = status ? 0 : arena.used;
    return status;
}

cyclotome_status cyclotome_plan_size(size_t *size, const cyclotome_ring *ring)
{
    cy_problem problem;
    cy_search search;
    return size ? measure(size, &search, &problem, ring) : CYCLOTOME_BAD_ARGUMENT;
}

cyclotome_status cyclotome_plan_init(const cyclotome_plan **plan, void *workspace, size_t size,
                                     const cyclotome_ring *ring)
{
    if (plan)
        *plan = NULL;
    if (!plan || !workspace)
        return CYCLOTOME_BAD_ARGUMENT;
    cy_problem problem;
    cy_search search;
    size_t needed;
    const cyclotome_status status = measure(&needed, &search, &problem, ring);
    if (status || size < needed)
        return status ? status : CYCLOTOME_SHORT_BUFFER;
    cy_arena arena = cy_arena_in(workspace);
    *plan = lay_out(&arena, &search);
    return CYCLOTOME_OK;
}

const char *cyclotome_plan_strategy(const cyclotome_plan *plan)
{
    return plan ? plan->chosen.name : NULL;
}

const cyclotome_step *cyclotome_plan_step(const cyclotome_plan *plan, size_t index)
{
    return plan && index < plan->story.count ? &plan->story.steps[index] : NULL;
}

size_t cyclotome_plan_describe(const cyclotome_plan *plan, char *out, size_t capacity)
{
    return cy_story_print(plan ? &plan->story : NULL, out, capacity);
}
#endif
