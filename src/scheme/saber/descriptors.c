#include <cyclotome/saber.h>

#include "scheme/saber/sets.h"

#define DEFINE_DESCRIPTOR(id, ID, name, ...) CY_DEFINE_KEM_DESCRIPTOR(id, ID, SABER, name, "round 3")

CY_SABER_SETS(DEFINE_DESCRIPTOR)
