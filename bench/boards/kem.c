/* ROUNDS key exchanges, and the two key checks of FIPS 203 on their own. */
/* lint: cortex-m4 avr -Iboards -DSET=mlkem768 -DSET_IN_CAPITALS=MLKEM768 -DROUNDS=1 */
#include "hash/sponge.h"
#include "inputs.h"
#include "per_set.h"

static _Alignas(4) uint8_t pk[PK_SIZE], sk[SK_SIZE], ct[CT_SIZE], sent[32], received[32];

/* What decapsulation adds for section 7.3. */
__attribute__((used)) static CY_NOINLINE int hash_check(void)
{
    cy_sponge sponge;
    uint8_t hash[32];
    cy_sponge_start(&sponge, CY_SHA3_256);
    cy_sponge_absorb(&sponge, pk, sizeof pk);
    cy_sponge_pad(&sponge);
    cy_sponge_squeeze(&sponge, hash, sizeof hash);
    return memcmp(hash, sk + SK_SIZE - 64, sizeof hash);
}

int main(void)
{
    for (unsigned round = 0; round < ROUNDS; round++)
        if (CALL(keygen)(pk, sk, RNG) != CYCLOTOME_OK || CALL(encaps)(ct, sent, pk, RNG) != CYCLOTOME_OK ||
            CALL(decaps)(received, ct, sk) != CYCLOTOME_OK || memcmp(sent, received, sizeof sent) != 0)
            return 1;
#ifdef KEY_CHECKS
    return CALL(check_public_key)(pk) != CYCLOTOME_OK || hash_check() != 0;
#endif
    return 0;
}
