/* This library as a contender. KEM or SIG names the parameter set. */
/* lint: aarch64 -DKEM=mlkem768 */
#include <cyclotome/cyclotome.h>

#include "contender.h"

#define PASTE(set, operation) cyclotome_##set##_##operation
#define CALL(set, operation) PASTE(set, operation)

static int fill(void *state, uint8_t *out, size_t len)
{
    (void)state;
    draw(out, len);
    return 0;
}

static const cyclotome_rng rng = {fill, NULL};

#ifdef KEM
int timed_keygen(uint8_t *pk, uint8_t *sk)
{
    return (int)CALL(KEM, keygen)(pk, sk, &rng);
}

int timed_encaps(uint8_t *ct, uint8_t *ss, const uint8_t *pk)
{
    return (int)CALL(KEM, encaps)(ct, ss, pk, &rng);
}

int timed_decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *sk)
{
    return (int)CALL(KEM, decaps)(ss, ct, sk);
}
#else
int timed_keygen(uint8_t *pk, uint8_t *sk)
{
    return (int)CALL(SIG, keygen)(pk, sk, &rng);
}

int timed_sign(uint8_t *sig, const uint8_t *message, const uint8_t *sk)
{
    return (int)CALL(SIG, sign)(sig, message, MESSAGE_BYTES, NULL, 0, sk, &rng);
}

int timed_verify(const uint8_t *sig, const uint8_t *message, const uint8_t *pk)
{
    return (int)CALL(SIG, verify)(sig, message, MESSAGE_BYTES, NULL, 0, pk);
}
#endif
