/* The multiplier by Toom-4 and two levels of Karatsuba, which leave exactly 13 bits. Interpolation is lazy:
 * it is done once for a whole sum. */
#include <cyclotome/base.h>
#include <string.h>

#include "algo/toom.h"
#include "base/guard.h"
#include "ring/r8192/ring.h"

#ifdef CY_LARGE_OBJECTS
static const uint8_t splits[] = {4, 2, 2, 0};
#define FORM CY_TOOM_FORM(7 * 3 * 3)

_Static_assert(sizeof(cy_r8192_small) == FORM * sizeof(int16_t), "a small operand is a form");

/* A big operand has no room for a form, and is seldom used twice. */
static void prepare_big(cy_r8192_big *out, const cy_r8192_poly *a)
{
    memcpy(out, a, sizeof *a);
}

static void prepare_small(cy_r8192_small *out, const cy_r8192_poly *s)
{
    CY_ALIGNED int16_t scratch[FORM];
    cy_toom_prepare(out->narrow, s->c, splits, scratch);
    cyclotome_wipe(scratch, sizeof scratch);
}

/* This frame is deeper than the caller's guard reaches, so it has one of its own. */
static void accumulate(cy_r8192_sum *out, const cy_r8192_big *a, const cy_r8192_small *s, unsigned terms)
{
    const cy_guard guard = cy_guard_enter();
    CY_ALIGNED int16_t memory[4 * FORM];
    int16_t *const sum = memory, *const scratch = memory + 2 * FORM;
    memset(sum, 0, 2 * FORM * sizeof *sum);
    for (unsigned t = 0; t < terms; t++) {
        cy_toom_prepare(scratch, a[t].narrow, splits, scratch + FORM);
        cy_toom_accumulate(sum, scratch, s[t].narrow, splits);
    }
    cy_toom_finish(out->narrow, sum, splits, scratch);
    cyclotome_wipe(memory, sizeof memory);
    cy_guard_leave(guard);
}

static void finish(cy_r8192_poly *restrict f, cy_r8192_sum *restrict sum)
{
    for (size_t i = 0; i < CY_R8192_N; i++)
        f->c[i] = (int16_t)(sum->narrow[i] - sum->narrow[CY_R8192_N + i]);
}

const cy_r8192_multiplier cy_r8192_toom_anywhere = {prepare_big, prepare_small, accumulate, finish};
#endif
