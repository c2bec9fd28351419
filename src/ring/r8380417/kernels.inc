/* All the ring's templates. */
#include "ring/r8380417/challenge.inc"
#include "ring/r8380417/coding.inc"
#include "ring/r8380417/multiply.inc"
#include "ring/r8380417/rounding.inc"
