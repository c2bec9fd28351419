#ifndef BOARD_CORTEX_M_H
#define BOARD_CORTEX_M_H

#include <stdbool.h>

/* Whether an unaligned load or store faults, as it does from reset on. QEMU obeys; the meter does not. */
void board_trap_unaligned(bool trap);

#endif
