#include "base/backend.h"

#include <stddef.h>

#ifdef CY_AARCH64
#if defined(__linux__)
#include <sys/auxv.h>

/* Bits of AT_HWCAP, which older C libraries do not name. */
enum { REPORTS_AES = 1 << 3, REPORTS_SHA3 = 1 << 17, REPORTS_DIT = 1 << 24 };

static unsigned ask_system(void)
{
    const unsigned long reported = getauxval(AT_HWCAP);
    return (reported & REPORTS_SHA3 ? CY_AARCH64_SHA3 : 0U) | (reported & REPORTS_DIT ? CY_AARCH64_DIT : 0U) |
           (reported & REPORTS_AES ? CY_AARCH64_AES : 0U);
}
#elif defined(__APPLE__)
/* <sys/sysctl.h> does not compile as strict C. */
int sysctlbyname(const char *name, void *value, size_t *len, void *new_value, size_t new_len);

static unsigned if_reported(const char *name, unsigned feature)
{
    int value = 0;
    size_t len = sizeof value;
    return sysctlbyname(name, &value, &len, NULL, 0) == 0 && value ? feature : 0;
}

static unsigned ask_system(void)
{
    return if_reported("hw.optional.armv8_2_sha3", CY_AARCH64_SHA3) |
           if_reported("hw.optional.arm.FEAT_SHA3", CY_AARCH64_SHA3) |
           if_reported("hw.optional.arm.FEAT_DIT", CY_AARCH64_DIT) |
           CY_AARCH64_AES; /* every Apple core has it */
}
#else
static unsigned ask_system(void)
{
    return 0;
}
#endif

unsigned cy_aarch64_features(void)
{
    enum { ASKED = 1 << 8 };
    static _Atomic unsigned known; /* threads that race all store the same value */
    unsigned features = atomic_load_explicit(&known, memory_order_relaxed);
    if (!features) {
        features = ask_system() | ASKED;
        atomic_store_explicit(&known, features, memory_order_relaxed);
    }
    return features;
}

cy_backend_level cy_backend_detect(void)
{
    return cy_aarch64_features() & CY_AARCH64_SHA3 ? CY_BACKEND_NEON_SHA3 : CY_BACKEND_NEON;
}
#endif
