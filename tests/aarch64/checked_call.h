#ifndef TESTS_AARCH64_CHECKED_CALL_H
#define TESTS_AARCH64_CHECKED_CALL_H

#include <stdbool.h>
#include <stdint.h>

/* Calls `function` with the arguments, and says whether it kept x18 to x29, d8 to d15 and the stack pointer.
 */
bool keeps_registers(void (*function)(void), const uintptr_t arguments[5]);

#define CHECKED_CALL(function, ...) \
    keeps_registers((void (*)(void))(function), (const uintptr_t[5]){__VA_ARGS__})
#define ADDRESS(pointer) ((uintptr_t)(pointer))

/* Planted faults. */
void clobbers_x18(void);
void clobbers_x28(void);
void clobbers_d15(void);

#endif
