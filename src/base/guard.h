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

/* Wipes the stack below the caller, where its callees spilled, and the vector registers. It reaches as far
 * as kernels go, so anything large and secret belongs in a workspace that its owner wipes. */
void cy_guard_leave(cy_guard guard);

#endif
