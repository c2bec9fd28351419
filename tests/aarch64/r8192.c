/* Saber's transform in assembly gives the same bits as the template, whose bounds tests/bounds proves. */
#include "arch/neon/v32.h"
#include "assembly/watch.h"
#include "check.h"
#include "ring/r8192/ring.h"

#include "ring/r8192/ntt32/tables_neon.h"

#include "ring/r8192/ntt32/kernels.inc"

TEST(the_transform_is_the_templates_to_the_bit)
{
    const cy_r8192_multiplier twin = KERNELS;
    static cy_r8192_big out[3], expected[3]; /* the outer ones must stay zero */
    for (unsigned trial = 0; trial < 200; trial++) {
        cy_r8192_poly in;
        check_fill(&in, sizeof in);
        at_bound = trial % 2;
        for (unsigned i = 0; at_bound && i < CY_R8192_N; i++)
            in.c[i] = __builtin_parity(i / 4 & trial / 2) ? -4096 : 4095;
        twin.prepare_big(&expected[1], &in);
        cy_r8192_ntt32()->prepare_big(&out[1], &in);
        for (size_t i = 0; i < 3; i++)
            CHECK(memcmp(out[i].wide, expected[i].wide, sizeof out->wide) == 0);
    }
}
