#include "base/guard.h"

#include "base/backend.h"

#ifdef CY_AARCH64
#include "base/guard_aarch64.h"
#endif

/* How far below a workspace the frames of a scheme and its kernels can hold secrets. */
#if !defined(__OPTIMIZE__) && SIZE_MAX > 0xFFFFFFFF
#define SPILL_DEPTH 32768
#elif SIZE_MAX > 0xFFFFFFFF
#define SPILL_DEPTH 4096
#elif !defined(__OPTIMIZE__) || !(defined(CY_CORTEX_M) || defined(CY_AVR))
#define SPILL_DEPTH 2048
#elif defined(CY_SMALL_STACK) /* this much counts towards the stack limits that tests/boards enforces */
#define SPILL_DEPTH 832
#else
#define SPILL_DEPTH 1024
#endif

#if SIZE_MAX == 0xFFFFFFFF
#define DEEP_SPILL_DEPTH 3072
#else
#define DEEP_SPILL_DEPTH SPILL_DEPTH
#endif

CY_INLINE void wipe_frame(uint8_t *frame, size_t size)
{
#ifdef CY_CORTEX_M
    __asm__ volatile("" : : : "r4"); /* saved beside lr, where a word of padding would stay unwiped */
#endif
    cyclotome_wipe(frame, size);
}

CY_NOINLINE void cy_guard_wipe_spills(void)
{
    uint8_t spills[SPILL_DEPTH];
    wipe_frame(spills, sizeof spills);
}

static CY_NOINLINE void wipe_deep_spills(void)
{
    uint8_t spills[DEEP_SPILL_DEPTH];
    wipe_frame(spills, sizeof spills);
}

#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
#define EACH_LOW_REGISTER(text) ".irp r,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n" text "\n.endr"
#define EACH_HIGH_REGISTER(text) ".irp r,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n" text "\n.endr"
#define LOW_REGISTERS                                                                                 \
    "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10", "xmm11", \
        "xmm12", "xmm13", "xmm14", "xmm15"
#define HIGH_REGISTERS                                                                                 \
    "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", \
        "xmm27", "xmm28", "xmm29", "xmm30", "xmm31"

__attribute__((target("avx512f,avx512vl"))) static void wipe_high_registers(void)
{
    __asm__ volatile(EACH_HIGH_REGISTER("vpxord %%xmm\\r, %%xmm\\r, %%xmm\\r") : : : HIGH_REGISTERS);
}

static void wipe_registers(void)
{
    if (cy_backend() == CY_BACKEND_AVX512)
        wipe_high_registers();
    if (cy_backend() >= CY_BACKEND_AVX2)
        __asm__ volatile("vzeroupper" : : : LOW_REGISTERS);
    __asm__ volatile(EACH_LOW_REGISTER("pxor %%xmm\\r, %%xmm\\r") : : : LOW_REGISTERS);
}
#endif

cy_guard cy_guard_enter(void)
{
    cy_guard guard = {0};
#ifdef CY_AARCH64
    guard.timing_mode = cy_aarch64_enter();
#endif
    return guard;
}

void cy_guard_leave_from(cy_guard guard, cy_guard_depth depth)
{
    if (DEEP_SPILL_DEPTH > SPILL_DEPTH && depth == CY_GUARD_DEEP)
        wipe_deep_spills();
    else
        cy_guard_wipe_spills();
#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
    wipe_registers();
#elif defined(CY_AARCH64)
    cy_aarch64_leave(guard.timing_mode);
#endif
    (void)guard;
}
