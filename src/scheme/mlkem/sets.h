/* The parameter sets: identifier, the same in capitals, name, k, eta1, du, dv, and whether it is Kyber. */
#ifndef CY_SCHEME_MLKEM_SETS_H
#define CY_SCHEME_MLKEM_SETS_H

#include <cyclotome/mlkem.h>

#include "scheme/kem.h"

/* clang-format off */
#define CY_MLKEM_SETS(X)                                      \
    X(mlkem512,  MLKEM512,  "ML-KEM-512",  2, 3, 10, 4, false) \
    X(mlkem768,  MLKEM768,  "ML-KEM-768",  3, 2, 10, 4, false) \
    X(mlkem1024, MLKEM1024, "ML-KEM-1024", 4, 2, 11, 5, false) \
    X(kyber512,  KYBER512,  "Kyber512",    2, 3, 10, 4, true)  \
    X(kyber768,  KYBER768,  "Kyber768",    3, 2, 10, 4, true)  \
    X(kyber1024, KYBER1024, "Kyber1024",   4, 2, 11, 5, true)
/* clang-format on */

/* A row as the initialiser of a cy_mlkem_set. */
#define CY_MLKEM_SET(id, ID, name, k, eta1, du, dv, kyber) \
    {CY_KEM_SET_WITH(CY_GUARD_SHALLOW, id, ID, NULL, (kyber) ? 'k' : 'K', k), k, eta1, du, dv, kyber}

CY_MLKEM_SETS(CY_DECLARE_KEM)

#endif
