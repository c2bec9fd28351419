/* The part of arch/vector.h that reads the same at both lane widths. The includer defines cy_lane, cy_vec,
 * its unsigned twin cy_neon_bits, and CY_NEON(name)                    an intrinsic at that width
 *   CY_NEON_UNSIGNED(name)           its unsigned form
 *   CY_NEON_COMPANION(w, c, q)       round(w R / 2q), which sqrdmulh wants, from a table's companion c */
#define CY_VEC_LANES (sizeof(cy_vec) / sizeof(cy_lane))
#define CY_VEC_MERGE 3
#define CY_VEC_BITS(name) cy_##name##_neon
#define CY_VEC_UNROLL CY_PRAGMA(GCC unroll 4)

typedef struct {
    cy_lane value, companion;
} cy_twiddle;

/* A file with a table of 32-bit twiddles defines CY_TWIDDLE_Q as their modulus. */
#define CY_TWIDDLE(w, companion) {w, CY_NEON_COMPANION(w, companion, CY_TWIDDLE_Q)}

typedef struct {
    cy_vec value, companion;
} cy_factor;

typedef struct {
    cy_vec q, inverse, one;
} cy_vec_modulus;

#define cy_vec_load CY_NEON(vld1q)
#define cy_vec_store CY_NEON(vst1q)
#define cy_vec_and CY_NEON(vandq)
#define cy_vec_or CY_NEON(vorrq)
#define cy_vec_min CY_NEON(vminq)
#define cy_vec_max CY_NEON(vmaxq)
#define cy_vec_shift_left(a, bits) ((cy_vec)((cy_neon_bits)(a) << (bits)))
#define cy_vec_shift_right(a, bits) ((a) >> (bits))

/* gcc writes these signed intrinsics as C operators, for which wrapping is undefined. */
#define CY_NEON_WRAPPING(name, a, b) ((cy_vec)CY_NEON_UNSIGNED(name)((cy_neon_bits)(a), (cy_neon_bits)(b)))
#define cy_vec_add(a, b) CY_NEON_WRAPPING(vaddq, a, b)
#define cy_vec_sub(a, b) CY_NEON_WRAPPING(vsubq, a, b)
#define cy_vec_mul_low(a, b) CY_NEON_WRAPPING(vmulq, a, b)

/* a - b * c, in one instruction. */
CY_INLINE cy_vec cy_neon_mul_sub(cy_vec a, cy_vec b, cy_vec c)
{
    return (cy_vec)CY_NEON_UNSIGNED(vmlsq)((cy_neon_bits)a, (cy_neon_bits)b, (cy_neon_bits)c);
}

/* The value is hidden from gcc, which would spell a product by it out in shifts and additions. clang does
 * better for knowing it. */
CY_INLINE cy_vec cy_vec_splat(int32_t value)
{
    cy_vec a = CY_NEON(vdupq_n)((cy_lane)value);
#ifndef __clang__
    __asm__("" : "+w"(a));
#endif
    return a;
}

CY_INLINE cy_vec cy_vec_add_if_negative(cy_vec a, cy_vec m)
{
    return CY_NEON_WRAPPING(vminq, a, cy_vec_add(a, m));
}

CY_INLINE unsigned cy_vec_signs(cy_vec a)
{
    return CY_NEON_UNSIGNED(vmaxvq)((cy_neon_bits)a) >> (8 * sizeof(cy_lane) - 1);
}

CY_INLINE cy_vec_modulus cy_vec_modulus_of(cy_modulus modulus)
{
    return (cy_vec_modulus){cy_vec_splat(modulus.q), cy_vec_splat(modulus.inverse),
                            cy_vec_splat(CY_NEON_COMPANION(1, modulus.one, modulus.q))};
}

CY_INLINE cy_factor cy_factor_splat(const cy_twiddle *twiddle)
{
    return (cy_factor){CY_NEON(vld1q_dup)(&twiddle->value), CY_NEON(vld1q_dup)(&twiddle->companion)};
}

CY_INLINE cy_factor cy_factor_load(const cy_lane *table)
{
    return (cy_factor){cy_vec_load(table), cy_vec_load(table + CY_VEC_LANES)};
}

/* Barrett multiplication in three instructions. Gives |result| <= q/2 + q |a| / R. */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    return cy_neon_mul_sub(cy_vec_mul_low(a, w.value), CY_NEON(vqrdmulhq)(a, w.companion), m.q);
}

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_neon_mul_sub(a, CY_NEON(vqrdmulhq)(a, m.one), m.q);
}

/* Montgomery multiplication by doubling: a b / R, given b / q mod R. The high products are both doubled, and
 * the subtraction halves them. Needs a or b above -R/2. Gives |result| <= |a b| / R + q/2. */
CY_INLINE cy_vec cy_neon_montgomery_doubling(cy_vec a, cy_vec b, cy_vec b_over_q, cy_vec_modulus m)
{
    return CY_NEON(vhsubq)(CY_NEON(vqdmulhq)(a, b), CY_NEON(vqdmulhq)(cy_vec_mul_low(a, b_over_q), m.q));
}

#ifdef __ARM_FEATURE_QRDMX /* Armv8.1 */
/* Montgomery multiplication by rounding: 2 a b / R, given -b / q mod R. The two rounding errors cancel unless
 * both are ties, so it needs b odd and |a| < R/4, with q < R/4. Gives |result| <= 2 |a b| / R + q. */
CY_INLINE cy_vec cy_neon_montgomery_rounding(cy_vec a, cy_vec b, cy_vec minus_b_over_q, cy_vec_modulus m)
{
    return CY_NEON(vqrdmlahq)(CY_NEON(vqrdmulhq)(a, b), cy_vec_mul_low(a, minus_b_over_q), m.q);
}
#endif

/* Step 0 pairs 64-bit halves and step 1 single elements. Each undoes itself. */
CY_INLINE void cy_vec_regroup(cy_vec *a, cy_vec *b, unsigned step)
{
    const cy_vec x = *a, y = *b;
    *a = step == 0 ? (cy_vec)vzip1q_u64((uint64x2_t)x, (uint64x2_t)y)
                   : (cy_vec)vtrn1q_u32((uint32x4_t)x, (uint32x4_t)y);
    *b = step == 0 ? (cy_vec)vzip2q_u64((uint64x2_t)x, (uint64x2_t)y)
                   : (cy_vec)vtrn2q_u32((uint32x4_t)x, (uint32x4_t)y);
}

#define cy_vec_unregroup cy_vec_regroup

CY_INLINE void cy_vec_restore(cy_vec *a, cy_vec *b)
{
    const uint32x4x2_t both = vzipq_u32((uint32x4_t)*a, (uint32x4_t)*b);
    *a = (cy_vec)both.val[0];
    *b = (cy_vec)both.val[1];
}

CY_INLINE void cy_vec_unrestore(cy_vec *a, cy_vec *b)
{
    const uint32x4x2_t both = vuzpq_u32((uint32x4_t)*a, (uint32x4_t)*b);
    *a = (cy_vec)both.val[0];
    *b = (cy_vec)both.val[1];
}

/* A transform of algo/ntt_neon.h, and its last argument. */
typedef void cy_neon_transform(cy_lane *out, const cy_lane *in, const cy_twiddle *twiddles,
                               const cy_lane *lane_twiddles, uint64_t modulus);

CY_INLINE uint64_t cy_neon_modulus(cy_modulus modulus)
{
    return (uint64_t)CY_NEON_COMPANION(1, modulus.one, modulus.q) << 8 * sizeof(cy_lane) |
           (uint64_t)modulus.q;
}
