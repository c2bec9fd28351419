/* Products of polynomials modulo a power of two, by Toom-Cook and Karatsuba, on every back end.
 *
 * `splits` lists how many ways each level cuts its operands, outermost first, and ends in 0. Operands have
 * n = 16 * (the product of the ways) coefficients and products 2n, of which the last is zero. What is left
 * after the last level are leaves of 16 coefficients, multiplied by schoolbook with one leaf in each lane.
 *
 *   ways                2 (Karatsuba)   3   4
 *   products            3               5   7
 *   top bits lost       0               1   3
 *
 * Arithmetic wraps mod 2^16 and the levels' losses add, so the caller masks a product. Operands may be
 * anything. Every call is constant-time, and leaves secrets in its scratch. */
#ifndef CY_ALGO_TOOM_H
#define CY_ALGO_TOOM_H

#include <stddef.h>
#include <stdint.h>

#define CY_TOOM_LEAF 16

typedef struct {
    size_t n, leaves;
    unsigned lost_bits;
    size_t scratch; /* the values that cy_toom_multiply needs */
} cy_toom_shape;

cy_toom_shape cy_toom_shape_of(const uint8_t *splits);

/* `product` may overlap the operands. */
void cy_toom_multiply(int16_t *product, const int16_t *a, const int16_t *b, const uint8_t *splits,
                      int16_t *scratch);

/* The same in steps, for an operand that is reused or a sum that is interpolated once. An operand's form has
 * this many values, in the back end's own order, and a sum has twice as many. */
#define CY_TOOM_FORM(leaves) (((size_t)(leaves) + 31) / 32 * 32 * CY_TOOM_LEAF)

/* `scratch` is as large as the form. */
void cy_toom_prepare(int16_t *form, const int16_t *a, const uint8_t *splits, int16_t *scratch);
/* sum += a b. A sum of all zero bytes is zero. */
void cy_toom_accumulate(int16_t *sum, const int16_t *a, const int16_t *b, const uint8_t *splits);
/* `scratch` is as large as the sum. */
void cy_toom_finish(int16_t *product, const int16_t *sum, const uint8_t *splits, int16_t *scratch);

#endif
