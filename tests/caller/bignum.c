/* The doors of bulk.h into src/bignum. */
#include "base/backend.h"
#include "bignum/mont.h"
#include "caller/bulk.h"

enum { MAX_LIMBS = CY_LIMBS(CY_MODULUS_MAX_BITS) };
enum { MULTIPLY, SQUARE, POWER, PUBLIC_POWER };

#if defined(TAINT_VALGRIND) && defined(CY_X86_64)
/* valgrind runs the ADX instructions, but does not announce them. */
__attribute__((constructor)) static void announce_adx(void)
{
    if (cy_backend() >= CY_BACKEND_AVX2)
        cy_x86_traits |= CY_X86_ADX;
}
#endif

const char *test_multiplier_name(size_t index)
{
    const char *name = NULL;
    return cy_multiplier_at(index, &name) ? name : NULL;
}

cyclotome_status test_multiplier(size_t index, unsigned operation, uint8_t *out, const uint8_t *a,
                                 const uint8_t *b, const uint8_t *m, size_t len)
{
    cy_limb x[MAX_LIMBS], y[MAX_LIMBS], modulus[MAX_LIMBS];
    const char *name;
    cy_mont mont;
    cy_limbs_read(x, MAX_LIMBS, a, len);
    cy_limbs_read(y, MAX_LIMBS, b, len);
    cy_limbs_read(modulus, MAX_LIMBS, m, len);
    const size_t bits = cy_limbs_reveal_bits(modulus, MAX_LIMBS);
    const size_t kept = cy_mont_plan(&mont, cy_multiplier_at(index, &name), modulus, bits);
    cy_mont_setup(&mont, CY_ROOM(kept), NULL);
    cy_limb *left = CY_ROOM(2 * mont.element_limbs), *right = left + mont.element_limbs;

    if (operation == POWER) {
        cy_mont_power(&mont, x, x, y, cy_limbs_reveal_bits(y, MAX_LIMBS));
    } else if (operation == PUBLIC_POWER) {
        cy_mont_power_public(&mont, x, x, x, y, cy_limbs_reveal_bits(y, MAX_LIMBS), left);
    } else { /* the operands reach the kernel as they are given, and R is put back afterwards */
        cy_mont_load(&mont, left, x);
        cy_mont_load(&mont, right, y);
        if (operation == MULTIPLY)
            cy_mont_multiply(&mont, right, left, right);
        else
            cy_mont_square(&mont, right, left);
        cy_mont_multiply(&mont, right, right, mont.r_squared);
        cy_mont_store(&mont, x, right);
    }
    cy_limbs_write(out, len, x, mont.limbs);
    return CYCLOTOME_OK;
}
