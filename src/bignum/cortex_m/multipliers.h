/* The FIOS multipliers of Cortex-M, and the table scan that they share with its NTT multipliers. */
#ifndef CY_BIGNUM_CORTEX_M_MULTIPLIERS_H
#define CY_BIGNUM_CORTEX_M_MULTIPLIERS_H

#include "bignum/multiplier.h"

/* On the M3: 16-bit limbs, and long multiplies for public values. Elsewhere: umaal. */
extern const cy_multiplier cy_multiplier_fios16, cy_multiplier_fios_vartime, cy_multiplier_fios_umaal;

/* cy_limbs_select, for a `len` that is a multiple of 4. */
void cy_limbs_select_cortex_m(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index);

#endif
