/* Start-up code for Cortex-M3, M4 and M55. Output and exit go through semihosting. */
#include <stddef.h>
#include <stdint.h>

#include "board.h"
#include "cortex_m.h"

enum { SYS_WRITE0 = 0x04, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };
enum { CCR_UNALIGN_TRP = 1 << 3, CPACR_FPU_AND_MVE = 0xF << 20 };

/* From cortex_m.ld. */
extern uint32_t stack_top[], data_image[], data_start[], data_end[], bss_start[], bss_end[];
extern void (*const constructors_start[])(void), (*const constructors_end[])(void);
extern volatile uint32_t system_ccr, system_cpacr;

int main(int argc, char **argv);
void board_reset(void);

static void semihost(uint32_t operation, const void *argument)
{
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void board_print(const char *text)
{
    semihost(SYS_WRITE0, text);
}

static void leave(int status)
{
    const uint32_t block[2] = {APPLICATION_EXIT, (uint32_t)status};
    semihost(SYS_EXIT_EXTENDED, block);
}

static void fault(void)
{
    board_print("fault: an unaligned access, a bad address or an undefined instruction\n");
    leave(BOARD_FAULT_STATUS);
}

void board_trap_unaligned(bool trap)
{
    system_ccr = trap ? system_ccr | CCR_UNALIGN_TRP : system_ccr & ~(uint32_t)CCR_UNALIGN_TRP;
    __asm__ volatile("dsb\n\tisb" : : : "memory");
}

void board_reset(void)
{
#if defined(__ARM_FP) || defined(__ARM_FEATURE_MVE)
    system_cpacr = CPACR_FPU_AND_MVE;
#endif
    board_trap_unaligned(true); /* its barriers serve the line above too */

    const uint32_t *image = data_image;
    for (volatile uint32_t *word = data_start; word < data_end; word++)
        *word = *image++;
    for (volatile uint32_t *word = bss_start; word < bss_end; word++)
        *word = 0;
    for (void (*const *constructor)(void) = constructors_start; constructor < constructors_end; constructor++)
        (*constructor)();
    leave(main(0, NULL));
}

__attribute__((section(".vectors"), used)) static const struct {
    void *stack;
    void (*reset)(void), (*nmi)(void), (*hard_fault)(void);
} vectors = {stack_top, board_reset, fault, fault};
