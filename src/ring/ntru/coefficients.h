/* What NTRU does to polynomials besides multiplying them. Phi is 1 + x + ... + x^(n-1). A member of S3 =
 * Z_3[x] / Phi has the coefficients -1, 0 and 1, and its last is zero. Everything is constant-time.
 *
 * A kernel that takes a count reads and writes whole vectors, so up to 31 values more. */
#ifndef CY_RING_NTRU_COEFFICIENTS_H
#define CY_RING_NTRU_COEFFICIENTS_H

#include <cyclotome/base.h>

#include "algo/bits.h"
#include "algo/sort.h"
#include "ring/ntru/ring.h"

typedef struct {
    /* out = a + times b + constant. `out` may be `a` or `b`. */
    void (*combine)(int16_t *out, const int16_t *a, int16_t times, const int16_t *b, int16_t constant,
                    size_t count);
    /* The sum of a[i] b[i] mod 2^16, or of a[i] if `b` is null. */
    int16_t (*dot)(const int16_t *a, const int16_t *b, size_t count);
    /* Multiplies the coefficients of even powers by `sign`. */
    void (*scale_even)(cy_ntru_poly *a, int16_t sign, size_t count);
    /* Centres `a` mod q and reduces it into S3. Gives zero exactly when, less its last coefficient, it was
     * ternary already. `out` may be `a`. */
    unsigned (*to_s3)(cy_ntru_poly *out, const cy_ntru_poly *a, cy_ntru_ring ring);
    /* out = e + e^2 mod 2^(2 bits + 1), for e = 0 mod 2^bits. That is no product, as squaring is linear
     * mod 2. */
    void (*add_square)(cy_ntru_poly *out, const cy_ntru_poly *e, unsigned bits, size_t n);

    /* Between the first `count` coefficients and their fields, padded to a byte with zeros. Packing
     * overwrites `a`; unpacking ignores the padding, and clears a[count]. */
    void (*pack)(uint8_t *out, cy_ntru_poly *a, size_t count, unsigned bits);
    void (*unpack)(cy_ntru_poly *a, const uint8_t *in, size_t count, unsigned bits);
    /* Between members of S3 and five digits to a byte. Packing overwrites `spare`. Any byte unpacks, to its
     * lowest five digits. */
    void (*pack3)(uint8_t *out, const cy_ntru_poly *a, size_t n, cy_ntru_poly *spare);
    void (*unpack3)(cy_ntru_poly *a, const uint8_t *in, size_t n);

    /* The member of S3 with weight / 2 ones and as many minus ones, in the order that sorts n - 1 signed
     * fields of 30 bits. `bytes` may be read 8 past those. `words` has room for twice CY_SORT_MAX. */
    void (*fixed_weight)(cy_ntru_poly *out, const uint8_t *bytes, size_t n, size_t weight, int32_t *words);
} cy_ntru_kernels;

extern const cy_ntru_kernels cy_ntru_portable, cy_ntru_avx2, cy_ntru_avx512, cy_ntru_neon;

#define CY_NTRU (*CY_BY_BACKEND(&cy_ntru))

#endif
