/* The tables of the Vandermonde multiplier for one ring. */
#ifndef CY_RING_RPRIME_VANDERMONDE_POINTS_H
#define CY_RING_RPRIME_VANDERMONDE_POINTS_H

#include "algo/cosets.h"
#include "ring/rprime/ring.h"

struct cy_rprime_points {
    cy_cosets cosets;
    const int16_t *evaluate, *interpolate; /* matrices for algo/matrix.inc */
};

#endif
