/* The part of arch/vector.h that reads the same at both lane widths. The includer defines cy_lane, cy_vec and
 *   CY_MVE(name)                     an intrinsic at that width
 *   CY_MVE_COMPANION(w, c, q)        round(w R / 2q), which vqrdmulh wants, from a table's companion c */
#define CY_VEC_LANES (sizeof(cy_vec) / sizeof(cy_lane))
#define CY_VEC_MERGE 2

/* Whole words, so that assembly loads both at once. */
typedef struct {
    int32_t value, companion;
} cy_twiddle;

/* A file with a table of 32-bit twiddles defines CY_TWIDDLE_Q as their modulus. */
#define CY_TWIDDLE(w, companion) {w, CY_MVE_COMPANION(w, companion, CY_TWIDDLE_Q)}

/* There are only eight vector registers, so constants stay in scalar ones, which multiplies can take.
 * `lanes` is null unless each lane has its own. */
typedef struct {
    cy_lane value, companion;
    const cy_lane *lanes;
    bool by_lane;
} cy_factor;

typedef struct {
    cy_lane minus_q, inverse, one;
} cy_vec_modulus;

#define cy_vec_load CY_MVE(vld1q)
#define cy_vec_store CY_MVE(vst1q)
#define cy_vec_splat(value) CY_MVE(vdupq_n)((cy_lane)(value))
#define cy_vec_add CY_MVE(vaddq)
#define cy_vec_sub CY_MVE(vsubq)
#define cy_vec_mul_low CY_MVE(vmulq)

CY_INLINE cy_vec_modulus cy_vec_modulus_of(cy_modulus modulus)
{
    return (cy_vec_modulus){(cy_lane)-modulus.q, (cy_lane)modulus.inverse,
                            (cy_lane)CY_MVE_COMPANION(1, modulus.one, modulus.q)};
}

CY_INLINE cy_factor cy_factor_splat(const cy_twiddle *twiddle)
{
    return (cy_factor){.value = (cy_lane)twiddle->value, .companion = (cy_lane)twiddle->companion};
}

CY_INLINE cy_factor cy_factor_load(const cy_lane *table)
{
    return (cy_factor){.lanes = table, .by_lane = true};
}

/* Barrett multiplication in three instructions. Gives |result| <= q/2 + q |a| / R. */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec quotient = w.by_lane ? CY_MVE(vqrdmulhq)(a, cy_vec_load(w.lanes + CY_VEC_LANES))
                                      : CY_MVE(vqrdmulhq_n)(a, w.companion);
    const cy_vec low = w.by_lane ? cy_vec_mul_low(a, cy_vec_load(w.lanes)) : CY_MVE(vmulq_n)(a, w.value);
    return CY_MVE(vmlaq_n)(low, quotient, m.minus_q);
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return CY_MVE(vmlaq_n)(a, CY_MVE(vqrdmulhq_n)(a, m.one), m.minus_q);
}

/* Montgomery reduction of a sum in two halves. Gives |result| <= |sum| / R + q/2. */
CY_INLINE cy_vec cy_mve_montgomery(cy_vec low, cy_vec high, cy_vec_modulus m)
{
    return cy_vec_sub(high, CY_MVE(vmulhq)(CY_MVE(vmulq_n)(low, m.inverse), cy_vec_splat(-m.minus_q)));
}

/* Helium shuffles only on the way to or from memory. Every step interleaves, and three bring the order back.
 */
CY_INLINE void cy_vec_restore(cy_vec *a, cy_vec *b)
{
    int32_t both[8];
    const int32x4x2_t apart = {{(int32x4_t)*a, (int32x4_t)*b}};
    vst2q_s32(both, apart);
    *a = (cy_vec)vld1q_s32(both);
    *b = (cy_vec)vld1q_s32(both + 4);
}

CY_INLINE void cy_vec_unrestore(cy_vec *a, cy_vec *b)
{
    int32_t both[8];
    vst1q_s32(both, (int32x4_t)*a);
    vst1q_s32(both + 4, (int32x4_t)*b);
    const int32x4x2_t apart = vld2q_s32(both);
    *a = (cy_vec)apart.val[0];
    *b = (cy_vec)apart.val[1];
}

#define cy_vec_regroup(a, b, step) cy_vec_restore(a, b)
#define cy_vec_unregroup(a, b, step) cy_vec_unrestore(a, b)
