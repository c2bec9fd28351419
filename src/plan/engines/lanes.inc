/* An engine's kernels that treat every lane alike. */

#if defined(__OPTIMIZE__) && LANE_LAYERS > 0
#define SHORT_LOOP CY_PRAGMA(GCC unroll 4)
#else
#define SHORT_LOOP
#endif

/* Shifted by half a lane's range if it is signed, an integer that fits has no bit from `top` up. */
#define TAKE(type, bits, is_signed)                                                               \
    do {                                                                                          \
        const type *restrict from = in;                                                           \
        const unsigned top = LANE_BITS - !(is_signed);                                            \
        uint##bits##_t seen = 0;                                                                  \
        for (size_t i = 0; i < count; i++) {                                                      \
            to[i] = (cy_lane)from[i];                                                             \
            seen |= (uint##bits##_t)((uint##bits##_t)from[i] +                                    \
                                     (uint##bits##_t)((uint64_t)(is_signed) << (LANE_BITS - 1))); \
        }                                                                                         \
        lost = top < (bits) ? (uint64_t)seen >> top % 64 : 0;                                     \
    } while (0)

static unsigned take(void *lanes, const void *in, cyclotome_format format, size_t count)
{
    cy_lane *restrict to = lanes;
#ifdef narrowed
    for (; format >= CYCLOTOME_FORMAT_INT64 && count >= CY_VEC_LANES;
         count -= CY_VEC_LANES, to += CY_VEC_LANES) {
        cy_vec_store(to, narrowed(in));
        in = (const int64_t *)in + CY_VEC_LANES;
    }
#endif
    uint64_t lost;
    /* clang-format off */
    switch (format) {
    case CYCLOTOME_FORMAT_INT8:   TAKE(int8_t, 8, 1);    break;
    case CYCLOTOME_FORMAT_UINT8:  TAKE(uint8_t, 8, 0);   break;
    case CYCLOTOME_FORMAT_INT16:  TAKE(int16_t, 16, 1);  break;
    case CYCLOTOME_FORMAT_UINT16: TAKE(uint16_t, 16, 0); break;
    case CYCLOTOME_FORMAT_INT32:  TAKE(int32_t, 32, 1);  break;
    case CYCLOTOME_FORMAT_UINT32: TAKE(uint32_t, 32, 0); break;
    case CYCLOTOME_FORMAT_INT64:  TAKE(int64_t, 64, 1);  break;
    default:               TAKE(uint64_t, 64, 0); break;
    }
    /* clang-format on */
    return (unsigned)(lost | lost >> 32);
}

#define GIVE(type)                     \
    for (size_t i = 0; i < count; i++) \
    ((type *)out)[i] = (type)((const cy_lane *)lanes)[i]

static void give(void *restrict out, cyclotome_format format, const void *restrict lanes, size_t count)
{
#ifdef widened
    for (; format >= CYCLOTOME_FORMAT_INT64 && count >= 16; count -= 16) {
        CY_UNROLL
        for (size_t i = 0; i < 16; i += 4)
            cy_vec_store((int64_t *)out + i, widened((const cy_lane *)lanes + i));
        out = (int64_t *)out + 16;
        lanes = (const cy_lane *)lanes + 16;
    }
#endif
    if (format <= CYCLOTOME_FORMAT_UINT8)
        GIVE(int8_t);
    else if (format <= CYCLOTOME_FORMAT_UINT16)
        GIVE(int16_t);
    else if (format <= CYCLOTOME_FORMAT_UINT32)
        GIVE(int32_t);
    else
        GIVE(int64_t);
}

CY_INLINE cy_vec beyond(cy_vec least, cy_vec most, cy_vec low, cy_vec high)
{
    return cy_vec_or(cy_vec_sub(least, low), cy_vec_sub(high, most));
}

static unsigned outside(const void *in, size_t count, int64_t lowest, int64_t highest)
{
    const cy_vec low = SPLAT(lowest), high = SPLAT(highest);
    cy_vec seen = SPLAT(0);
#if defined(cy_vec_min) && LANE_LAYERS > 0
    cy_vec least = seen, most = seen;
    SHORT_LOOP
    EACH_VECTOR(i, count) {
        least = cy_vec_min(least, cy_vec_load((const cy_lane *)in + i));
        most = cy_vec_max(most, cy_vec_load((const cy_lane *)in + i));
    }
    seen = beyond(least, most, low, high);
#else
    SHORT_LOOP
    EACH_VECTOR(i, count)
        seen = cy_vec_or(seen, beyond(cy_vec_load((const cy_lane *)in + i),
                                      cy_vec_load((const cy_lane *)in + i), low, high));
#endif
    return cy_vec_signs(seen);
}

/* Gives -q <= result < q. */
CY_INLINE cy_vec tight_product(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    return cy_vec_fold(cy_vec_mulmod(a, w, m), SPLAT_Q(m));
}

static void scale_add(void *out, const void *addend, const void *in, size_t count, cy_scalar factor,
                      const cy_field *q)
{
    const cy_vec_modulus m = cy_vec_modulus_of(modulus_of(q));
    const cy_factor w = factor_of(factor, q);
    EACH_VECTOR(i, count) {
        cy_vec x = tight_product(cy_vec_load((const cy_lane *)in + i), w, m);
        if (addend)
            x = cy_vec_fold(cy_vec_add(x, cy_vec_load((const cy_lane *)addend + i)), SPLAT_Q(m));
        cy_vec_store((cy_lane *)out + i, x);
    }
}

/* Each fold halves the bound, down to [-q, q). */
CY_INLINE void normalize_by(cy_lane *out, const cy_lane *in, size_t count, unsigned folds, cy_range range,
                            uint64_t modulus)
{
    const cy_vec q = SPLAT(modulus), half = SPLAT(modulus / 2), rest = SPLAT(modulus - modulus / 2);
    const cy_vec multiples[3] = {q, cy_vec_add(q, q), cy_vec_add(cy_vec_add(q, q), cy_vec_add(q, q))};
    SHORT_LOOP
    EACH_VECTOR(i, count) {
        cy_vec x = cy_vec_load(in + i);
        CY_UNROLL
        for (unsigned done = 1; done <= folds; done++)
            x = cy_vec_fold(x, multiples[folds - done]);
        if (range != CY_LOOSE)
            x = cy_vec_add_if_negative(x, q);
        if (range == CY_CENTRED)
            x = cy_vec_sub(cy_vec_add_if_negative(cy_vec_sub(x, rest), q), half);
        cy_vec_store(out + i, x);
    }
}

static void normalize(void *out, const void *in, size_t count, uint64_t bound, cy_range range,
                      const cy_field *q)
{
    if (SIGNED && bound / 8 >= q->q) {
        scale_add(out, NULL, in, count, (cy_scalar){1, q->one}, q);
        if (range == CY_LOOSE)
            return;
        in = out;
        bound = 0;
    }
    if (bound < q->q)
        normalize_by(out, in, count, 0, range, q->q);
    else if (bound / 2 < q->q)
        normalize_by(out, in, count, 1, range, q->q);
    else if (bound / 4 < q->q)
        normalize_by(out, in, count, 2, range, q->q);
    else
        normalize_by(out, in, count, 3, range, q->q);
}
