/* Stack memory of the size that a modulus and its multiplier need, so that a short key does not pay for the
 * longest. It lasts until the function that takes it returns; take none in a loop. */
#ifndef CY_BIGNUM_ROOM_H
#define CY_BIGNUM_ROOM_H

#include "bignum/limbs.h"

#ifdef __GNUC__
#define CY_STACK_BYTES __builtin_alloca
#elif defined(_MSC_VER)
#include <malloc.h>
#define CY_STACK_BYTES _alloca
#else
#include <alloca.h>
#define CY_STACK_BYTES alloca
#endif

/* Rooms start at a multiple of this many bytes. */
#ifdef CY_DISPATCH
#define CY_ROOM_ALIGNMENT 64U
#else
#define CY_ROOM_ALIGNMENT 4U
#endif

CY_INLINE cy_limb *cy_room_aligned(void *bytes)
{
    return (cy_limb *)((uint8_t *)bytes + ((0 - (uintptr_t)bytes) & (CY_ROOM_ALIGNMENT - 1)));
}

#define CY_ROOM(limbs) cy_room_aligned(CY_STACK_BYTES((limbs) * sizeof(cy_limb) + CY_ROOM_ALIGNMENT))

/* Wipes a room or a workspace that held secrets, and the stack below it, where the calls that worked on it
 * spilled. The wiping saves registers too, so an owner leaves all work on secrets to calls that are not
 * inlined. */
void cy_room_wipe(void *room, size_t limbs);

#endif
