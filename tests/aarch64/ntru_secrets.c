/* NTRU with its secrets marked for taint.py. A whole key would take too long to follow, so short inversions
 * and made-up keys stand in for it. */
/* lint: aarch64 */
#include <cyclotome/ntru.h>

#include "aarch64/markers.h"
#include "algo/invert.h"

static int fill(void *state, uint8_t *out, size_t len)
{
    (void)state;
    memset(out, 1, len);
    mark_secret(out, len);
    return 0;
}

int main(void)
{
    enum { DEGREE = 40 };
    static uint8_t key[CYCLOTOME_NTRUHRSS701_SECRET_KEY_SIZE], ct[CYCLOTOME_NTRUHRSS701_CIPHERTEXT_SIZE],
        ss[32];
    static int16_t a[DEGREE], modulus[DEGREE];
    const cyclotome_rng rng = {fill, NULL};

    for (unsigned prime = 2; prime <= 3; prime++) {
        mark_secret(a, sizeof a);
        (void)cy_invert(a, a, modulus, DEGREE, prime);
        expect_secret(a, sizeof a);
    }

    unsigned status = cyclotome_ntruhps2048509_encaps(ct, ss, key, &rng);
    expect_secret(ss, sizeof ss);
    cy_declassify(ct, sizeof ct);
    mark_secret(key, sizeof key);
    status |= cyclotome_ntruhrss701_decaps(ss, ct, key);
    expect_secret(ss, sizeof ss);
    return (int)status;
}
