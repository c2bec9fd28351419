/* The program's side of the constant-time check; tools/meters/trace.h is the emulator's. */
#ifndef BOARD_TRACE_H
#define BOARD_TRACE_H

/* For each variant from 0 to `variants` - 1, calls `set_secrets` and then traces `operation`. Every trace
 * must equal the first, so the variants must agree in all that is public. */
void trace_variants(void (*set_secrets)(unsigned variant), void (*operation)(void), unsigned variants);

#endif
