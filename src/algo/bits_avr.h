/* The packers of bits.h, in AVR assembly. */
#ifndef CY_ALGO_BITS_AVR_H
#define CY_ALGO_BITS_AVR_H

#include <stdint.h>

void cy_pack16_avr(uint8_t *out, const int16_t *values, unsigned bits);
void cy_pack32_avr(uint8_t *out, const int32_t *values, unsigned bits);
void cy_unpack16_avr(int16_t *values, const uint8_t *in, unsigned bits);
void cy_unpack32_avr(int32_t *values, const uint8_t *in, unsigned bits);

#endif
