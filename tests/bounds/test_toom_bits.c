/* Runs the shipped formulas of Toom-Cook on symbols. A lane stands for a sum of terms a[i] b[j] with known
 * factors, of which only some low bits are right; so what comes out holds for every operand. */
#include "base/config.h"
#include "algo/toom.h"
#include "check.h"

enum { WAYS = 4, TERMS = WAYS * WAYS, BITS = 16 };

typedef struct {
    unsigned factors[TERMS];
    int right_bits; /* negative after a division that was not exact */
} cy_vec;

static cy_vec combined(cy_vec a, unsigned scale, cy_vec b)
{
    for (size_t i = 0; i < TERMS; i++)
        a.factors[i] += scale * b.factors[i];
    a.right_bits = a.right_bits < b.right_bits ? a.right_bits : b.right_bits;
    return a;
}

static cy_vec scaled(cy_vec a, unsigned scale)
{
    a = combined(a, scale - 1, a);
    for (; scale % 2 == 0 && a.right_bits < BITS; scale /= 2)
        a.right_bits++;
    return a;
}

static cy_vec cy_vec_shift_right(cy_vec a, int bits)
{
    a.right_bits -= bits;
    for (size_t i = 0; i < TERMS; i++) {
        if (a.factors[i] % (1U << bits) != 0)
            a.right_bits = -1000;
        a.factors[i] >>= bits;
    }
    return a;
}

#define cy_vec_add(a, b) combined(a, 1, b)
#define cy_vec_sub(a, b) combined(a, -1U, b)
#define cy_vec_shift_left(a, bits) scaled(a, 1U << (bits))
#define cy_vec_splat(value) ((cy_vec){{(unsigned)(value)}, BITS})
#define cy_vec_mul_low(a, constant) scaled(a, (constant).factors[0])
#include "algo/toom/splits.inc"

/* How many bits of the pieces of a product are right, if `given` bits of the products at the points are. */
static int right_bits_after(unsigned ways, int given)
{
    cy_vec pieces[WAYS] = {0}, values[CY_TOOM_MOST_POINTS], products[CY_TOOM_MOST_POINTS] = {0};
    cy_vec result[CY_TOOM_MOST_POINTS];
    for (unsigned i = 0; i < ways; i++) {
        pieces[i].factors[i] = 1;
        pieces[i].right_bits = BITS;
    }
    cy_toom_evaluate_column(values, pieces, ways);
    for (unsigned point = 0; point < 2 * ways - 1; point++) {
        for (size_t i = 0; i < TERMS; i++)
            products[point].factors[i] = values[point].factors[i / WAYS] * values[point].factors[i % WAYS];
        products[point].right_bits = values[point].right_bits == BITS ? given : 0;
    }
    cy_toom_interpolate_column(result, products, ways, cy_toom_splat_constants());

    int right = BITS;
    for (unsigned k = 0; k < 2 * ways - 1; k++) {
        right = result[k].right_bits < right ? result[k].right_bits : right;
        for (unsigned i = 0; i < TERMS; i++) {
            const bool belongs = i / WAYS < ways && i % WAYS < ways && i / WAYS + i % WAYS == k;
            while (right > 0 && (result[k].factors[i] - belongs) % (1U << right) != 0)
                right--;
        }
    }
    return right;
}

TEST(each_split_gives_the_product_and_loses_the_stated_bits_whatever_was_lost_before)
{
    for (unsigned ways = 2; ways <= WAYS; ways++) {
        const int lost = (int)cy_toom_shape_of((const uint8_t[]){(uint8_t)ways, 0}).lost_bits;
        for (int given = lost + 1; given <= BITS; given++)
            CHECK(right_bits_after(ways, given) == given - lost);
    }
}
