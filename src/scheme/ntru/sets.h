/* The parameter sets of NTRU. */
#ifndef CY_SCHEME_NTRU_SETS_H
#define CY_SCHEME_NTRU_SETS_H

#include <cyclotome/ntru.h>

#include "base/config.h"
#include "scheme/kem.h"

/* X(id, ID, number, n, log q, weight), where HRSS has no weight. */
#ifdef CY_LARGE_OBJECTS
#define CY_NTRU_SETS(X)                                \
    X(ntruhps2048509, NTRUHPS2048509, 1, 509, 11, 254) \
    X(ntruhps2048677, NTRUHPS2048677, 2, 677, 11, 254) \
    X(ntruhps4096821, NTRUHPS4096821, 3, 821, 12, 510) \
    X(ntruhrss701, NTRUHRSS701, 4, 701, 13, 0)
#else
#define CY_NTRU_SETS(X)
#endif

CY_NTRU_SETS(CY_DECLARE_KEM)

#endif
