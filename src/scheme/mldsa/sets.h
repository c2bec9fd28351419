/* The parameter sets: identifier, the same in capitals, name, and the members of cy_mldsa_set. */
#ifndef CY_SCHEME_MLDSA_SETS_H
#define CY_SCHEME_MLDSA_SETS_H

#include "scheme/sig.h"

/* clang-format off */
#define CY_MLDSA_SETS(X)                                                    \
    /*                                     k  l eta tau omega z   m   c~ */ \
    X(mldsa44,    MLDSA44,    "ML-DSA-44",  4, 4, 2, 39, 80, 18, 44, 32, false) \
    X(mldsa65,    MLDSA65,    "ML-DSA-65",  6, 5, 4, 49, 55, 20, 16, 48, false) \
    X(mldsa87,    MLDSA87,    "ML-DSA-87",  8, 7, 2, 60, 75, 20, 16, 64, false) \
    X(dilithium2, DILITHIUM2, "Dilithium2", 4, 4, 2, 39, 80, 18, 44, 32, true)  \
    X(dilithium3, DILITHIUM3, "Dilithium3", 6, 5, 4, 49, 55, 20, 16, 32, true)  \
    X(dilithium5, DILITHIUM5, "Dilithium5", 8, 7, 2, 60, 75, 20, 16, 32, true)
/* clang-format on */

#define CY_DECLARE_SIG(id, ...) extern const cyclotome_sig cy_sig_##id;
CY_MLDSA_SETS(CY_DECLARE_SIG)

#endif
