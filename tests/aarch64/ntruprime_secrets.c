/* NTRU Prime with its secrets marked for taint.py. A whole streamlined key would take too long to follow, so
 * a short inversion and a made-up key stand in for it. */
/* lint: aarch64 */
#include <cyclotome/ntruprime.h>
#include <string.h>

#include "aarch64/markers.h"
#include "algo/divsteps/divsteps.h"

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
    static uint8_t pk[CYCLOTOME_SNTRUP653_PUBLIC_KEY_SIZE], sk[CYCLOTOME_SNTRUP653_SECRET_KEY_SIZE];
    static uint8_t ct[CYCLOTOME_NTRULPR653_CIPHERTEXT_SIZE], ss[32];
    static int16_t a[64], low[DEGREE], scratch[CY_DIVSTEPS_SCRATCH(DEGREE)];
    const cyclotome_rng rng = {fill, NULL};

    mark_secret(a, DEGREE * sizeof *a);
    (void)cy_divsteps_invert(a, a, low, DEGREE, &(cy_divsteps_prime){{4591, 15631, 7}, 14618}, scratch);
    expect_secret(a, DEGREE * sizeof *a);

    unsigned status = cyclotome_sntrup653_encaps(ct, ss, pk, &rng);
    expect_secret(ss, sizeof ss);
    cy_declassify(ct, sizeof ct);
    mark_secret(sk, 164);
    status |= cyclotome_ntrulpr653_decaps(ss, ct, sk);
    expect_secret(ss, sizeof ss);
    mark_secret(sk + 164, 164);
    status |= cyclotome_sntrup653_decaps(ss, ct, sk);
    expect_secret(ss, sizeof ss);
    return (int)status;
}
