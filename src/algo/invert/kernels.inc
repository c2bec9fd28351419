/* algo/invert.h over a 16-bit vector header and a vector of 64-bit words. The includer defines INVERT, the
 * function's name, and:
 *
 *   cy_words                       on which ^, &, |, ~ and + work
 *   words_splat(word)
 *   words_select(mask, a, b)       a where the mask, whose words are 0 or -1, is set; else b
 *   words_signs(a)                 the top bit of each word, as a mask
 *   words_first(a)                 the first word, in all of them
 *   words_advance(a)               moves each word down one, and the first to the end, doubled
 *   words_settle(a)                optional: as cy_vec_settle
 *   EACH_LENGTH(X)                 optional: lengths in vectors, rising to the most, to be held in registers
 *
 * A polynomial is a plane of bits for "not zero" and, mod 3, another for "negative". Successive coefficients
 * run through a plane's k vectors, then through the words, then through the bits from the top. So dividing by
 * x moves k - 1 vectors whole and shuffles only one.
 *
 * A step takes (f, g) to (f or g, (g - f0 g0 f) / x). It does the same to (v, r), after multiplying v by x;
 * those two are stored backwards, which makes that the same move and leaves the inverse the right way round.
 */
#define WORDS (sizeof(cy_words) / 8)
#define MAX_WORDS ((CY_INVERT_MAX_DEGREE + 1) / 64)
#define MAX_VECTORS (MAX_WORDS / WORDS)

#ifndef words_settle
#define words_settle(a) (a)
#endif

#ifdef EACH_LENGTH
#define UNROLL_LENGTH CY_UNROLL
#else
#define UNROLL_LENGTH
#endif

typedef struct {
    cy_words nonzero, negative;
} trits;

typedef struct {
    trits f[MAX_VECTORS], g[MAX_VECTORS], v[MAX_VECTORS], r[MAX_VECTORS];
} rows;

typedef struct {
    rows rows;
    int16_t plain[64 * MAX_WORDS + CY_VEC_LANES];
    int16_t quarters[2][4][MAX_WORDS + CY_VEC_LANES]; /* of the words of both planes, the top first */
} inversion;

/* What a step does, as masks. */
typedef struct {
    cy_words cancel, subtract, swap;
} decision;

/* Gives g, plus or minus f if `cancel`; and replaces f by g if `swap`. */
CY_INLINE trits step(trits *f, trits g, decision d, bool ternary)
{
    const cy_words term = words_settle(f->nonzero & d.cancel);
    f->nonzero = words_settle(words_select(d.swap, g.nonzero, f->nonzero));
    if (!ternary)
        return (trits){words_settle(g.nonzero ^ term), g.negative};
    /* A term changes g's sign by doubling a coefficient, or by landing on a zero of the other sign. */
    const cy_words flip = term & (words_settle(g.nonzero ^ g.negative ^ f->negative) ^ d.subtract);
    f->negative = words_settle(words_select(d.swap, g.negative, f->negative));
    return (trits){words_settle((g.nonzero ^ term) | flip), words_settle(g.negative ^ flip)};
}

CY_INLINE trits advance(trits a, bool ternary)
{
    return (trits){words_advance(a.nonzero), ternary ? words_advance(a.negative) : a.negative};
}

CY_INLINE uint64_t first_word(cy_words a)
{
    uint64_t word;
    memcpy(&word, &a, sizeof word);
    return word;
}

/* Gives minus delta. */
CY_INLINE uint64_t take_steps(rows *s, size_t steps, size_t k, bool ternary)
{
    cy_words minus_delta = ~words_splat(0), f_positive = minus_delta;
    for (; steps > 0; steps--) {
        decision d;
        /* Settled, or clang would work these out in scalar registers, a long way from the vectors. */
        d.cancel = words_settle(words_signs(words_settle(words_first(s->g[0].nonzero))));
        d.subtract =
            f_positive ^ (ternary ? words_signs(words_settle(words_first(s->g[0].negative))) : f_positive);
        d.swap = words_settle(d.cancel & words_signs(minus_delta));
        f_positive ^= d.swap & ~d.subtract;
        minus_delta = (minus_delta ^ d.swap) + ~d.swap;

        const trits g0 = advance(step(&s->f[0], s->g[0], d, ternary), ternary);
        UNROLL_LENGTH
        for (size_t i = 1; i < k; i++)
            s->g[i - 1] = step(&s->f[i], s->g[i], d, ternary);
        s->g[k - 1] = g0;

        const trits v0 = advance(s->v[0], ternary);
        UNROLL_LENGTH
        for (size_t i = 0; i < k; i++) {
            s->v[i] = i + 1 < k ? s->v[i + 1] : v0;
            s->r[i] = step(&s->v[i], s->r[i], d, ternary);
        }
    }
    return first_word(minus_delta);
}

#ifdef EACH_LENGTH
/* Mod 2, the plane of signs must not take up a register. */
CY_INLINE void copy(trits *out, const trits *in, size_t k, bool ternary)
{
    CY_UNROLL
    for (size_t i = 0; i < k; i++) {
        out[i].nonzero = in[i].nonzero;
        if (ternary)
            out[i].negative = in[i].negative;
    }
}

CY_INLINE uint64_t steps_in_registers(rows *s, size_t steps, size_t k, bool ternary)
{
    rows held = {0};
    copy(held.f, s->f, k, ternary), copy(held.g, s->g, k, ternary);
    copy(held.v, s->v, k, ternary), copy(held.r, s->r, k, ternary);
    const uint64_t minus_delta = take_steps(&held, steps, k, ternary);
    copy(s->v, held.v, k, ternary), copy(s->f, held.f, 1, ternary);
    return minus_delta;
}
#endif

static CY_NOINLINE uint64_t divide(rows *s, size_t steps, size_t k, bool ternary)
{
#ifdef EACH_LENGTH
    CY_ALIGN_SPILLS();
#define IF_LENGTH(length)                                           \
    if (k == (length))                                              \
        return ternary ? steps_in_registers(s, steps, length, true) \
                       : steps_in_registers(s, steps, length, false);
    EACH_LENGTH(IF_LENGTH)
    return 0;
#else
    return ternary ? take_steps(s, steps, k, true) : take_steps(s, steps, k, false);
#endif
}

static size_t vectors_for(size_t degree)
{
    const size_t least = degree / (64 * WORDS) + 1;
#ifdef EACH_LENGTH
#define ROUND_UP(length)   \
    if (least <= (length)) \
        return length;
    EACH_LENGTH(ROUND_UP)
#endif
    return least;
}

CY_INLINE uint8_t *word_of(trits *vector, size_t plane, size_t word)
{
    return (uint8_t *)(plane ? &vector->negative : &vector->nonzero) + 8 * word;
}

/* From s->plain to planes. */
static void slice(inversion *s, trits *out, size_t k)
{
    const size_t words = k * WORDS;
    const cy_vec one = cy_vec_splat(1);
    for (size_t quarter = 0; quarter < 4; quarter++)
        for (size_t i = 0; i < words; i += CY_VEC_LANES) {
            cy_vec nonzero = cy_vec_splat(0), negative = nonzero;
            for (size_t bit = 16 * quarter; bit < 16 * quarter + 16; bit++) {
                const cy_vec a = cy_vec_load(s->plain + bit * words + i);
                nonzero = cy_vec_add(cy_vec_add(nonzero, nonzero), cy_vec_and(a, one));
                negative = cy_vec_sub(cy_vec_add(negative, negative), cy_vec_shift_right(a, 15));
            }
            cy_vec_store(s->quarters[0][quarter] + i, nonzero);
            cy_vec_store(s->quarters[1][quarter] + i, negative);
        }
    for (size_t plane = 0; plane < 2; plane++)
        for (size_t j = 0; j < WORDS; j++)
            for (size_t i = 0; i < k; i++) {
                uint64_t word = 0;
                for (size_t quarter = 0; quarter < 4; quarter++)
                    word = word << 16 | (uint16_t)s->quarters[plane][quarter][j * k + i];
                memcpy(word_of(out + i, plane, j), &word, sizeof word);
            }
}

/* The reverse, negating if `negate` is -1. Each row of bits overruns into the next, so they go in order. */
static void unslice(inversion *s, trits *in, size_t k, uint64_t negate)
{
    const size_t words = k * WORDS;
    const cy_vec one = cy_vec_splat(1);
    for (size_t plane = 0; plane < 2; plane++)
        for (size_t j = 0; j < WORDS; j++)
            for (size_t i = 0; i < k; i++) {
                uint64_t word;
                memcpy(&word, word_of(in + i, plane, j), sizeof word);
                word ^= plane ? negate : 0;
                for (size_t quarter = 4; quarter-- > 0; word >>= 16)
                    s->quarters[plane][quarter][j * k + i] = (int16_t)word;
            }
    for (size_t bit = 0; bit < 64; bit++)
        for (size_t i = 0; i < words; i += CY_VEC_LANES) {
            const cy_vec shift = cy_vec_splat((int32_t)1 << bit % 16);
            const cy_vec nonzero = cy_vec_mul_low(cy_vec_load(s->quarters[0][bit / 16] + i), shift);
            const cy_vec negative = cy_vec_mul_low(cy_vec_load(s->quarters[1][bit / 16] + i), shift);
            const cy_vec sign = cy_vec_or(cy_vec_shift_right(negative, 15), one);
            cy_vec_store(s->plain + bit * words + i, cy_vec_and(cy_vec_shift_right(nonzero, 15), sign));
        }
}

static void reverse(int16_t *restrict out, const int16_t *restrict in, size_t count, bool ternary)
{
    const int16_t kept = ternary ? -1 : 1;
    for (size_t i = 0; i < count; i++)
        out[i] = (int16_t)(in[count - 1 - i] & kept);
}

/* Not inlined, so that what it spills lies below `s`, where its caller wipes. */
static CY_NOINLINE unsigned invert_in(inversion *s, int16_t *out, const int16_t *a, const int16_t *modulus,
                                      size_t degree, bool ternary)
{
    const size_t k = vectors_for(degree);
    memset(s, 0, cy_unbounded(sizeof *s));
    s->plain[degree - 1] = 1;
    slice(s, s->rows.r, k);
    reverse(s->plain, a, degree, ternary);
    slice(s, s->rows.g, k);
    s->plain[0] = 1;
    reverse(s->plain + 1, modulus, degree, ternary);
    slice(s, s->rows.f, k);

    const unsigned delta = (unsigned)divide(&s->rows, 2 * degree - 1, k, ternary);
    unslice(s, s->rows.v, k, first_word(words_signs(s->rows.f[0].negative)));
    memcpy(out, s->plain, degree * sizeof *out);
    return delta;
}

unsigned INVERT(int16_t *out, const int16_t *a, const int16_t *modulus, size_t degree, unsigned prime)
{
    inversion s;
    const unsigned delta = invert_in(&s, out, a, modulus, degree, prime == 3);
    cyclotome_wipe(&s, sizeof s);
    cy_guard_wipe_spills();
    return delta;
}
