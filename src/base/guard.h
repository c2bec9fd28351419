/* The one way into and out of secret work. */
#ifndef CY_BASE_GUARD_H
#define CY_BASE_GUARD_H

#include <cyclotome/base.h>

#include "base/config.h"

typedef struct {
    unsigned timing_mode; /* the caller's, to be restored */
} cy_guard;

/* Asks the CPU for data-independent timing, where it has such a mode. */
cy_guard cy_guard_enter(void);

/* How far below a call its callees spill. Anything large and secret belongs in a workspace that its owner
 * wipes. The depths differ only on 32-bit cores, where each byte wiped counts towards a stack limit. */
typedef enum {
    CY_GUARD_SHALLOW,
    CY_GUARD_DEEP, /* for the multipliers of Saber, NTRU and NTRU Prime */
} cy_guard_depth;

/* Wipes the stack below the caller, and the vector registers. */
void cy_guard_leave_from(cy_guard guard, cy_guard_depth depth);

CY_INLINE void cy_guard_leave(cy_guard guard)
{
    cy_guard_leave_from(guard, CY_GUARD_SHALLOW);
}

/* Wipes the stack alone, for a callee whose own frame is so large that its caller's guard would not reach. */
void cy_guard_wipe_spills(void);

CY_INLINE void cy_zero_on_failure(cyclotome_status status, void *out, size_t len)
{
    if (status != CYCLOTOME_OK)
        cyclotome_wipe(out, len);
}

#endif
