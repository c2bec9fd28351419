/* Each call of each candidate leaves the same stack whatever the elements. Every buffer touches a page that
 * faults, and a plan is read-only once made. */
#define _DEFAULT_SOURCE
#include <cyclotome/plan.h>

#include "check.h"
#include "ct/stack_copy.h"
#include "pages.h"

enum { MUL, MATVEC, PREPARE, NTT, INVERSE_NTT, INVERT, CALLS };
enum { COUNT = 2 };

static cyclotome_ring ring;
static const cyclotome_plan *plan;
static int64_t *elements;
static cyclotome_results out;
static void *scratch;
static size_t scratch_size;
static stack_copy stacks[2];

static cyclotome_status make_call(unsigned call)
{
    const cyclotome_operands in = {elements, CYCLOTOME_FORMAT_INT64,
                                   (ptrdiff_t)(ring.degree * sizeof *elements)};
    switch (call) {
    case MUL:
        return cyclotome_plan_mul(plan, &out, &in, &in, COUNT, scratch, scratch_size);
    case MATVEC:
        return cyclotome_plan_matvec(plan, &out, &in, &in, 1, COUNT, scratch, scratch_size);
    case PREPARE:
        return cyclotome_plan_prepare(plan, &out, &in, COUNT, scratch, scratch_size);
    case NTT:
        return cyclotome_plan_ntt(plan, &out, &in, COUNT, scratch, scratch_size);
    case INVERSE_NTT:
        return cyclotome_plan_inverse_ntt(plan, &out, &in, COUNT, scratch, scratch_size);
    default:
        return cyclotome_plan_invert(plan, &out, &in, COUNT, scratch, scratch_size);
    }
}

/* The turn is in memory, since calls save their caller's registers on the stack. */
static volatile unsigned turn;
static volatile cyclotome_status statuses[2];

static __attribute__((noinline)) void choose_elements(void)
{
    for (size_t i = 0; i < COUNT * ring.degree; i++)
        elements[i] = (int64_t)(((uint64_t)check_random() << 32 | check_random()) % ring.q);
}

static __attribute__((noinline)) void watch(unsigned call)
{
    choose_elements();
    take_stack(&stacks[turn]);
    const cyclotome_status status = make_call(call);
    take_stack(&stacks[turn]);
    statuses[turn] = status;
}

static void check_call(unsigned call, const char *name)
{
    const cyclotome_format format =
        call == PREPARE ? CYCLOTOME_FORMAT_PREPARED_RIGHT : CYCLOTOME_FORMAT_INT64;
    const size_t size = cyclotome_plan_element_size(plan, format);
    scratch_size = call == INVERT ? cyclotome_plan_invert_scratch_size(plan)
                                  : cyclotome_plan_scratch_size(plan, call == MATVEC ? COUNT : 1);
    scratch = fenced(scratch_size);
    elements = fenced(COUNT * ring.degree * sizeof *elements);
    out = (cyclotome_results){fenced(COUNT * size), format, (ptrdiff_t)size};
    for (turn = 0; turn < 2; turn++)
        watch(call);
    size_t differing = 0;
    for (size_t i = 0; i < sizeof stacks[0]; i++)
        differing += stacks[0].bytes[i] != stacks[1].bytes[i];
    if (differing)
        printf("  %s, q = %llu, call %u: %zu bytes\n", name, (unsigned long long)ring.q, call, differing);
    CHECK(statuses[0] == statuses[1] && (call >= NTT || statuses[0] == CYCLOTOME_OK));
    CHECK(differing == 0);
}

static void check_ring(uint64_t q, size_t degree, int64_t constant, int64_t linear)
{
    int64_t *modulus = fenced((degree + 1) * sizeof *modulus);
    modulus[0] = constant, modulus[1] = linear, modulus[degree] = 1;
    ring = (cyclotome_ring){.q = q, .degree = degree, .modulus = modulus};
    cyclotome_candidate candidates[100];
    size_t count, size;
    CHECK(cyclotome_ring_candidates(candidates, &count, 100, &ring) == CYCLOTOME_OK && count <= 100);
    for (size_t i = 0; i < count; i++) {
        ring.strategy = candidates[i].name;
        CHECK(cyclotome_plan_size(&size, &ring) == CYCLOTOME_OK);
        void *workspace = fenced(size);
        CHECK(cyclotome_plan_init(&plan, workspace, size, &ring) == CYCLOTOME_OK);
        make_read_only(workspace, size);
        for (unsigned call = 0; call < (i == 0 ? CALLS : NTT); call++)
            check_call(call, candidates[i].name);
    }
}

TEST(no_call_leaves_a_trace_of_an_element)
{
    check_ring(3329, 256, 1, 0);
    check_ring(8380417, 256, 1, 0);
    check_ring((UINT64_C(1) << 61) - (1 << 21) + 1, 128, 1, 0);
    check_ring(2048, 509, -1, 0);
    check_ring(4591, 761, -1, -1);
    check_ring(UINT64_C(1) << 32, 33, 5, 7);
}
