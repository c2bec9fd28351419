#include "bignum/room.h"

#include "base/guard.h"

void cy_room_wipe(void *room, size_t limbs)
{
    cyclotome_wipe(room, limbs * sizeof(cy_limb));
    cy_guard_leave(cy_guard_enter());
}
