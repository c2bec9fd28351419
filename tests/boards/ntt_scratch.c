/* Makes one NTT product at 2048 bits and one at 4096, and prints the bytes of room that each takes. */
/* lint: cortex-m3 */
#include <stdio.h>
#include <string.h>

#include "bignum/mont.h"
#include "bignum/ntt/ntt.h"

int main(void)
{
    static cy_limb modulus[CY_LIMBS(CY_MODULUS_MAX_BITS)], room[8192];
    static const cy_limb r_squared[CY_LIMBS(CY_MODULUS_MAX_BITS)] = {3, 5, 7};
    memset(modulus, 0xC5, sizeof modulus);
    for (size_t bits = 2048; bits <= CY_MODULUS_MAX_BITS; bits *= 2) {
        cy_mont mont;
        const size_t bytes = cy_mont_plan(&mont, &cy_multiplier_ntt, modulus, bits) * sizeof *room;
        if (bytes > sizeof room)
            return 1;
        cy_mont_setup(&mont, room, r_squared);
        cy_mont_multiply(&mont, mont.r_squared, mont.r_squared, mont.r_squared);
        printf("%u\n", (unsigned)bytes);
    }
    return 0;
}
