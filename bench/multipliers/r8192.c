/* Saber's matrix-vector product, with every transform and without sampling. */
#include "r8192.h"
#include "subject.h"

static void product(const void *multiplier)
{
    enum { RANK = 3 };
    saber_prepare(multiplier, RANK);
    for (unsigned i = 0; i < RANK; i++)
        saber_row(multiplier, RANK);
}

#define ENTER(name) \
    subject("Saber matrix-vector", #name, cy_r8192_##name() == cy_r8192_choice(), product, cy_r8192_##name());

SUBJECTS
{
    CY_R8192_MULTIPLIERS(ENTER)
}
