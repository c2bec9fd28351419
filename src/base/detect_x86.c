#include "base/backend.h"

#include <stdbool.h>

#ifdef CY_X86_64
#include <cpuid.h>

/* Bits of XCR0: the registers that the operating system saves. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xE6 };

static bool has_all(unsigned present, unsigned needed)
{
    return (present & needed) == needed;
}

_Atomic unsigned cy_x86_traits;

cy_backend_level cy_backend_detect(void)
{
#ifdef CY_X86_EMULATION
    cy_x86_traits = CY_X86_VBMI2 | CY_X86_IFMA | CY_X86_QUICK_SHUFFLES;
    return CY_BACKEND_AVX512;
#else
    unsigned eax, ebx, ecx, edx, saved;
    const bool intel = __get_cpuid(0, &eax, &ebx, &ecx, &edx) && ebx == signature_INTEL_ebx;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has_all(ecx, bit_OSXSAVE | bit_AVX | bit_POPCNT))
        return CY_BACKEND_PORTABLE;
    unsigned traits = ecx & bit_AES ? CY_X86_AES : 0U;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    if (!has_all(saved, SAVES_YMM) || !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) ||
        !has_all(ebx, bit_AVX2 | bit_BMI | bit_BMI2))
        return CY_BACKEND_PORTABLE;
    traits |= (ecx & bit_VAES ? CY_X86_VAES : 0U) | (ebx & bit_SHA ? CY_X86_SHA : 0U);
    traits |= ebx & bit_ADX ? CY_X86_ADX : 0U;
    cy_x86_traits = traits;
    if (!has_all(saved, SAVES_ZMM) || !has_all(ebx, bit_AVX512F | bit_AVX512VL | bit_AVX512BW | bit_AVX512DQ))
        return CY_BACKEND_AVX2;
    traits |= ebx & bit_AVX512IFMA ? CY_X86_IFMA : 0U;
    const bool vbmi2 = has_all(ecx, bit_AVX512VBMI | bit_AVX512VBMI2);
    cy_x86_traits = traits | (vbmi2 ? CY_X86_VBMI2 : 0U) | (intel ? CY_X86_QUICK_SHUFFLES : 0U);
    return CY_BACKEND_AVX512;
#endif
}
#endif
