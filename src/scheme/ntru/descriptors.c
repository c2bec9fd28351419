#include "scheme/ntru/sets.h"

#define DESCRIBE(id, ID, ...) CY_DEFINE_KEM_DESCRIPTOR(id, ID, NTRU, #id, "NTRU, round 3")

CY_NTRU_SETS(DESCRIBE)
