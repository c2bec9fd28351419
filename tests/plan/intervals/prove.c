/* Runs the shipped planner over engines that are built on the machine, as any one back end would choose them.
 * Each line of input is q, n, and the lower coefficients of f: the first, and then how many are 1. It prints
 * the strategies proved and then the engines that ran, or else the first failure. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "plan/engine.h"
#include "plan/intervals/machine.h"

#define COLUMNS 3

/* Widest first, each with the back ends that have it. */
/* clang-format off */
#define ENGINES(X)                                                                                     \
    X(avx512_16, "avx512") X(avx512_32, "avx512") X(avx512_64, "avx512") X(ifma, "avx512")             \
    X(avx512_unsigned, "avx512")                                                                       \
    X(avx2_16, "avx2 avx512") X(avx2_32, "avx2 avx512") X(avx2_64, "avx2 avx512")                      \
    X(avx2_unsigned, "avx2 avx512") X(neon16, "neon") X(neon32, "neon")                                \
    X(portable32, "portable avx2 avx512 neon") X(portable64, "portable avx2 avx512 neon")
/* clang-format on */
#define DECLARE(name, backends) extern lane_type cy_engine_##name##_type;
#define LIST(name, backends) {#name, backends, &cy_engine_##name, &cy_engine_##name##_type},

ENGINES(DECLARE)

static const struct {
    const char *name, *backends;
    const cy_engine *engine;
    const lane_type *type;
} engines[] = {ENGINES(LIST)};

static const char *backend;

const cy_engine *cy_engine_for(unsigned radix_bits, size_t count)
{
    for (size_t i = 0; i < sizeof engines / sizeof *engines; i++)
        if (strstr(engines[i].backends, backend) && cy_engine_serves(engines[i].engine, radix_bits, count))
            return engines[i].engine;
    return NULL;
}

static int64_t modulus[CYCLOTOME_RING_MAX_DEGREE + 1], results[CYCLOTOME_RING_MAX_DEGREE];
static int16_t handles[CYCLOTOME_RING_MAX_DEGREE];
static cyclotome_ring ring = {.modulus = modulus};

static void require(bool condition, const char *claim)
{
    if (condition)
        return;
    printf("\nnot proved: %s, with q = %llu, n = %zu and %s\n", claim, (unsigned long long)ring.q,
           ring.degree, ring.strategy);
    exit(1);
}

static void require_results(cyclotome_status status, const char *call)
{
    require(!status, cyclotome_strerror(status));
    for (size_t i = 0; i < ring.degree; i++)
        require(machine_is_canonical(results[i]), call);
}

static cyclotome_operands any(bool is_signed)
{
    for (size_t i = 0; i < ring.degree; i++)
        handles[i] = is_signed ? LOOSE : CANONICAL;
    return (cyclotome_operands){handles, is_signed ? CYCLOTOME_FORMAT_INT16 : CYCLOTOME_FORMAT_UINT16, 0};
}

static void prove(bool transforms)
{
    const cyclotome_plan *plan = NULL;
    const cyclotome_results out = {results, CYCLOTOME_FORMAT_INT64, 0};
    size_t size;
    machine_start(ring.q);
    require(!cyclotome_plan_size(&size, &ring), "a size");
    void *workspace = malloc(size);
    require(!cyclotome_plan_init(&plan, workspace, size, &ring), "a plan");
    size = cyclotome_plan_scratch_size(plan, COLUMNS);
    void *scratch = malloc(size);
    for (unsigned is_signed = 0; transforms && cyclotome_plan_factor_count(plan) && is_signed < 2;
         is_signed++) {
        const cyclotome_operands in = any(is_signed);
        require_results(cyclotome_plan_ntt(plan, &out, &in, 1, scratch, size), "a transform");
        require_results(cyclotome_plan_inverse_ntt(plan, &out, &in, 1, scratch, size), "an inverse");
    }
    const cyclotome_operands in = any(true);
    if (!transforms) {
        require_results(cyclotome_plan_mul(plan, &out, &in, &in, 1, scratch, size), "a product");
        require_results(cyclotome_plan_matvec(plan, &out, &in, &in, 1, COLUMNS, scratch, size), "a sum");
    }
    free(scratch);
    free(workspace);
}

/* The others wrap mod 2^16, reduce exactly, or are proved in tests/bounds. */
static bool is_lazy(const char *name)
{
    return !strstr(name, "tuned") && !strstr(name, "toom-cook") && !strstr(name, "schoolbook");
}

int main(int argc, char **argv)
{
    backend = argv[argc - 1];
    for (char line[100], *at; (at = fgets(line, sizeof line, stdin)) != NULL;) {
        ring.q = strtoull(at, &at, 10);
        ring.degree = strtoull(at, &at, 10);
        modulus[0] = strtoll(at, &at, 10);
        for (size_t i = 1, ones = strtoull(at, NULL, 10); i <= ring.degree; i++)
            modulus[i] = i <= ones || i == ring.degree;
        cyclotome_candidate candidates[100];
        size_t count;
        ring.strategy = NULL;
        require(!cyclotome_ring_candidates(candidates, &count, 100, &ring) && count <= 100, "candidates");
        for (size_t i = 0; i < count; i++) {
            ring.strategy = candidates[i].name;
            if (i == 0 && modulus[1] == 0)
                prove(true);
            if (is_lazy(ring.strategy)) {
                prove(false);
                printf("%s ", ring.strategy);
            }
        }
    }
    putchar('\n');
    for (size_t i = 0; i < sizeof engines / sizeof *engines; i++)
        if (engines[i].type->used)
            printf("%s ", engines[i].name);
    return 0;
}
