#include <cyclotome/bignum.h>

#include "base/guard.h"
#include "bignum/modular.h"

#define MAX_LIMBS CY_LIMBS(CY_MODULUS_MAX_BITS)

typedef struct {
    cy_limb base[MAX_LIMBS], exponent[MAX_LIMBS], modulus[MAX_LIMBS];
    size_t bits, exponent_bits;
} operands;

static void raise_base(operands *x, cy_secrecy secrecy)
{
    const cy_odd_modulus m = {.value = x->modulus, .bits = x->bits};
    const bool vartime = secrecy == CY_VARTIME;
    const size_t bits = vartime ? cy_limbs_reveal_bits(x->exponent, MAX_LIMBS) : x->exponent_bits;
    if (vartime && x->exponent[0] % 2 == 1 && bits >= 2 && bits <= 64)
        cy_mod_power_public(x->base, x->base, x->base, x->exponent, bits, &m, secrecy);
    else
        cy_mod_power(x->base, x->exponent, bits, &m, secrecy);
}

/* The caller learns each verdict. */
static cyclotome_status read_operands(operands *x, const uint8_t *base, size_t base_len,
                                      const uint8_t *exponent, size_t exponent_len, const uint8_t *modulus,
                                      size_t modulus_len)
{
    if ((!base && base_len > 0) || (!exponent && exponent_len > 0) || (!modulus && modulus_len > 0))
        return CYCLOTOME_BAD_ARGUMENT;
    const unsigned excess = cy_limbs_read(x->modulus, MAX_LIMBS, modulus, modulus_len);
    x->bits = cy_limbs_reveal_bits(x->modulus, MAX_LIMBS);
    if (cy_reveal_nonzero(excess | (~(unsigned)x->modulus[0] & 1)) || x->bits < 2)
        return CYCLOTOME_BAD_MODULUS;
    if (cy_reveal_nonzero(cy_limbs_read(x->exponent, MAX_LIMBS, exponent, exponent_len)))
        return CYCLOTOME_BAD_EXPONENT;
    x->exponent_bits = exponent_len < CY_MODULUS_MAX_BITS / 8 ? 8 * exponent_len : CY_MODULUS_MAX_BITS;
    if (cy_reveal_nonzero(cy_limbs_read(x->base, MAX_LIMBS, base, base_len)) ||
        !cy_reveal_nonzero((unsigned)cy_limbs_less(x->base, x->modulus, MAX_LIMBS)))
        return CYCLOTOME_NOT_BELOW_MODULUS;
    return CYCLOTOME_OK;
}

static cyclotome_status modexp(uint8_t *out, const uint8_t *base, size_t base_len, const uint8_t *exponent,
                               size_t exponent_len, const uint8_t *modulus, size_t modulus_len,
                               cy_secrecy secrecy)
{
    operands x;
    const cy_guard guard = cy_guard_enter();
    const cyclotome_status status =
        out ? read_operands(&x, base, base_len, exponent, exponent_len, modulus, modulus_len)
            : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK) {
        raise_base(&x, secrecy);
        cy_limbs_write(out, modulus_len, x.base, MAX_LIMBS);
    } else {
        cyclotome_wipe(out, modulus_len);
    }
    cyclotome_wipe(&x, sizeof x);
    cy_guard_leave(guard);
    return status;
}

cyclotome_status cyclotome_modexp(uint8_t *out, const uint8_t *base, size_t base_len, const uint8_t *exponent,
                                  size_t exponent_len, const uint8_t *modulus, size_t modulus_len)
{
    return modexp(out, base, base_len, exponent, exponent_len, modulus, modulus_len, CY_SECRET);
}

cyclotome_status cyclotome_modexp_vartime(uint8_t *out, const uint8_t *base, size_t base_len,
                                          const uint8_t *exponent, size_t exponent_len,
                                          const uint8_t *modulus, size_t modulus_len)
{
    return modexp(out, base, base_len, exponent, exponent_len, modulus, modulus_len, CY_VARTIME);
}
