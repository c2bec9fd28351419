/* clang-format off */
/* Four values x0 to x3, `distance` bytes apart from `poly`, on which a pass does two layers. The including
 * file says with `load_value` and `store_value` how wide they are. */
.macro load_quad distance
    load_value x0, [poly]
    load_value x1, [poly, #\distance]
    load_value x2, [poly, #2 * \distance]
    load_value x3, [poly, #3 * \distance]
.endm

/* Then moves `poly` on by `step` bytes. */
.macro store_quad distance, step
    store_value x1, [poly, #\distance]
    store_value x2, [poly, #2 * \distance]
    store_value x3, [poly, #3 * \distance]
    store_value x0, [poly], #\step
.endm
