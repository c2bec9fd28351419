/* The parameter sets of NTRU Prime. */
#ifndef CY_SCHEME_NTRUPRIME_SETS_H
#define CY_SCHEME_NTRUPRIME_SETS_H

#include "base/config.h"
#include "scheme/kem.h"

#ifdef CY_LARGE_OBJECTS
/* X(id, ID, p, q, w), and for NTRU LPRime then tau0 to tau3. */
#define CY_SNTRUP_SETS(X)                      \
    X(sntrup653, SNTRUP653, 653, 4621, 288)    \
    X(sntrup761, SNTRUP761, 761, 4591, 286)    \
    X(sntrup857, SNTRUP857, 857, 5167, 322)    \
    X(sntrup953, SNTRUP953, 953, 6343, 396)    \
    X(sntrup1013, SNTRUP1013, 1013, 7177, 448) \
    X(sntrup1277, SNTRUP1277, 1277, 7879, 492)

#define CY_NTRULPR_SETS(X)                                            \
    X(ntrulpr653, NTRULPR653, 653, 4621, 252, 2175, 113, 2031, 290)   \
    X(ntrulpr761, NTRULPR761, 761, 4591, 250, 2156, 114, 2007, 287)   \
    X(ntrulpr857, NTRULPR857, 857, 5167, 281, 2433, 101, 2265, 324)   \
    X(ntrulpr953, NTRULPR953, 953, 6343, 345, 2997, 82, 2798, 400)    \
    X(ntrulpr1013, NTRULPR1013, 1013, 7177, 392, 3367, 73, 3143, 449) \
    X(ntrulpr1277, NTRULPR1277, 1277, 7879, 429, 3724, 66, 3469, 496)
#else
#define CY_SNTRUP_SETS(X)
#define CY_NTRULPR_SETS(X)
#endif

#define CY_NTRUPRIME_SETS(X) CY_SNTRUP_SETS(X) CY_NTRULPR_SETS(X)

#define CY_SNTRUP_DECLARE_BATCH(id, ...) cy_kem_keygen_batch cy_##id##_keygen_batch;

CY_NTRUPRIME_SETS(CY_DECLARE_KEM)
CY_SNTRUP_SETS(CY_SNTRUP_DECLARE_BATCH)

#endif
