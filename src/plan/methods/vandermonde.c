/* NTRU Prime's Vandermonde multiplier, for any small prime that is 1 mod 6 and any modulus: evaluation in
 * y = x^192 at sixth powers, Good-Thomas at length 6, and Toeplitz products. Only its tables are made here.
 */
#include "plan/methods/short.h"
#include "ring/rprime/vandermonde/points.h"

#ifdef CY_LARGE_OBJECTS
#define ROW 192
#define MOST_POINTS 14
#define PITCH(terms) (((terms) + 3) / 4 * 4)

typedef struct cy_vandermonde {
    cy_rprime ring;
    struct cy_rprime_points points;
    _Alignas(8) cy_constant roots[6 * MOST_POINTS], twists[6 * MOST_POINTS], untwists[6 * MOST_POINTS];
    _Alignas(8) int16_t evaluate[MOST_POINTS * PITCH(MOST_POINTS)],
        interpolate[MOST_POINTS * PITCH(MOST_POINTS)];
} tables;

static size_t points_of(const cy_product *product)
{
    return product->n <= ROW ? 2 : (2 * product->n + ROW - 1) / ROW;
}

static int16_t centred(const cy_field *q, uint64_t value)
{
    return (int16_t)(2 * value < q->q ? value : value - q->q);
}

static cy_constant constant_of(const cy_field *q, uint64_t value)
{
    const int16_t w = centred(q, value);
    const int16_t companion = (int16_t)((int64_t)(cy_scalar_of(q, value).ratio + (UINT64_C(1) << 48)) >> 49);
    return (cy_constant){{w, w}, {companion, companion}};
}

/* Column i of the inverse of Vandermonde's matrix is the polynomial that is 1 at point i and 0 at the rest.
 */
static void tabulate_interpolation(int16_t *matrix, const cy_field *q, const uint64_t *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t basis[MOST_POINTS + 1] = {0, 65536 % q->q}; /* from entry 1, and times R */
        for (size_t j = 0; j < count; j++) {
            const uint64_t scale = cy_field_invert(q, cy_field_sub(q, points[i], points[j]));
            for (size_t k = count; j != i && k > 0; k--)
                basis[k] = cy_field_mul(
                    q, cy_field_sub(q, basis[k - 1], cy_field_mul(q, basis[k], points[j])), scale);
        }
        for (size_t k = 0; k < count; k++)
            matrix[k * PITCH(count) + i] = centred(q, basis[k + 1]);
    }
}

static void build(cy_product *product, cy_arena *arena)
{
    tables *made = cy_arena_take(arena, sizeof *made);
    product->by.vandermonde = made;
    if (!made)
        return;
    memset(made, 0, sizeof *made);
    const cy_field *q = &product->q;
    const size_t count = points_of(product), terms = (count + 1) / 2;
    const uint64_t w = cy_field_root(q, 3), radix = 65536 % q->q;
    uint64_t points[MOST_POINTS];
    /* Each coset of the sixth roots of unity is named by its least member. */
    for (uint64_t g = 1, found = 0; found < count; g++) {
        uint64_t coset[6];
        bool least = true;
        for (size_t j = 0; j < 6; j++) {
            coset[j] = j < 3 ? cy_field_mul(q, g, cy_field_power(q, w, j)) : q->q - coset[j - 3];
            least &= coset[j] >= g;
        }
        for (size_t j = 0; j < 6; j++) {
            const uint64_t twist = cy_field_power(q, g, j),
                           undone = cy_field_invert(q, cy_field_mul(q, 6, twist));
            made->roots[6 * found + j] = constant_of(q, coset[j]);
            made->twists[6 * found + j] = constant_of(q, twist);
            made->untwists[6 * found + j] = constant_of(q, cy_field_mul(q, radix, undone));
        }
        points[found] = cy_field_power(q, g, 6);
        for (size_t k = 0; k < terms; k++)
            made->evaluate[found * PITCH(terms) + k] =
                centred(q, cy_field_mul(q, radix, cy_field_power(q, g, 6 * k)));
        found += least;
    }
    tabulate_interpolation(made->interpolate, q, points, count);
    made->points =
        (struct cy_rprime_points){{count, made->roots, made->twists, made->untwists, constant_of(q, w)},
                                  made->evaluate,
                                  made->interpolate};
    const cy_modulus modulus = {(int32_t)q->q, (int16_t)q->inverse, constant_of(q, 1).companion[0]};
    made->ring = (cy_rprime){(unsigned)count * ROW / 2, (unsigned)count * ROW, modulus, &made->points};
}

static void prepare(const cy_product *product, void *out, const void *words, bool right, void *temp)
{
    const cy_rprime *ring = &product->by.vandermonde->ring;
    (void)right;
    cy_rprime_vandermonde()->prepare(ring, out, cy_to_shorts(product, temp, words, ring->p));
}

static void accumulate(const cy_product *product, void *sum, const void *left, const void *right,
                       size_t index, void *temp)
{
    (void)index, (void)temp;
    cy_rprime_vandermonde()->multiply(&product->by.vandermonde->ring, sum, left, right);
}

static void finish(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, size_t end,
                   void *temp)
{
    (void)terms, (void)begin, (void)temp;
    cy_rprime_vandermonde()->finish(&product->by.vandermonde->ring, NULL, sum);
    /* The last matrix adds up to 14 products within q^2 / 2, over R, to q/2. */
    cy_from_shorts(product, words, sum, end, 2 * product->q.q - 1);
}

/* The most that a lane holds, by the contracts of algo/matrix.inc, cosets.inc and toeplitz.inc in turn. */
static uint64_t widest_lane(uint64_t q, size_t points)
{
    const uint64_t half = q / 2 + 1, rounded = (32768 + q / 2) / q * q;
    const uint64_t error = rounded > 32768 ? rounded - 32768 : 32768 - rounded; /* of a reduction, in 2^-15 */
    const uint64_t value = (points + 1) / 2 * half * half / 65536 + half + 1;
    const uint64_t split = value + 5 * (half + q * value / 65536 + 1);
    const uint64_t reduced = half + split * error / 32768 + 1, window = half + q * split / 65536 + 1;
    const uint64_t sum = 32 * reduced * window / 65536 + half + 1;
    const uint64_t joined = 6 * (half + sum * error / 32768 + 1), most = split > sum ? split : sum;
    return most > joined ? most : joined;
}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    const size_t points = points_of(product);
    cy_story_step(story, depth, "Vandermonde");
    CY_SAY(story, "evaluates x^# at # sixth powers; lanes reach # of 32767", ROW, points,
           widest_lane(product->q.q, points));
    cy_story_step(story, depth + 1, "Good-Thomas");
    CY_SAY(story, "splits each of the # by 2 and by 3", points);
    cy_story_step(story, depth + 1, "Toeplitz");
    CY_SAY(story, "# products mod x^# - w", 6 * points, ROW / 6);
}

void cy_propose_vandermonde(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_method method = {build, prepare, accumulate, finish, explain};
    const uint64_t q = problem->q.q, points = points_of(blank);
    if (!problem->prime || q % 6 != 1 || q > 8192 || points > MOST_POINTS || q / 6 < points ||
        widest_lane(q, (size_t)points) > INT16_MAX)
        return;
    cy_product product = *blank;
    cy_append(product.name, sizeof product.name, "vandermonde", NULL);
    product.method = &method;
    product.words = cy_engine_for_words(q, 2);
    product.range = CY_CENTRED;
    product.left_size = product.right_size = product.sum_size = (size_t)points * ROW * sizeof(int16_t);
    product.temp_size = product.sum_size / 2;
    const uint64_t pass = cy_scaling_cost(product.words, (size_t)points * ROW);
    product.prepare_cost = pass * (16 + points) / 8;
    product.finish_cost = pass * (40 + points) / 4;
    cy_offer(search, &product);
}
#endif
