/* RSA-2048 as firmware calls it. VERIFY_ONLY leaves the secret key out. */
/* lint: cortex-m4 avr -Iboards */
#include <stdbool.h>
#include <string.h>

#include "rsa_known.h"

/* With the key on the stack, so that the meter counts it. */
CY_NOINLINE cyclotome_status verify(bool pss);
cyclotome_status verify(bool pss)
{
    cyclotome_rsa_public_key pk;
    const cyclotome_status status = cyclotome_rsa_import_public_key(&pk, n, SIZE, e, sizeof e);
    if (status != CYCLOTOME_OK)
        return status;
    return pss ? cyclotome_rsa_pss_verify(block, SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE, DIGEST_SIZE,
                                          &pk)
               : cyclotome_rsa_pkcs1_verify(block, SIZE, CYCLOTOME_SHA256, digest, DIGEST_SIZE, &pk);
}

#ifdef VERIFY_ONLY
int main(void)
{
    bool good = true;
    fetch(n, known_n, 0);
    for (unsigned pss = 0; pss < 2; pss++) {
        fetch(block, pss ? known_pss : known_pkcs1, 0);
        good &= verify(pss) == CYCLOTOME_OK;
        block[SIZE - 1] ^= 1;
        good &= verify(pss) == CYCLOTOME_BAD_SIGNATURE;
    }
    return !good;
}
#else
int main(void)
{
    choose_key(0);
    decrypt();
    failures |= out_len != MESSAGE_SIZE || out[MESSAGE_SIZE - 1] != 'm';
    sign();
    fetch(block, known_pss, 0);
    return failures || memcmp(out, block, SIZE) != 0;
}
#endif
