/* arch/vector.h in 64-bit lanes, over arch/avx2/vector.h or arch/avx512/vector.h. With CY_VEC_IFMA it uses
 * the 52-bit multiplier, and R is 2^52. Without, it has no long products: the scalar unit's are as fast. */
#ifndef CY_ARCH_X86_V64_H
#define CY_ARCH_X86_V64_H

#define cy_modulus cy_modulus64
#define CY_VEC_LANES (sizeof(cy_vec) / sizeof(cy_lane))
#define CY_TWIDDLE(w, c) {.value = (w), .companion = (c)}

typedef int64_t cy_lane;

typedef struct {
    cy_lane value;
    union {
        cy_lane companion;
        int32_t halves[2];
    };
} cy_twiddle;

typedef struct {
    cy_vec value, companion, high_companion;
} cy_factor;

typedef struct {
    cy_vec q, swapped_q, twice_q, inverse, one, bias;
} cy_vec_modulus;

#define cy_vec_load(in) CY_MM_WHOLE(loadu)((const void *)(in))
#define cy_vec_store(out, a) CY_MM_WHOLE(storeu)((void *)(out), a)
#define cy_vec_add CY_MM(add_epi64)
#define cy_vec_sub CY_MM(sub_epi64)
#define cy_vec_and CY_MM_WHOLE(and)
#define cy_vec_or CY_MM_WHOLE(or)
#define cy_x86_high64(a) CY_MM(srli_epi64)(a, 32)
#define cy_x86_swap32(a) CY_MM(shuffle_epi32)(a, 0xB1)
#define cy_vec_regroup cy_x86_regroup64
#define cy_vec_unregroup cy_x86_unregroup64
#define cy_vec_restore cy_x86_restore64
#define cy_vec_unrestore cy_x86_unrestore64

#ifdef CY_ARCH_AVX2_VECTOR_H
#define cy_vec_splat(value) _mm256_set1_epi64x((long long)(value))
#define cy_vec_signs(a) ((unsigned)_mm256_movemask_pd(_mm256_castsi256_pd(a)))
#define cy_x86_negative64(a) _mm256_cmpgt_epi64(_mm256_setzero_si256(), a)

CY_INLINE cy_vec cy_vec_add_if_negative(cy_vec a, cy_vec m)
{
    return cy_vec_add(a, cy_vec_and(cy_x86_negative64(a), m));
}

#undef cy_vec_fold
#define cy_vec_fold cy_vec_fold
CY_INLINE cy_vec cy_vec_fold(cy_vec a, cy_vec m)
{
    const __m256d minus = _mm256_castsi256_pd(cy_vec_sub(_mm256_setzero_si256(), m));
    return cy_vec_add(
        a, _mm256_castpd_si256(_mm256_blendv_pd(minus, _mm256_castsi256_pd(m), _mm256_castsi256_pd(a))));
}

/* a b - c q in the low 64 bits. One product of 32-bit lanes makes both cross terms. */
CY_INLINE cy_vec cy_x86_low_difference(cy_vec a, cy_vec b, cy_vec c, cy_vec_modulus m)
{
    const cy_vec low = cy_vec_sub(_mm256_mul_epu32(a, b), _mm256_mul_epu32(c, m.q));
    const cy_vec cross =
        _mm256_sub_epi32(_mm256_mullo_epi32(cy_x86_swap32(a), b), _mm256_mullo_epi32(c, m.swapped_q));
    return cy_vec_add(low, _mm256_slli_epi64(_mm256_add_epi32(cross, cy_x86_swap32(cross)), 32));
}

/* Step 0 exchanges 128-bit halves and step 1 single lanes. Each undoes itself. */
CY_INLINE void cy_x86_regroup64(cy_vec *a, cy_vec *b, unsigned step)
{
    const cy_vec x = *a, y = *b;
    *a = step == 0 ? _mm256_permute2x128_si256(x, y, 0x20) : _mm256_unpacklo_epi64(x, y);
    *b = step == 0 ? _mm256_permute2x128_si256(x, y, 0x31) : _mm256_unpackhi_epi64(x, y);
}

#define cy_x86_unregroup64 cy_x86_regroup64
#define cy_x86_restore64(a, b) (cy_x86_regroup64(a, b, 1), cy_x86_regroup64(a, b, 0))
#define cy_x86_unrestore64(a, b) (cy_x86_regroup64(a, b, 0), cy_x86_regroup64(a, b, 1))
#else
#define cy_vec_splat(value) _mm512_set1_epi64((long long)(value))
#define cy_vec_signs(a) ((unsigned)_mm512_movepi64_mask(a))
#define cy_x86_negative64(a) _mm512_srai_epi64(a, 63)
#define cy_vec_shift_right _mm512_srai_epi64
#define cy_vec_min _mm512_min_epi64
#define cy_vec_max _mm512_max_epi64
#define cy_vec_add_if_negative(a, m) _mm512_min_epu64(a, cy_vec_add(a, m))
#define cy_x86_low_difference(a, b, c, m) cy_vec_sub(_mm512_mullo_epi64(a, b), _mm512_mullo_epi64(c, (m).q))

/* Perfect shuffles, as for narrower lanes. */
#define cy_x86_restore64(a, b) \
    cy_avx512_deal(a, b, _mm512_setr_epi32(0, 1, 16, 17, 2, 3, 18, 19, 4, 5, 20, 21, 6, 7, 22, 23), 8)
#define cy_x86_unrestore64(a, b) \
    cy_avx512_deal(a, b, _mm512_setr_epi32(0, 1, 4, 5, 8, 9, 12, 13, 16, 17, 20, 21, 24, 25, 28, 29), 2)
#define cy_x86_regroup64(a, b, step) cy_x86_restore64(a, b)
#define cy_x86_unregroup64(a, b, step) cy_x86_unrestore64(a, b)
#endif

CY_INLINE cy_vec_modulus cy_vec_modulus_of(cy_modulus modulus)
{
    const cy_vec q = cy_vec_splat(modulus.q);
    return (cy_vec_modulus){q,
                            cy_x86_swap32(q),
                            cy_vec_add(q, q),
                            cy_vec_splat(modulus.inverse),
                            cy_vec_splat(modulus.one),
                            cy_vec_splat(modulus.bias)};
}

CY_INLINE cy_factor cy_factor_splat(const cy_twiddle *twiddle)
{
    return (cy_factor){cy_vec_splat(twiddle->value), cy_vec_splat(twiddle->companion),
                       CY_MM(set1_epi32)(twiddle->halves[1])};
}

CY_INLINE cy_factor cy_factor_load(const cy_lane *table)
{
    const cy_vec companion = cy_vec_load(table + CY_VEC_LANES);
    return (cy_factor){cy_vec_load(table), companion, cy_x86_swap32(companion)};
}

#ifdef CY_VEC_IFMA
#define CY_LOW52 cy_vec_splat((INT64_C(1) << 52) - 1)

/* Gives -q <= result < q. */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec zero = _mm512_setzero_si512(), raised = cy_vec_add(a, m.bias);
    const cy_vec quotient = _mm512_madd52hi_epu64(zero, raised, w.companion);
    const cy_vec product = _mm512_madd52lo_epu64(zero, raised, w.value);
    const cy_vec rest = _mm512_madd52lo_epu64(product, quotient, cy_vec_sub(zero, m.q));
    return cy_vec_sub(cy_vec_and(rest, CY_LOW52), m.q);
}

/* Worth high R + low. */
typedef struct {
    cy_vec low, high;
} cy_wide;

#define cy_wide_zero() ((cy_wide){_mm512_setzero_si512(), _mm512_setzero_si512()})

/* The multiplier takes a negative lane for R more than it is. */
CY_INLINE cy_wide cy_wide_mac(cy_wide sum, cy_vec a, cy_vec b)
{
    const cy_vec excess = cy_vec_add(cy_vec_and(cy_x86_negative64(a), b),
                                     cy_vec_and(cy_x86_negative64(b), cy_vec_and(a, CY_LOW52)));
    return (cy_wide){_mm512_madd52lo_epu64(sum.low, a, b),
                     _mm512_madd52hi_epu64(cy_vec_sub(sum.high, excess), a, b)};
}

/* Montgomery reduction. Gives |result| <= |sum| / R + q. */
CY_INLINE cy_vec cy_wide_reduce(cy_wide sum, cy_vec_modulus m)
{
    const cy_vec zero = _mm512_setzero_si512(), multiple = _mm512_madd52lo_epu64(zero, sum.low, m.inverse);
    return cy_vec_sub(cy_vec_add(sum.high, _mm512_srli_epi64(sum.low, 52)),
                      _mm512_madd52hi_epu64(zero, multiple, m.q));
}
#else
/* The quotient leaves out the lowest partial product and two carries, so this gives -2q <= result < 2q. */
CY_INLINE cy_vec cy_vec_mulmod(cy_vec a, cy_factor w, cy_vec_modulus m)
{
    const cy_vec raised = cy_vec_add(a, m.bias), high = cy_x86_swap32(raised);
    const cy_vec middle = cy_vec_add(cy_x86_high64(CY_MM(mul_epu32)(high, w.companion)),
                                     cy_x86_high64(CY_MM(mul_epu32)(raised, w.high_companion)));
    const cy_vec quotient = cy_vec_add(CY_MM(mul_epu32)(high, w.high_companion), middle);
    return cy_vec_sub(cy_x86_low_difference(raised, w.value, quotient, m), m.twice_q);
}
#endif

CY_INLINE cy_vec cy_vec_reduce(cy_vec a, cy_vec_modulus m)
{
    return cy_vec_mulmod(a, (cy_factor){cy_vec_splat(1), m.one, cy_x86_swap32(m.one)}, m);
}

#endif
