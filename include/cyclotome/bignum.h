/* Modular exponentiation of big-endian unsigned integers, which may have leading zeros. See docs/rsa.md. */
#ifndef CYCLOTOME_BIGNUM_H
#define CYCLOTOME_BIGNUM_H

#include <cyclotome/base.h>

CYCLOTOME_BEGIN_DECLS

/* Writes base^exponent mod `modulus` in `modulus_len` bytes. An empty integer is 0, and may be null.
 * CYCLOTOME_BAD_MODULUS: it must be odd, at least 3 and below 2^4096.
 * CYCLOTOME_BAD_EXPONENT: it must be below 2^4096.
 * CYCLOTOME_NOT_BELOW_MODULUS: the base must be.
 * Secret: all four integers. The time depends on the lengths, and on the number of bits in the modulus. */
CYCLOTOME_CALL cyclotome_modexp(uint8_t *out, const uint8_t *base, size_t base_len, const uint8_t *exponent,
                                size_t exponent_len, const uint8_t *modulus, size_t modulus_len);

/* The same for public integers, and much faster for an exponent such as 65537. */
CYCLOTOME_CALL cyclotome_modexp_vartime(uint8_t *out, const uint8_t *base, size_t base_len,
                                        const uint8_t *exponent, size_t exponent_len, const uint8_t *modulus,
                                        size_t modulus_len);

CYCLOTOME_END_DECLS

#endif
