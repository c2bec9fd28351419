/* Calls to assembly that check the calling convention. */
#ifndef TESTS_CORTEX_M_CHECKED_CALL_H
#define TESTS_CORTEX_M_CHECKED_CALL_H

#include <stdint.h>

extern uint32_t clobbered_registers; /* bit n is set once a kernel has failed to restore rn */

uint32_t checked_call(void (*kernel)(void), const uintptr_t arguments[6]);
void clobber_r9(void);

#define SIX_WORDS(a, b, c, d, e, f, ...)                                                                  \
    ((const uintptr_t[6]){(uintptr_t)(a), (uintptr_t)(b), (uintptr_t)(c), (uintptr_t)(d), (uintptr_t)(e), \
                          (uintptr_t)(f)})

/* kernel(...). The branch that is never taken has the compiler check the arguments. */
#define CALL(kernel, ...)                       \
    (0 ? (void)(kernel)(__VA_ARGS__) : (void)0, \
     checked_call((void (*)(void))(kernel), SIX_WORDS(__VA_ARGS__, 0, 0, 0, 0, 0, 0)))

#endif
