#include "posix.h"

#include <cyclotome/plan.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "clock.h"
#include "commands.h"
#include "report.h"

#define BATCHES 5
#define BATCH_SECONDS 0.002

/* In decimal, or a power of two such as 2^32. 0 if the option is absent. */
static uint64_t number(const char *text, const char *option)
{
    if (!text)
        return 0;
    const bool power = strncmp(text, "2^", 2) == 0;
    const char *digits = power ? text + 2 : text;
    if (*digits == '\0' || digits[strspn(digits, "0123456789")] != '\0')
        die("%s: %s is not a whole number or a power of two such as 2^32", option, text);
    const uint64_t value = strtoull(digits, NULL, 10);
    return !power ? value : value < 64 ? UINT64_C(1) << value : UINT64_MAX;
}

static cyclotome_ring ring_of(const arguments *given)
{
    const char *text = given->options[OPTION_MODULUS];
    if (!text || !given->options[OPTION_Q])
        die("plan: %s is missing; see `cyclotome help plan`", text ? "--q" : "--modulus");
    int64_t *modulus = allocate((CYCLOTOME_RING_MAX_DEGREE + 1) * sizeof *modulus);
    cyclotome_ring ring = {.q = number(given->options[OPTION_Q], "--q"),
                           .modulus = modulus,
                           .small_bound = number(given->options[OPTION_SMALL], "--small"),
                           .columns = (size_t)number(given->options[OPTION_COLUMNS], "--columns"),
                           .strategy = given->options[OPTION_STRATEGY]};
    const cyclotome_status status =
        cyclotome_ring_parse(modulus, &ring.degree, CYCLOTOME_RING_MAX_DEGREE + 1, text, ring.q);
    if (status == CYCLOTOME_RING_BAD_TEXT)
        die("--modulus: %s (at character %zu)", cyclotome_strerror(status), ring.degree + 1);
    must(status, status == CYCLOTOME_RING_BAD_Q ? "--q" : "--modulus");
    return ring;
}

static void must_plan(cyclotome_status status)
{
    if (status == CYCLOTOME_RING_NO_STRATEGY)
        die("--strategy: %s; --compare lists them", cyclotome_strerror(status));
    must(status, "--modulus");
}

/* Gives the workspace, to be freed. */
static void *make_plan(const cyclotome_plan **plan, const cyclotome_ring *ring)
{
    size_t size;
    must_plan(cyclotome_plan_size(&size, ring));
    void *workspace = malloc(size);
    if (!workspace)
        die("out of memory");
    must_plan(cyclotome_plan_init(plan, workspace, size, ring));
    return workspace;
}

/* The best of a few batches. The time does not depend on the operands, which are zero. */
static double microseconds(const cyclotome_ring *ring, int64_t *zeros)
{
    const cyclotome_plan *plan;
    void *workspace = make_plan(&plan, ring);
    const size_t size = cyclotome_plan_scratch_size(plan, 1), count = 1 + 1024 / ring->degree;
    void *scratch = malloc(size);
    if (!scratch)
        die("out of memory");
    const ptrdiff_t stride = (ptrdiff_t)(ring->degree * sizeof *zeros);
    const cyclotome_operands in = {zeros, CYCLOTOME_FORMAT_INT64, stride};
    const cyclotome_results out = {zeros, CYCLOTOME_FORMAT_INT64, stride};
    double best = 0;
    for (unsigned batch = 0; batch < BATCHES; batch++) {
        const double start = cpu_seconds();
        double spent = 0;
        size_t products = 0;
        for (; spent < BATCH_SECONDS; products += count) {
            must(cyclotome_plan_mul(plan, &out, &in, &in, count, scratch, size), "plan");
            spent = cpu_seconds() - start;
        }
        best = batch == 0 || spent / (double)products < best ? spent / (double)products : best;
    }
    free(scratch);
    free(workspace);
    return 1e6 * best;
}

static void compare(cyclotome_ring ring)
{
    size_t count;
    must_plan(cyclotome_ring_candidates(NULL, &count, 0, &ring));
    cyclotome_candidate *candidates = allocate(count * sizeof *candidates);
    must_plan(cyclotome_ring_candidates(candidates, &count, count, &ring));
    int64_t *zeros = allocate((1024 + ring.degree) * sizeof *zeros);
    printf("\n%-38s %16s %14s\n", "Strategy", "Modelled cycles", "Microseconds");
    for (size_t i = 0; i < count; i++) {
        ring.strategy = candidates[i].name;
        printf("%-38s %16llu %14.2f\n", ring.strategy, (unsigned long long)candidates[i].cost,
               microseconds(&ring, zeros));
    }
    printf("Back end: %s\n", cyclotome_backend());
}

static int show_plan(const arguments *given)
{
    const cyclotome_ring ring = ring_of(given);
    const cyclotome_plan *plan;
    void *workspace = make_plan(&plan, &ring);
    const size_t size = cyclotome_plan_describe(plan, NULL, 0) + 1;
    char *text = allocate(size);
    cyclotome_plan_describe(plan, text, size);
    free(workspace);
    fputs(text, stdout);
    if (given->options[OPTION_COMPARE])
        compare(ring);
    return EXIT_OK;
}

const command plan_command = {
    .name = "plan",
    .options = TAKES(Q) | TAKES(MODULUS) | TAKES(SMALL) | TAKES(COLUMNS) | TAKES(STRATEGY) | TAKES(COMPARE),
    .summary = "show how products in a polynomial ring would be computed",
    .details = "Plans products in the ring Z_q[x] / (f), given by --q and --modulus, and prints the\n"
               "decomposition as a tree with its bounds.\n",
    .examples = "  cyclotome plan --q 4591 --modulus \"x^761 - x - 1\"\n"
                "  cyclotome plan --q 2^13 --modulus \"x^64 + 1\" --small 4 --strategy crt/16bit --compare\n",
    .run = show_plan,
};
