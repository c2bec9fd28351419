#include <cyclotome/ntruprime.h>

#include "scheme/ntruprime/sets.h"

#define DEFINE_DESCRIPTOR(id, ID, ...) CY_DEFINE_KEM_DESCRIPTOR(id, ID, NTRUPRIME, #id, "round 3")

CY_NTRUPRIME_SETS(DEFINE_DESCRIPTOR)
