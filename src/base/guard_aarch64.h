/* AArch64's part of the guard: the DIT bit, and the registers that kernels leave secrets in. */
#ifndef CY_BASE_GUARD_AARCH64_H
#define CY_BASE_GUARD_AARCH64_H

#include <stdint.h>

#include "base/backend.h"

/* By number, since an assembler for Armv8.0 does not know the name. */
#define CY_DIT_REGISTER "s3_3_c4_c2_5"
#define CY_DIT_BIT (UINT64_C(1) << 24)

/* Sets DIT where the CPU has it. Returns whether it was this call that set it. */
CY_INLINE unsigned cy_aarch64_enter(void)
{
    if (!(cy_aarch64_features() & CY_AARCH64_DIT))
        return 0;
    uint64_t before;
    __asm__ volatile("mrs %0, " CY_DIT_REGISTER : "=r"(before));
    if (before & CY_DIT_BIT)
        return 0;
    __asm__ volatile("msr " CY_DIT_REGISTER ", %0" : : "r"(CY_DIT_BIT) : "memory");
#ifdef __APPLE__ /* Apple asks for a speculation barrier here */
    __asm__ volatile("dsb nsh\nisb" : : : "memory");
#endif
    return 1;
}

/* The other registers are the caller's again: restoring the low half of v8 to v15 clears the high half. */
CY_INLINE void cy_aarch64_leave(unsigned entry_set_dit)
{
    __asm__ volatile(".irp r,0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                     "movi v\\r\\().2d, #0\n"
                     ".endr"
                     :
                     :
                     : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20",
                       "v21", "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31");
    __asm__ volatile(".irp r,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17\n"
                     "mov x\\r, #0\n"
                     ".endr"
                     :
                     :
                     : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13",
                       "x14", "x15", "x16", "x17");
    if (entry_set_dit)
        __asm__ volatile("msr " CY_DIT_REGISTER ", xzr" : : : "memory");
}

#endif
