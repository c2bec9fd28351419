/* Lets the race time the library's internal permutation. It is linked with libcyclotome.a. */
#include "hash/keccak.h"

#include <cyclotome/base.h>

CYCLOTOME_API bool race_keccak_takes(unsigned count);
CYCLOTOME_API void race_keccak_permute(unsigned count, unsigned repeats);

bool race_keccak_takes(unsigned count)
{
#ifdef CY_DISPATCH
    const cy_keccak_kernels *keccak = cy_keccak_backends[cy_backend()];
    return count <= keccak->wide || (count == CY_KECCAK_CROWD && keccak->permute_crowd);
#else
    return count == 1;
#endif
}

void race_keccak_permute(unsigned count, unsigned repeats)
{
    static struct {
        CY_ALIGNED cy_keccak state; /* as the scheduler holds them */
    } lanes[CY_KECCAK_CROWD];
    cy_keccak *states[CY_KECCAK_CROWD];
    for (unsigned lane = 0; lane < CY_KECCAK_CROWD; lane++)
        states[lane] = &lanes[lane].state;
    for (unsigned i = 0; i < repeats; i++) {
#ifdef CY_DISPATCH
        static cy_keccak_room room;
        cy_keccak_permute_many(cy_keccak_backends[cy_backend()], states, count, &room);
#else
        cy_keccak_permute(states[count - 1]);
#endif
    }
}
