/* mlkem-native and mldsa-native as AWS-LC ships them, with its Keccak kernels that are fastest in the model:
 * plain C for one state, and for four the hybrid that it keeps for the Neoverse N1. */
/* lint: format-only */
#include "sha/internal.h"

#undef KECCAK1600_ASM
#include "cpucap/internal.h"
#include "service_indicator/internal.h"
#include "sha/keccak1600.c"
#include "sha/sha3.c"

#include "contender.h"

uint32_t OPENSSL_armcap_P = ARMV7_NEON | ARMV8_NEOVERSE_N1;

void OPENSSL_cleanse(void *memory, size_t len)
{
    memset(memory, 0, len);
    __asm__ volatile("" : : "r"(memory) : "memory");
}

#ifdef KEM
#include "ml_kem/ml_kem.c"

int timed_keygen(uint8_t *pk, uint8_t *sk)
{
    uint8_t seed[64];
    draw(seed, sizeof seed);
    return mlkem768_keypair_derand(pk, sk, seed);
}

int timed_encaps(uint8_t *ct, uint8_t *ss, const uint8_t *pk)
{
    uint8_t seed[32];
    draw(seed, sizeof seed);
    return mlkem768_enc_derand(ct, ss, pk, seed);
}

int timed_decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *sk)
{
    return mlkem768_dec(ss, ct, sk);
}
#else
#include "ml_dsa/ml_dsa.c"

static const uint8_t empty_context[2], no_randomness[32];

int timed_keygen(uint8_t *pk, uint8_t *sk)
{
    uint8_t seed[32];
    draw(seed, sizeof seed);
    return mldsa65_keypair_internal(pk, sk, seed);
}

int timed_sign(uint8_t *sig, const uint8_t *message, const uint8_t *sk)
{
    return mldsa65_signature_internal(sig, message, MESSAGE_BYTES, empty_context, 2, no_randomness, sk, 0);
}

int timed_verify(const uint8_t *sig, const uint8_t *message, const uint8_t *pk)
{
    return mldsa65_verify_internal(sig, message, MESSAGE_BYTES, empty_context, 2, pk, 0);
}
#endif
