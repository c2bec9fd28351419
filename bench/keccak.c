/* Lets the race time the library's internal permutation. It is linked with libcyclotome.a. */
#include "hash/keccak.h"

#include <cyclotome/base.h>

CYCLOTOME_API unsigned race_keccak_lanes(void);
CYCLOTOME_API void race_keccak_permute(unsigned lanes, unsigned repeats);

unsigned race_keccak_lanes(void)
{
#ifdef CY_DISPATCH
    return cy_keccak_backends[cy_backend()]->wide;
#else
    return 1;
#endif
}

void race_keccak_permute(unsigned lanes, unsigned repeats)
{
    static cy_keccak states[CY_KECCAK_MAX_LANES];
    cy_keccak *pointers[CY_KECCAK_MAX_LANES];
    for (unsigned lane = 0; lane < CY_KECCAK_MAX_LANES; lane++)
        pointers[lane] = &states[lane];
    for (unsigned i = 0; i < repeats; i++) {
#ifdef CY_DISPATCH
        cy_keccak_backends[cy_backend()]->permute(pointers, lanes);
#else
        cy_keccak_permute(pointers[lanes - 1]);
#endif
    }
}
