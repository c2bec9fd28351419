/* The optional parts of AArch64 that the library uses. */
#ifndef CY_BASE_FEATURES_AARCH64_H
#define CY_BASE_FEATURES_AARCH64_H

enum {
    CY_AARCH64_SHA3 = 1,
    CY_AARCH64_DIT = 2, /* data-independent timing */
    CY_AARCH64_AES = 4
};

/* Those that the operating system reports. Only the first call asks it. */
unsigned cy_aarch64_features(void);

#endif
