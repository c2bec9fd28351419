/* The tables of algo/cosets.inc. Each has six entries for each ring mod z^6 - g^6. */
#ifndef CY_ALGO_COSETS_H
#define CY_ALGO_COSETS_H

#include "arch/vector.h"

typedef struct {
    size_t rings;
    const cy_constant *roots;    /* of its factors: g times 1, w, w^2, -1, -w and -w^2 */
    const cy_constant *twists;   /* g^j */
    const cy_constant *untwists; /* c / g^j, for any scale c */
    cy_constant cube_root;       /* w */
} cy_cosets;

#endif
