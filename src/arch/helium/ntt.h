/* The forward transforms in ntt.S, mod 3329 and 8380417. Pointers are multiples of 4, and `out` may be `in`.
 */
#ifndef CY_ARCH_HELIUM_NTT_H
#define CY_ARCH_HELIUM_NTT_H

/* `twiddles` is the template's table. `quads` has, for each four vectors, the twiddles of their first lane
 * layer and then of its two parts, each as a vector of companions and one of values. */
typedef void cy_helium_transform(void *out, const void *in, const void *twiddles, const void *quads);

cy_helium_transform cy_helium_forward16, cy_helium_forward32;

#endif
