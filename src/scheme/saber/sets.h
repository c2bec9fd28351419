/* The parameter sets: identifier, the same in capitals, name, l, mu, and the bits of a rounded message. */
#ifndef CY_SCHEME_SABER_SETS_H
#define CY_SCHEME_SABER_SETS_H

#include "base/config.h"
#include "scheme/kem.h"

#ifdef CY_LARGE_OBJECTS
/* clang-format off */
#define CY_SABER_SETS(X)                              \
    X(lightsaber, LIGHTSABER, "LightSaber", 2, 10, 3) \
    X(saber,      SABER,      "Saber",      3, 8,  4) \
    X(firesaber,  FIRESABER,  "FireSaber",  4, 6,  6)
/* clang-format on */
#else
#define CY_SABER_SETS(X)
#endif

CY_SABER_SETS(CY_DECLARE_KEM)

#endif
