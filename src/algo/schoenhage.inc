/* Schoenhage's transform, over arch/duo.h or duo32.h. Its terms are cells: polynomials mod x^n + 1, in which
 * x is a root of unity of order 2 n. So every twiddle is a shift, and nothing is multiplied.
 *
 * A pass runs butterflies of radix 2 or 4, whose root x^(n / 2) only renames vectors, and then shifts their
 * outputs. n is a power of two and at least two vectors. A transform has at most 2 n cells, or n in 16-bit
 * lanes, which shift by pairs. Nussbaumer's transform is the same, on cells that are filled in another way.
 */
#ifndef CY_ALGO_SCHOENHAGE_INC
#define CY_ALGO_SCHOENHAGE_INC

#include "algo/good_thomas.inc"

#define CY_SCHOENHAGE_LONGEST 32 /* in 16-bit lanes, whose cells stay in registers */

typedef struct {
    size_t n, cells;
    unsigned span_bits, radix_bits; /* a butterfly has 2^radix_bits cells, 2^span_bits apart */
    size_t filled;                  /* input lanes from here on are taken as zero */
    unsigned reduced; /* a bit for each frequency to reduce: as it leaves, or enters an inverse */
    bool inverse;
    cy_vec *held; /* for wider lanes, room for a radix of cells and two more */
} cy_schoenhage_pass;

/* Multiplies by x^shift. `turned` has room for a cell and a vector. */
CY_INLINE void cy_cell_shift(cy_vec *x, cy_vec *turned, size_t n, size_t shift)
{
    const size_t vectors = n / CY_VEC_LANES, whole = shift / CY_VEC_LANES;
    CY_DUO_UNROLL
    for (size_t v = 0; v <= vectors; v++) {
        const size_t from = v - 1 - whole;
        turned[v] =
            from & vectors ? cy_vec_sub((cy_vec){0}, x[from & (vectors - 1)]) : x[from & (vectors - 1)];
    }
    CY_DUO_UNROLL
    for (size_t v = 0; v < vectors; v++)
#ifdef CY_ARCH_DUO_H
        x[v] = cy_vec_slide(turned[v], turned[v + 1], shift % CY_VEC_LANES / 2);
#else
        x[v] = cy_vec_load((const cy_lane *)(turned + v + 1) - shift % CY_VEC_LANES);
#endif
}

CY_INLINE void cy_cell_reduce(cy_vec *x, size_t n, cy_vec_modulus q)
{
    CY_DUO_UNROLL
    for (size_t v = 0; v < n / CY_VEC_LANES; v++)
        x[v] = cy_vec_reduce(x[v], q);
}

/* Works on vector v of each cell, and on that half a cell later. The frequencies are 0, 2, 1 and 3. */
CY_INLINE void cy_schoenhage_radix4(cy_vec *const x[4], size_t v, size_t half, bool inverse)
{
    const size_t w = v + half;
    cy_vec y[8] = {x[0][v], x[0][w], x[1][v], x[1][w], x[2][v], x[2][w], x[3][v], x[3][w]};
    if (!inverse)
        cy_radix2_layer(y, 4);
    cy_radix2_layer(y, 2);
    const cy_vec a = y[4], b = y[5], c = y[6], d = y[7];
    y[4] = inverse ? cy_vec_add(a, c) : cy_vec_sub(a, d);
    y[5] = cy_vec_add(b, inverse ? d : c);
    y[6] = inverse ? cy_vec_sub(b, d) : cy_vec_add(a, d);
    y[7] = inverse ? cy_vec_sub(c, a) : cy_vec_sub(b, c);
    if (inverse)
        cy_radix2_layer(y, 4);
    CY_UNROLL
    for (size_t i = 0; i < 4; i++) {
        x[i][v] = y[2 * i];
        x[i][w] = y[2 * i + 1];
    }
}

/* One butterfly, from `first`, which is at `place` within its span. */
CY_INLINE void cy_schoenhage_butterfly(cy_lane *first, size_t place, cy_schoenhage_pass pass,
                                       cy_vec_modulus q)
{
    static const uint8_t frequencies[4] = {0, 2, 1, 3};
    const size_t n = pass.n, vectors = n / CY_VEC_LANES, columns = vectors >> (pass.radix_bits - 1);
    const size_t radix = (size_t)1 << pass.radix_bits, quarters = place * n / 2;
#ifdef CY_ARCH_DUO_H
    cy_vec held[5 * CY_SCHOENHAGE_LONGEST / CY_VEC_LANES + 1];
#else
    cy_vec *const held = pass.held;
#endif
    cy_vec *const x[4] = {held, held + vectors, held + 2 * vectors, held + 3 * vectors};
    cy_vec *const turned = held + radix * vectors;
    CY_UNROLL
    for (size_t i = 0; i < radix; i++) {
        const cy_lane *cell = first + (i * n << pass.span_bits);
        CY_DUO_UNROLL
        for (size_t v = 0; v < vectors; v++)
            x[i][v] = v * CY_VEC_LANES < pass.filled ? cy_vec_load(cell + v * CY_VEC_LANES) : (cy_vec){0};
        if (pass.inverse && pass.reduced >> i & 1)
            cy_cell_reduce(x[i], n, q);
        if (pass.inverse && i > 0 && pass.span_bits > 0)
            cy_cell_shift(x[i], turned, n, 4 * n - (frequencies[i] * quarters >> pass.span_bits));
    }
    CY_DUO_UNROLL
    for (size_t v = 0; v < columns; v++) {
        if (radix == 4)
            cy_schoenhage_radix4(x, v, columns, pass.inverse);
        else
            cy_radix2(&x[0][v], &x[1][v]);
    }
    CY_UNROLL
    for (size_t i = 0; i < radix; i++) {
        cy_lane *cell = first + (i * n << pass.span_bits);
        if (!pass.inverse && i > 0 && pass.span_bits > 0)
            cy_cell_shift(x[i], turned, n, frequencies[i] * quarters >> pass.span_bits);
        if (!pass.inverse && pass.reduced >> i & 1)
            cy_cell_reduce(x[i], n, q);
        CY_DUO_UNROLL
        for (size_t v = 0; v < vectors; v++)
            cy_vec_store(cell + v * CY_VEC_LANES, x[i][v]);
    }
}

/* In place, on any number of transforms that lie end to end. An output is the sum of a radix of inputs. In
 * 16-bit lanes the loop over places is unrolled, which makes each shift a constant. */
CY_INLINE void cy_schoenhage(cy_lane *data, cy_schoenhage_pass pass, cy_vec_modulus q)
{
    const size_t span = (size_t)1 << pass.span_bits;
    CY_NO_UNROLL
    for (size_t cell = 0; cell < pass.cells; cell += span << pass.radix_bits) {
        CY_DUO_UNROLL
        for (size_t place = 0; place < span; place++)
            cy_schoenhage_butterfly(data + (cell + place) * pass.n, place, pass, q);
    }
}

#endif
