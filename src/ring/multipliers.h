/* A ring with several multipliers. Its ring.h has:
 *   cy_RING_multiplier        the type of a table of kernels, which are replaced as a group
 *   CY_RING_MULTIPLIERS(X)    X(name) for each
 *   cy_RING_NAME()            that multiplier's table for the back end in use
 *   cy_RING_choice()          the table that schemes use, defined alone in choice.c with the macro below
 *
 * Each multiplier has files of its own, so a program links only those that are chosen. A test forces one by
 * linking a choice.c that was compiled with -DCY_MULTIPLIER=name. */
#ifndef CY_RING_MULTIPLIERS_H
#define CY_RING_MULTIPLIERS_H

#include "base/backend.h"

#define CY_MULTIPLIER_NAMED(ring, name) cy_##ring##_##name()
#define CY_MULTIPLIER_TABLE(ring, name) CY_MULTIPLIER_NAMED(ring, name)

/* Takes the name of each back end's winner in `make bench-multipliers`. */
#if defined(CY_MULTIPLIER)
#define CY_CHOOSE_MULTIPLIER(ring, portable, avx2, avx512, neon) CY_MULTIPLIER_TABLE(ring, CY_MULTIPLIER)
#elif defined(CY_X86_64)
#define CY_CHOOSE_MULTIPLIER(ring, portable, avx2, avx512, neon)           \
    (cy_backend() == CY_BACKEND_AVX512 ? CY_MULTIPLIER_TABLE(ring, avx512) \
     : cy_backend() == CY_BACKEND_AVX2 ? CY_MULTIPLIER_TABLE(ring, avx2)   \
                                       : CY_MULTIPLIER_TABLE(ring, portable))
#elif defined(CY_AARCH64)
#define CY_CHOOSE_MULTIPLIER(ring, portable, avx2, avx512, neon) \
    (cy_backend() ? CY_MULTIPLIER_TABLE(ring, neon) : CY_MULTIPLIER_TABLE(ring, portable))
#else
#define CY_CHOOSE_MULTIPLIER(ring, portable, avx2, avx512, neon) CY_MULTIPLIER_TABLE(ring, portable)
#endif

#endif
