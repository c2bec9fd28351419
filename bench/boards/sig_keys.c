/* Makes ROUNDS key pairs, and prints the last for sig.c. */
/* lint: cortex-m4 avr -Iboards -DSET=mldsa65 -DSET_IN_CAPITALS=MLDSA65 -DROUNDS=1 */
#include <stdio.h>

#include "inputs.h"
#include "per_set.h"

static _Alignas(4) uint8_t pk[PK_SIZE], sk[SK_SIZE];

static void print_hex(const uint8_t *bytes, size_t len)
{
    for (size_t i = 0; i < len; i += 4)
        printf("%02x%02x%02x%02x", bytes[i], bytes[i + 1], bytes[i + 2], bytes[i + 3]);
    printf("\n");
}

int main(void)
{
    for (unsigned round = 0; round < ROUNDS; round++)
        if (CALL(keygen)(pk, sk, RNG) != CYCLOTOME_OK)
            return 1;
    print_hex(pk, sizeof pk);
    print_hex(sk, sizeof sk);
    return 0;
}
