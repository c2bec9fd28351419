/* An engine is the templates of src/algo at one lane width of one instruction set, with every modulus, length
 * and table as data. Lanes are signed; a modulus is at most R/4. Counts are multiples of the vector's lanes,
 * but for conversions, and an output may be an input. */
#ifndef CY_PLAN_ENGINE_H
#define CY_PLAN_ENGINE_H

#include <cyclotome/plan.h>

#include "plan/field.h"

#define CY_MAX_LAYERS 20
#define CY_RADER_LANES 100 /* of the matrices of algo/rader.inc */

/* In place of the bits of R, for an engine whose 32-bit lanes are unsigned, and so hold a modulus of one bit
 * more. It only converts, normalizes and transforms, and takes no negative lane but to make it canonical. */
#define CY_UNSIGNED_LANES 33

/* Rounds a count of lanes up to whole vectors of every engine. */
CY_INLINE size_t cy_padded(size_t lanes)
{
    return (lanes + 31) & ~(size_t)31;
}

/* Representatives mod q. */
typedef enum {
    CY_LOOSE,     /* from -q to q */
    CY_CANONICAL, /* from 0 to q - 1 */
    CY_CENTRED    /* within q/2 */
} cy_range;

/* Where one direction of a transform keeps its lanes from overflowing: see algo/ntt.inc. */
typedef struct {
    int64_t folds[CY_MAX_LAYERS];
    unsigned tight_layers;
} cy_schedule;

/* The factors x - base step^r(i) of a ring, where r reverses the bits of i. */
typedef struct {
    uint64_t base, step;
} cy_roots;

typedef void cy_engine_dot(void *out, const void *left, const void *right, unsigned terms, size_t count,
                           const cy_field *q);

/* The factors of an odd radix's butterfly. */
typedef struct {
    unsigned radix;
    bool negacyclic, inverse;
    cy_scalar factors[5];
} cy_odd_layer;

typedef struct {
    const char *name;
    unsigned lane_size, lanes;
    unsigned radix_bits;  /* of R */
    unsigned leaf;        /* lanes in an element of a transform: 16-bit lanes stop at x^2 - w */
    unsigned lane_layers; /* of a transform, within a vector */
    unsigned twiddle_size;
    /* |mulmod(a)| <= q mulmod_halves / 2 + q |a| / 2^mulmod_slope; a slope of 0 means no such term. */
    unsigned mulmod_halves, mulmod_slope;
    /* For the cost model, in sixteenths of a cycle for a vector. */
    unsigned add_cost, fold_cost, mulmod_cost, dot_cost;

    /* From integers to lanes, and back; nothing overlaps. An integer that does not fit either makes the
     * result not zero, or becomes a lane beyond R/4, or negative though its format is unsigned. */
    unsigned (*take)(void *lanes, const void *in, cyclotome_format format, size_t count);
    void (*give)(void *out, cyclotome_format format, const void *lanes, size_t count);
    /* Zero if every lane is from `low` to `high`, which lie either side of 0. */
    unsigned (*outside)(const void *in, size_t count, int64_t low, int64_t high);
    /* Takes lanes within `bound`. */
    void (*normalize)(void *out, const void *in, size_t count, uint64_t bound, cy_range range,
                      const cy_field *q);
    /* out = addend + in factor. `addend` is null or within [-q, q), and so is the result. */
    void (*scale_add)(void *out, const void *addend, const void *in, size_t count, cy_scalar factor,
                      const cy_field *q);

    /* Tables for `count` lanes: the twiddles, given the inverse's scale or 0; and w for each final factor. */
    void (*tabulate)(void *table, size_t count, cy_roots roots, uint64_t scale, const cy_field *q);
    void (*tabulate_leaves)(void *table, size_t count, cy_roots roots, const cy_field *q);
    /* A power of two of lanes, in at least four vectors, or two if they have one lane. */
    void (*transform)(void *out, const void *in, size_t count, const void *table, const cy_schedule *schedule,
                      const cy_field *q, bool inverse);
    /* Splits x^(radix count) - 1 or + 1 into blocks of `count` lanes, or joins them. Lanes stay within q. */
    void (*odd_layer)(void *out, const void *in, size_t count, const cy_odd_layer *layer, const cy_field *q);
    /* 16-bit lanes: the layer within each pair, given its twiddles as leaves. Forward it gives 2q. */
    void (*pair_layer)(void *out, const void *in, size_t count, const void *leaves, bool inverse,
                       const cy_field *q);

    /* In place, in portable C and in 32-bit lanes of up to eight; src/algo has the bounds. The first takes 17
     * rows of `count` lanes. The second has room in `spare` for four cells. The third works on `rings` of
     * four quarters each, which start `stride` apart. */
    void (*rader_layer)(void *data, size_t count, const void *matrices, const cy_field *q);
    void (*shift_layer)(void *data, size_t width, size_t cells, unsigned span_bits, bool inverse, void *spare,
                        const cy_field *q);
    void (*bruun_layer)(void *data, size_t quarter, size_t rings, size_t stride, const cy_scalar factors[4],
                        bool inverse, const cy_field *q);

    /* A right operand is 2 planes - 1 slots of leaf * count lanes. Given a transform at the end of each of
     * the first `planes`, this fills the others with those times the variable, and readies all for `dot`. */
    void (*expand)(void *right, size_t planes, size_t count, const void *leaves, const cy_field *q);
    /* The sum of `terms` products of adjacent planes and slots, divided by R. */
    cy_engine_dot *dot;
} cy_engine;

/* Whether it has this R, and its transforms can be of `count` lanes. */
CY_INLINE bool cy_engine_serves(const cy_engine *engine, unsigned radix_bits, size_t count)
{
    return engine->radix_bits == radix_bits && count >= (engine->lanes == 1 ? 2 : 4 * (size_t)engine->lanes);
}

/* The back end's widest engine that serves; or null. */
const cy_engine *cy_engine_for(unsigned radix_bits, size_t count);

/* The one for plain arithmetic mod q, with lanes of at least `lane_size` bytes. */
CY_INLINE const cy_engine *cy_engine_for_words(uint64_t q, unsigned lane_size)
{
    for (unsigned bits = 8 * lane_size; bits < 64; bits *= 2)
        if (q <= UINT64_C(1) << (bits - 2) && cy_engine_for(bits, SIZE_MAX))
            return cy_engine_for(bits, SIZE_MAX);
    return cy_engine_for(64, SIZE_MAX);
}

extern const cy_engine cy_engine_portable32, cy_engine_portable64;
extern const cy_engine cy_engine_avx2_16, cy_engine_avx2_32, cy_engine_avx2_64, cy_engine_avx2_unsigned;
extern const cy_engine cy_engine_avx512_16, cy_engine_avx512_32, cy_engine_avx512_64, cy_engine_ifma,
    cy_engine_avx512_unsigned;
extern const cy_engine cy_engine_neon16, cy_engine_neon32;
/* Vectors without IFMA have nothing faster than this. */
cy_engine_dot cy_engine_dot_portable64;

#endif
