/* The part of arch/vector.h that reads the same at every lane width. CY_MM_LANES(name) names an intrinsic at
 * that width, and CY_MM_UNSIGNED(name) its unsigned form. */
#define CY_VEC_LANES (sizeof(cy_vec) / sizeof(cy_lane))
#define CY_VEC_UNROLL CY_PRAGMA(GCC unroll 8)

typedef struct {
    cy_vec q, inverse, one;
} cy_vec_modulus;

/* The sums for the even lanes and for the odd ones. */
typedef struct {
    cy_vec even, odd;
} cy_wide;

/* Always 32 bits wide, since that broadcast needs the load unit alone. */
typedef struct {
    int32_t value, companion;
} cy_twiddle;

#define cy_vec_add CY_MM_LANES(add)
#define cy_vec_sub CY_MM_LANES(sub)
#define cy_vec_and CY_MM_WHOLE(and)
#define cy_vec_or CY_MM_WHOLE(or)
#define cy_vec_min CY_MM_LANES(min)
#define cy_vec_max CY_MM_LANES(max)
#define cy_vec_mul_low CY_MM_LANES(mullo)
#define cy_vec_shift_left CY_MM_LANES(slli)
#define cy_vec_shift_right CY_MM_LANES(srai)

CY_INLINE cy_vec cy_vec_load_bytes(const void *in)
{
    return CY_MM_WHOLE(loadu)(in);
}

CY_INLINE void cy_vec_store_bytes(void *out, cy_vec a)
{
    CY_MM_WHOLE(storeu)(out, a);
}

#define cy_vec_load cy_vec_load_bytes
#define cy_vec_store cy_vec_store_bytes

#define cy_vec_settle cy_vec_settle
CY_INLINE cy_vec cy_vec_settle(cy_vec a)
{
    CY_SETTLE(a);
    return a;
}

/* The value is hidden from the compiler, which would spell a product by it out in shifts and additions. */
CY_INLINE cy_vec cy_vec_splat(int32_t value)
{
    return cy_vec_settle(CY_MM_LANES(set1)((cy_lane)value));
}

CY_INLINE cy_vec cy_vec_add_if_negative(cy_vec a, cy_vec m)
{
    return CY_MM_UNSIGNED(min)(a, cy_vec_add(a, m));
}

CY_INLINE cy_vec_modulus cy_vec_modulus_of(cy_modulus modulus)
{
    return (cy_vec_modulus){cy_vec_splat(modulus.q), cy_vec_splat(modulus.inverse),
                            cy_vec_splat(modulus.one)};
}

CY_INLINE cy_wide cy_wide_zero(void)
{
    return (cy_wide){CY_MM_WHOLE(setzero)(), CY_MM_WHOLE(setzero)()};
}
