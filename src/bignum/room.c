#include "bignum/room.h"

#include "base/guard.h"

void cy_room_wipe(cy_limb *room, size_t limbs)
{
    cyclotome_wipe(room, limbs * sizeof *room);
    cy_guard_leave(cy_guard_enter());
}
