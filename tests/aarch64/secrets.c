/* Runs the schemes with their secrets marked for taint.py. These sets reach every width and sampler. */
/* lint: aarch64 -DPLANTED=0 -DBACKEND=__func__ */
#include <cyclotome/cyclotome.h>
#include <string.h>

#include "aarch64/markers.h"

static int fill(void *state, uint8_t *out, size_t len)
{
    (void)state;
    memset(out, 1, len);
    mark_secret(out, len);
    return 0;
}

static const cyclotome_rng rng = {fill, NULL};
static uint8_t pk[2592], sk[4896], message[4627], ss[32];

static unsigned run_kem(const cyclotome_kem *kem)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem);
    const size_t ct_len = cyclotome_kem_ciphertext_size(kem);
    unsigned status = cyclotome_kem_keygen(kem, pk, sk, &rng);
    expect_secret(sk, 384);
    cy_declassify(pk, pk_len);
    cy_declassify(sk + sk_len - 64 - pk_len, pk_len + 32); /* the public key and its hash */
    status |= cyclotome_kem_encaps(kem, message, ss, pk, pk_len, &rng);
    expect_secret(ss, sizeof ss);
    cy_declassify(message, ct_len);
    status |= cyclotome_kem_decaps(kem, ss, message, ct_len, sk, sk_len);
    expect_secret(ss, sizeof ss);
    return status;
}

static unsigned run_signature(const cyclotome_sig *scheme)
{
    const unsigned status = cyclotome_sig_keygen(scheme, pk, sk, &rng);
    expect_secret(sk + 128, 384);
    cy_declassify(sk, 32);      /* rho */
    cy_declassify(sk + 64, 64); /* tr */
    return status | cyclotome_sig_sign(scheme, message, NULL, 0, NULL, 0, sk,
                                       cyclotome_sig_secret_key_size(scheme), &rng);
}

static volatile uint8_t table[256];

/* A secret that has been through the vector kernels then decides a branch, an address or a division. */
static unsigned leak(void)
{
    const unsigned status = run_kem(cyclotome_kem_find("ML-KEM-512"));
    if (PLANTED == 1 && ss[0] == 7)
        table[0] = 1;
    if (PLANTED == 2)
        table[ss[0]] = 1;
    if (PLANTED == 3)
        table[0] = (uint8_t)(255 / (ss[0] | 1));
    return status;
}

int main(void)
{
    if (strcmp(cyclotome_backend(), BACKEND) != 0)
        return 100;
    if (PLANTED)
        return (int)leak();
    unsigned status = run_kem(cyclotome_kem_find("ML-KEM-512"));
    status |= run_kem(cyclotome_kem_find("ML-KEM-1024"));
    status |= run_kem(cyclotome_kem_find("LightSaber"));
    status |= run_signature(cyclotome_sig_find("ML-DSA-44"));
    return (int)(status | run_signature(cyclotome_sig_find("ML-DSA-65")));
}
