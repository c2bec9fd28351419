/* The sets as the generic calls see them. A file of its own, so that firmware links no names. */
#include <stdbool.h>

#include "scheme/mlkem/sets.h"

#define DEFINE_DESCRIPTOR(id, ID, name, k, eta1, du, dv, kyber) \
    CY_DEFINE_KEM_DESCRIPTOR(id, ID, MLKEM, name, (kyber) ? "round 3, version 3.02" : "FIPS 203")

CY_MLKEM_SETS(DEFINE_DESCRIPTOR)
