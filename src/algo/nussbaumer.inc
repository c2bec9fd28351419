/* Nussbaumer's layers, over a vector header with cy_vec_fold. Terms are rows: polynomials mod z^width + 1, in
 * which z is a root of unity. A product by its power is an unaligned load from a row that is written twice.
 * Lanes come and go within q. */

typedef struct {
    size_t width, rows;
    size_t span;            /* a butterfly's rows lie this far apart */
    const uint16_t *shifts; /* for each 2 span rows, the power of z, below `width` */
} cy_row_layer;

/* One butterfly's first half. The copy is (-hi, hi), or back (lo - hi, hi - lo). */
CY_INLINE void cy_row_double(cy_lane *doubled, cy_lane *lo, const cy_lane *hi, size_t width, cy_vec q,
                             bool inverse)
{
    for (size_t i = 0; i < width; i += CY_VEC_LANES) {
        cy_vec x = cy_vec_load(hi + i);
        if (inverse) {
            const cy_vec y = cy_vec_load(lo + i);
            cy_vec_store(lo + i, cy_vec_fold(cy_vec_add(x, y), q));
            x = cy_vec_fold(cy_vec_sub(x, y), q);
        }
        cy_vec_store(doubled + i, cy_vec_sub(cy_vec_sub(q, q), x));
        cy_vec_store(doubled + width + i, x);
    }
}

CY_INLINE void cy_row_shift(cy_lane *lo, cy_lane *hi, const cy_lane *window, size_t width, cy_vec q,
                            bool inverse)
{
    for (size_t i = 0; i < width; i += CY_VEC_LANES) {
        const cy_vec x = cy_vec_load(lo + i), shifted = cy_vec_load(window + i);
        if (!inverse)
            cy_vec_store(lo + i, cy_vec_fold(cy_vec_add(x, shifted), q));
        cy_vec_store(hi + i, inverse ? shifted : cy_vec_fold(cy_vec_sub(x, shifted), q));
    }
}

/* (lo, hi) becomes lo + z^shift hi and lo - z^shift hi; or that is undone, but for a factor of 2. `doubled`
 * is as large as `x`. It is all written before it is read, so that no load waits for a store. */
CY_INLINE void cy_nussbaumer_layer(cy_lane *x, cy_lane *doubled, cy_row_layer layer, cy_vec q, bool inverse)
{
    const size_t width = layer.width, run = layer.span * width, end = layer.rows * width;
    for (size_t start = 0; start < end; start += 2 * run)
        for (size_t at = 0; at < run; at += width)
            cy_row_double(doubled + start + 2 * at, x + start + at, x + start + run + at, width, q, inverse);
    for (size_t start = 0; start < end; start += 2 * run, layer.shifts++) {
        const cy_lane *windows = doubled + start + (inverse ? *layer.shifts : width - *layer.shifts);
        for (size_t at = 0; at < run; at += width)
            cy_row_shift(x + start + at, x + start + run + at, windows + 2 * at, width, q, inverse);
    }
}
