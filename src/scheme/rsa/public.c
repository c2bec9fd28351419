/* Public keys and their primitive. */
#include "base/guard.h"
#include "scheme/rsa/keys.h"

cyclotome_status cy_rsa_read_public(cy_rsa_public *pk, const uint8_t *n, size_t n_len, const uint8_t *e,
                                    size_t e_len)
{
    if (!n || !e)
        return CYCLOTOME_BAD_ARGUMENT;
    if (cy_limbs_read(pk->n, CY_RSA_LIMBS, n, n_len))
        return CYCLOTOME_BAD_MODULUS;
    return cy_limbs_read(pk->e, CY_RSA_EXPONENT_LIMBS, e, e_len) ? CYCLOTOME_BAD_EXPONENT : CYCLOTOME_OK;
}

cyclotome_status cy_rsa_complete_public(cy_rsa_public *pk, cy_secrecy use)
{
    pk->bits = (uint16_t)cy_limbs_reveal_bits(pk->n, CY_RSA_LIMBS);
    pk->e_bits = (uint16_t)cy_limbs_reveal_bits(pk->e, CY_RSA_EXPONENT_LIMBS);
    if (pk->bits < CYCLOTOME_RSA_MIN_BITS || pk->n[0] % 2 == 0)
        return CYCLOTOME_BAD_MODULUS;
    if (pk->e_bits < 2 || pk->e[0] % 2 == 0)
        return CYCLOTOME_BAD_EXPONENT;
    const cy_odd_modulus n = cy_rsa_modulus(pk);
    pk->r_bits = (uint16_t)cy_mod_prepare(pk->r_squared, &n, use);
    pk->label = cy_rsa_label(false);
    return CYCLOTOME_OK;
}

cyclotome_status cyclotome_rsa_import_public_key(cyclotome_rsa_public_key *pk, const uint8_t *n, size_t n_len,
                                                 const uint8_t *e, size_t e_len)
{
    cy_rsa_public *key = (cy_rsa_public *)pk;
    cyclotome_wipe(pk, sizeof *pk);
    cyclotome_status status =
        cy_can_hold_prepared(pk) ? cy_rsa_read_public(key, n, n_len, e, e_len) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK)
        status = cy_rsa_complete_public(key, CY_VARTIME);
    cy_zero_on_failure(status, pk, sizeof *pk);
    return status;
}

size_t cyclotome_rsa_bits(const cyclotome_rsa_public_key *pk)
{
    return cy_check_label(pk, cy_rsa_label(false)) == CYCLOTOME_OK ? ((const cy_rsa_public *)pk)->bits : 0;
}

size_t cyclotome_rsa_size(const cyclotome_rsa_public_key *pk)
{
    return (cyclotome_rsa_bits(pk) + 7) / 8;
}

cyclotome_status cy_rsa_write_number(uint8_t *out, size_t out_len, const cy_limb *number, size_t limbs)
{
    if (!out)
        return CYCLOTOME_BAD_ARGUMENT;
    unsigned excess = 0;
    for (size_t i = out_len; i < limbs * sizeof *number; i++)
        excess |= (uint8_t)(number[i / sizeof *number] >> i % sizeof *number * 8);
    if (cy_reveal_nonzero(excess)) /* the caller learns it */
        return CYCLOTOME_SHORT_BUFFER;
    cy_limbs_write(out, out_len, number, limbs);
    return CYCLOTOME_OK;
}

cyclotome_status cyclotome_rsa_export_public_number(uint8_t *out, size_t out_len, cyclotome_rsa_number number,
                                                    const cyclotome_rsa_public_key *pk)
{
    const cy_rsa_public *key = (const cy_rsa_public *)pk;
    const cyclotome_status status = cy_check_label(pk, cy_rsa_label(false));
    cyclotome_wipe(out, out_len);
    if (status != CYCLOTOME_OK)
        return status;
    if (number == CYCLOTOME_RSA_N)
        return cy_rsa_write_number(out, out_len, key->n, CY_RSA_LIMBS);
    if (number == CYCLOTOME_RSA_E)
        return cy_rsa_write_number(out, out_len, key->e, CY_RSA_EXPONENT_LIMBS);
    return number >= CYCLOTOME_RSA_D && number <= CYCLOTOME_RSA_QINV ? CYCLOTOME_NO_SECRET_KEY
                                                                     : CYCLOTOME_BAD_ARGUMENT;
}

CY_NOINLINE cyclotome_status cy_rsa_public_power(uint8_t *out, const uint8_t *in, const cy_rsa_public *pk,
                                                 cy_secrecy secrecy)
{
    const cy_odd_modulus n = cy_rsa_modulus(pk);
    const size_t limbs = CY_LIMBS(n.bits);
    cy_limb *x = CY_ROOM(limbs);
    cy_limbs_read(x, limbs, in, cy_rsa_size(pk));
    /* A signature is public, and a padded message starts with a zero byte. */
    if (!cy_reveal_nonzero((unsigned)cy_limbs_less(x, pk->n, limbs)))
        return CYCLOTOME_NOT_BELOW_MODULUS;
    cy_mod_power_public(x, x, x, pk->e, pk->e_bits, &n, secrecy);
    cy_limbs_write(out, cy_rsa_size(pk), x, limbs); /* x is now the result, which is public */
    return CYCLOTOME_OK;
}
