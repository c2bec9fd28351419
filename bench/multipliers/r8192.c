/* Saber's matrix-vector product, with every transform and without sampling. */
#include "ring/r8192/ring.h"
#include "subject.h"

static void product(const void *table)
{
    enum { L = 3 };
    const cy_r8192_multiplier *multiplier = table;
    static CY_ALIGNED cy_r8192_poly matrix[L][L], vector[L], result[L];
    static CY_ALIGNED cy_r8192_small s[L];
    static CY_ALIGNED cy_r8192_big row[L], sum;
    for (unsigned j = 0; j < L; j++)
        multiplier->prepare_small(&s[j], &vector[j]);
    for (unsigned i = 0; i < L; i++) {
        for (unsigned j = 0; j < L; j++)
            multiplier->prepare_big(&row[j], &matrix[i][j]);
        multiplier->accumulate(&sum, row, s, L);
        multiplier->finish(&result[i], &sum);
    }
}

#define ENTER(name) \
    subject("Saber matrix-vector", #name, cy_r8192_##name() == cy_r8192_choice(), product, cy_r8192_##name());

SUBJECTS
{
    CY_R8192_MULTIPLIERS(ENTER)
}
