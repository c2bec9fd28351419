/* One product in the ring of each NTRU set. */
#include "ring/ntru/ring.h"
#include "subject.h"

typedef struct {
    const cy_ntru_multiplier *multiplier;
    cy_ntru_ring ring;
} job;

static void product(const void *argument)
{
    const job *each = argument;
    static CY_ALIGNED cy_ntru_poly a, b, out;
    static CY_ALIGNED int16_t scratch[CY_NTRU_SCRATCH];
    cy_ntru_product(each->multiplier, &out, &a, &b, each->ring, scratch);
}

static void enter(const char *name, const cy_ntru_multiplier *multiplier, job jobs[4])
{
    static const char *const rows[] = {"ntruhps2048509", "ntruhps2048677", "ntruhps4096821", "ntruhrss701"};
    static const cy_ntru_ring rings[] = {{509, 11}, {677, 11}, {821, 12}, {701, 13}};
    for (size_t i = 0; i < CY_COUNT(rings); i++) {
        jobs[i] = (job){multiplier, rings[i]};
        subject(rows[i], name, multiplier == cy_ntru_choice(), product, &jobs[i]);
    }
}

#define ENTER(name)            \
    static job name##_jobs[4]; \
    enter(#name, cy_ntru_##name(), name##_jobs);

SUBJECTS
{
    CY_NTRU_MULTIPLIERS(ENTER)
}
