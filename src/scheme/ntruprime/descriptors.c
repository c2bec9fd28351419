#include <cyclotome/ntruprime.h>

#include "scheme/ntruprime/sets.h"

#define DESCRIBE_SNTRUP(id, ID, ...) \
    CY_DEFINE_KEM_DESCRIPTOR(id, ID, NTRUPRIME, #id, "round 3", .keygen_batch = cy_##id##_keygen_batch)
#define DESCRIBE_NTRULPR(id, ID, ...) CY_DEFINE_KEM_DESCRIPTOR(id, ID, NTRUPRIME, #id, "round 3")

CY_SNTRUP_SETS(DESCRIBE_SNTRUP)
CY_NTRULPR_SETS(DESCRIBE_NTRULPR)
