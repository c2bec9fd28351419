/* The ring's kernels on AVR, where no product is faster for public data. Included by ring.h. */
#ifndef CY_RING_R8380417_AVR_KERNELS_H
#define CY_RING_R8380417_AVR_KERNELS_H

#include "algo/bits.h"

CY_R8380417_KERNELS(CY_R8380417_DECLARE, avr)
cy_r8380417_accumulate cy_r8380417_accumulate_avr;

/* `finish` without its last correction: gives 0 <= f < 2.5 q. */
cy_r8380417_finish cy_r8380417_inverse_avr;

static const cy_r8380417_kernels cy_r8380417_direct = {.accumulate = cy_r8380417_accumulate_avr,
                                                       .transform_vartime = cy_r8380417_transform_avr,
                                                       .dot_vartime = cy_r8380417_dot_avr,
                                                       .accumulate_vartime = cy_r8380417_accumulate_avr,
                                                       .finish_vartime = cy_r8380417_finish_avr,
                                                       .pack = cy_pack32_avr,
                                                       .unpack = cy_unpack32_avr,
                                                       .pack_fields = cy_pack16_avr,
                                                       .unpack_fields = cy_unpack16_avr,
                                                       CY_R8380417_KERNELS(CY_R8380417_ENTRY, avr)};
#define CY_R8380417 cy_r8380417_direct

#endif
