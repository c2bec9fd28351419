/* The least that a verifier links: start-up code and one call. The key and the signature are not counted. */
/* lint: cortex-m4 avr -Iboards -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65 */
#include "per_set.h"

static uint8_t pk[PK_SIZE], sig[SIG_SIZE], message[32];

int main(void)
{
    return CALL(verify)(sig, message, sizeof message, NULL, 0, pk) != CYCLOTOME_BAD_SIGNATURE;
}
