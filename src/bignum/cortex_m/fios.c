/* FIOS on Cortex-M. An element is the least residue, padded to a multiple of four limbs. */
#include "bignum/cortex_m/multipliers.h"

#include "arch/cortex_m/core.h"

#ifdef CY_CORTEX_M
/* Three words for each digit of the modulus, and then for the sum's top bit. */
enum { SUM, MODULUS, OPERAND, COLUMN };

/* out = a b / R mod m, in fios.S. */
typedef void fios_kernel(cy_limb *out, const cy_limb *a, const cy_limb *b, cy_limb *columns, size_t limbs,
                         cy_limb minus_inverse);

CY_INLINE void measure(cy_mont *mont, unsigned digits_in_limb)
{
    mont->element_limbs = (mont->limbs + 3) & ~(size_t)3;
    mont->r_bits = mont->element_limbs * CY_LIMB_BITS;
    mont->state_limbs = COLUMN * (mont->element_limbs * digits_in_limb + 1);
}

CY_INLINE void setup(const cy_mont *mont, unsigned digits_in_limb)
{
    for (size_t i = 0; i < mont->element_limbs * digits_in_limb; i++) {
        const cy_limb limb = i / digits_in_limb < mont->limbs ? mont->modulus[i / digits_in_limb] : 0;
        mont->state[COLUMN * i + MODULUS] = digits_in_limb == 1 ? limb : limb >> i % 2 * 16 & 0xFFFF;
    }
}

#define DEFINE(name, digits_in_limb)                                                                   \
    fios_kernel cy_##name;                                                                             \
    static void measure_##name(cy_mont *mont)                                                          \
    {                                                                                                  \
        measure(mont, digits_in_limb);                                                                 \
    }                                                                                                  \
    static void setup_##name(const cy_mont *mont)                                                      \
    {                                                                                                  \
        setup(mont, digits_in_limb);                                                                   \
    }                                                                                                  \
    static void multiply_##name(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b) \
    {                                                                                                  \
        cy_##name(out, a, b, mont->state, mont->element_limbs, mont->minus_inverse);                   \
    }                                                                                                  \
    static void square_##name(const cy_mont *mont, cy_limb *out, const cy_limb *a)                     \
    {                                                                                                  \
        multiply_##name(mont, out, a, a);                                                              \
    }                                                                                                  \
    const cy_multiplier cy_multiplier_##name = {.measure = measure_##name,                             \
                                                .setup = setup_##name,                                 \
                                                .load = cy_mont_load_limbs,                            \
                                                .store = cy_mont_store_limbs,                          \
                                                .multiply = multiply_##name,                           \
                                                .square = square_##name,                               \
                                                .select = cy_limbs_select_cortex_m};

#ifdef CY_CORTEX_M3
DEFINE(fios16, 2)
DEFINE(fios_vartime, 1)
#else
DEFINE(fios_umaal, 1)
#endif
#endif
