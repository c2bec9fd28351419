/* PQClean's AArch64 code, which is that of the Neon NTT paper. KEM or SIG is the prefix of its names. */
/* lint: format-only */
#include "api.h"
#include "contender.h"
#include "fips202.h"
#include "randombytes.h"

#define PASTE(prefix, operation) prefix##_crypto_##operation
#define CALL(prefix, operation) PASTE(prefix, operation)
#define PASTE_SIZE(prefix) prefix##_CRYPTO_BYTES
#define SIGNATURE_BYTES(prefix) PASTE_SIZE(prefix)

int randombytes(uint8_t *out, size_t len)
{
#ifdef DERIVE_MASK_SEED
    /* liboqs made Dilithium draw its mask seed, which round 3 derives from the key and mu just before it. */
    if (len == 64) {
        shake256(out, len, out - 96, 96);
        return 0;
    }
#endif
    draw(out, len);
    return 0;
}

#ifdef KEM
int timed_keygen(uint8_t *pk, uint8_t *sk)
{
    return CALL(KEM, kem_keypair)(pk, sk);
}

int timed_encaps(uint8_t *ct, uint8_t *ss, const uint8_t *pk)
{
    return CALL(KEM, kem_enc)(ct, ss, pk);
}

int timed_decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *sk)
{
    return CALL(KEM, kem_dec)(ss, ct, sk);
}
#else
int timed_keygen(uint8_t *pk, uint8_t *sk)
{
    return CALL(SIG, sign_keypair)(pk, sk);
}

int timed_sign(uint8_t *sig, const uint8_t *message, const uint8_t *sk)
{
    size_t len;
    return CALL(SIG, sign_signature)(sig, &len, message, MESSAGE_BYTES, sk);
}

int timed_verify(const uint8_t *sig, const uint8_t *message, const uint8_t *pk)
{
    return CALL(SIG, sign_verify)(sig, SIGNATURE_BYTES(SIG), message, MESSAGE_BYTES, pk);
}
#endif
