/* The ring's kernels on AVR. Included by ring.h. */
#ifndef CY_RING_R3329_AVR_KERNELS_H
#define CY_RING_R3329_AVR_KERNELS_H

CY_R3329_KERNELS(CY_R3329_DECLARE, avr)

static const cy_r3329_kernels cy_r3329_direct = {CY_R3329_KERNELS(CY_R3329_ENTRY, avr)};
#define CY_R3329 cy_r3329_direct

#endif
