#include "ring/r8380417/ring.h"

#include "arch/portable/v32.h"
#include "ring/r8380417/tables_portable.h"

#define KERNEL(name) cy_r8380417_##name##_portable
#include "ring/r8380417/kernels.inc"

/* No template, since it works on packed fields in place; it serves the vector back ends too. */
void cy_r8380417_accumulate_portable(cy_r8380417_packed *sum, const cy_r8380417_ntt *a,
                                     const cy_r8380417_ntt *b)
{
    uint8_t *field = sum->bytes;
    for (size_t i = 0; i < CY_R8380417_N; i++, field += 3) {
        const int32_t before = field[0] | (int32_t)field[1] << 8 | (int32_t)field[2] << 16;
        const int32_t after =
            canonical(before + cy_wide_reduce(cy_multiply32(a->c[i], b->c[i]), MODULUS), CY_R8380417_Q);
        field[0] = (uint8_t)after;
        field[1] = (uint8_t)(after >> 8);
        field[2] = (uint8_t)(after >> 16);
    }
}
