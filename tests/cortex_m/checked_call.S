/* uint32_t checked_call(void (*kernel)(void), const uintptr_t arguments[6])
 *
 * Calls a kernel with known values in r4 to r11, and adds to `clobbered_registers` a bit for each that
 * comes back changed. A changed sp faults. */
#include "arch/cortex_m/asm.inc"

    .bss
    .balign 4
    .global clobbered_registers
clobbered_registers:
    .space  4

begin_function checked_call
    push    {r4-r11, lr}
    mov     r12, r0
    ldm     r1, {r0-r5}
    push    {r4-r6}
  .irp n, 4, 5, 6, 7, 8, 9, 10, 11
    mov     r\n, #0x11111111 * \n
  .endr
    blx     r12
    load_address r1, clobbered_registers
    ldr     r2, [r1]
  .irp n, 4, 5, 6, 7, 8, 9, 10, 11
    cmp     r\n, #0x11111111 * \n
    it      ne
    orrne   r2, r2, #1 << \n
  .endr
    str     r2, [r1]
    add     sp, #12
    pop     {r4-r11, pc}
end_function checked_call

/* The fault that checked_call must catch. */
begin_function clobber_r9
    add     r9, r9, #1
    bx      lr
end_function clobber_r9
