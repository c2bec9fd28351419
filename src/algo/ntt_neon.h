/* The transform of algo/ntt.inc in Neon assembly, for both lane widths. It does the template's arithmetic on
 * the template's tables, so its results are the same to the bit; only the order of instructions is new.
 *
 * The Cortex-A72 multiplies on one of its two vector pipes, and may send the second of two adjacent additions
 * or shuffles there too. So butterflies overlap, one starting in each slot of three multiplications, and
 * everything else goes between those. A pass is a pipeline (arch/neon/pipeline.h) over groups of eight
 * vectors. A butterfly starts at least three slots after those whose products it reads, and four if it
 * shuffles them first.
 *
 * The includer defines LANE_BITS. Functions take
 *     (lane *out, const lane *in, const cy_twiddle *twiddles, const lane *lane_twiddles, uint64_t m)
 * where m holds two lanes, q and the companion of 1. `out` may be `in`. No branch or address depends on a
 * coefficient. */
/* clang-format off */

#define PLACES 12
#define DEPTH 4
#include "arch/neon/pipeline.h"

#if LANE_BITS == 16
#define ALL(vector) vector\().8h
#define ONE(vector, lane) vector\().h[lane]
#define VECTORS 32
#define ONE_TWIDDLE(n) s##n
#define TWO_TWIDDLES(n) d##n
#else
#define ALL(vector) vector\().4s
#define ONE(vector, lane) vector\().s[lane]
#define VECTORS 64
#define ONE_TWIDDLE(n) d##n
#define TWO_TWIDDLES(n) q##n
#endif
#define TWIDDLE_BYTES (LANE_BITS / 4)
#define LANE_TWIDDLE_BYTES 256 /* for a group */
#define GROUPS (VECTORS / 8)

out .req x0
in .req x1
twiddles .req x2
lane_twiddles .req x3
modulus .req x4
from .req x5                            /* the group being loaded */
to .req x6                              /* the group being stored */
groups_left .req x7
wide_twiddles .req x8                   /* for partners 4, 2 and 1 vectors apart */
middle_twiddles .req x9
near_twiddles .req x10

/* Operands by element must be below v16. Each holds up to two twiddles, as value and companion. */
wide .req v0
middle .req v1
near_first .req v2
near_last .req v3
constants .req v4
sum_quotient .req v5

name_vector data0, 16
name_vector data1, 17
name_vector data2, 18
name_vector data3, 19
name_vector data4, 20
name_vector data5, 21
name_vector data6, 22
name_vector data7, 23

/* The four butterflies of a layer take these in turn. */
.macro name_turn turn, quotient, product, difference, value, companion
    name_vector quotient\turn, \quotient
    name_vector product\turn, \product
    name_vector difference\turn, \difference
    name_vector value\turn, \value
    name_vector companion\turn, \companion
.endm
name_turn 0, 6, 24, 24, 28, 29
name_turn 1, 7, 25, 25, 30, 31
name_turn 2, 6, 26, 24, 28, 29
name_turn 3, 7, 27, 25, 30, 31
name_vector fetched_lo, 26              /* the inverse has no use for product2 and product3 */
name_vector fetched_hi, 27

/* Runs `group`, which has `layers` layers, on every group. A group's vectors are `stride` bytes apart, and
 * the groups `step`. */
.macro pass group, layers, stride, step
    .set .Lstride, \stride
    .set .Lstep, \step
    mov     to, out
    mov     groups_left, #GROUPS
    pipeline \group, groups_left, (4 * \layers)
.endm

/* One butterfly: `steps` names its macros, each called with (turn, lo, hi, twiddle register, element). */
.macro butterfly turn, lo, hi, twiddle, element, steps:vararg
    .if UNDER_WAY
        .irp step, \steps
            \step \turn, \lo, \hi, \twiddle, \element
        .endr
    .endif
    .set .Lslot, .Lslot + 1
.endm

/* Layers, by the distance between partners. The order within each keeps dependent butterflies apart. */

.macro wide_layer element, steps:vararg
    .if .Linverse
        butterfly 0, 0, 4, wide, \element, \steps
        butterfly 1, 2, 6, wide, \element, \steps
        butterfly 2, 1, 5, wide, \element, \steps
        butterfly 3, 3, 7, wide, \element, \steps
    .else
        butterfly 0, 3, 7, wide, \element, \steps
        butterfly 1, 1, 5, wide, \element, \steps
        butterfly 2, 2, 6, wide, \element, \steps
        butterfly 3, 0, 4, wide, \element, \steps
    .endif
.endm

.macro middle_layer steps:vararg
    .if .Linverse
        butterfly 0, 0, 2, middle, 0, \steps
        butterfly 1, 1, 3, middle, 0, \steps
        butterfly 2, 4, 6, middle, 2, \steps
        butterfly 3, 5, 7, middle, 2, \steps
    .else
        butterfly 0, 1, 3, middle, 0, \steps
        butterfly 1, 5, 7, middle, 2, \steps
        butterfly 2, 0, 2, middle, 0, \steps
        butterfly 3, 4, 6, middle, 2, \steps
    .endif
.endm

.macro near_layer steps:vararg          /* the layers within vectors have these pairs too */
    butterfly 0, 0, 1, near_first, 0, \steps
    butterfly 1, 2, 3, near_first, 2, \steps
    butterfly 2, 4, 5, near_last, 0, \steps
    butterfly 3, 6, 7, near_last, 2, \steps
.endm

/* Moves a pointer on, after the last butterfly of a layer has used it. */
.macro next_group pointer, turn, delay, bytes=.Lstep
    .if \turn == 3
        in_slot \delay, 11, add \pointer, \pointer, #(\bytes)
    .endif
.endm

.macro load_lane_twiddles turn, delay, layer
    in_slot \delay, 8, ldp q_value\turn, q_companion\turn, [lane_twiddles, #(64 * \turn + 32 * \layer)]
.endm

/* Cooley-Tukey butterflies: (lo, hi) becomes (lo + w hi, lo - w hi). */

.macro split_from source, turn, lo, hi, value, companion
    in_slot 1, 1, sqrdmulh ALL(quotient\turn), ALL(\source), \companion
    in_slot 1, 4, mul ALL(product\turn), ALL(\source), \value
    in_slot 2, 6, mls ALL(product\turn), ALL(quotient\turn), ONE(constants, 0)
    in_slot 3, 2, sub ALL(data\hi), ALL(data\lo), ALL(product\turn)
    in_slot 3, 5, add ALL(data\lo), ALL(data\lo), ALL(product\turn)
.endm

.macro split turn, lo, hi, w, i
    split_from data\hi, \turn, \lo, \hi, ONE(\w, \i), ONE(\w, \i+1)
.endm

.macro load_and_split turn, lo, hi, w, i
    in_slot 0, 7, ldr q_product\turn, [from, #(\hi * .Lstride)]
    in_slot 2, 8, ldr q_data\lo, [from, #(\lo * .Lstride)]
    next_group from, \turn, 2
    split_from product\turn, \turn, \lo, \hi, ONE(\w, \i), ONE(\w, \i+1)
.endm

.macro split_halves turn, lo, hi, w, i
    in_slot 0, 7, zip2 product\turn\().2d, data\lo\().2d, data\hi\().2d
    load_lane_twiddles \turn, 0, 0
    in_slot 0, 9, zip1 data\lo\().2d, data\lo\().2d, data\hi\().2d
    split_from product\turn, \turn, \lo, \hi, ALL(value\turn), ALL(companion\turn)
.endm

.macro split_elements_and_store turn, lo, hi, w, i
    in_slot 0, 7, trn2 product\turn\().4s, data\lo\().4s, data\hi\().4s
    load_lane_twiddles \turn, 0, 1
    in_slot 0, 9, trn1 data\lo\().4s, data\lo\().4s, data\hi\().4s
    next_group lane_twiddles, \turn, 0, LANE_TWIDDLE_BYTES
    split_from product\turn, \turn, \lo, \hi, ALL(value\turn), ALL(companion\turn)
    in_slot 4, 0, st2 {data\lo\().4s, data\hi\().4s}, [to], #32
.endm

.macro store turn, lo, hi, w, i
    in_slot 4, 0, str q_data\hi, [to, #(\hi * .Lstride)]
    in_slot 4, 0, str q_data\lo, [to, #(\lo * .Lstride)]
    next_group to, \turn, 4
.endm

/* Gentleman-Sande butterflies: (lo, hi) becomes (lo + hi, w (lo - hi)). */

.macro join_from first, second, turn, lo, hi, value, companion
    in_slot 1, 2, sub ALL(difference\turn), ALL(\first), ALL(\second)
    in_slot 1, 5, add ALL(data\lo), ALL(\first), ALL(\second)
    in_slot 2, 1, sqrdmulh ALL(quotient\turn), ALL(difference\turn), \companion
    in_slot 2, 4, mul ALL(data\hi), ALL(difference\turn), \value
    in_slot 3, 6, mls ALL(data\hi), ALL(quotient\turn), ONE(constants, 0)
.endm

.macro join turn, lo, hi, w, i
    join_from data\lo, data\hi, \turn, \lo, \hi, ONE(\w, \i), ONE(\w, \i+1)
.endm

.macro load_and_join turn, lo, hi, w, i
    in_slot 0, 7, ldr q_fetched_lo, [from, #(\lo * .Lstride)]
    in_slot 0, 8, ldr q_fetched_hi, [from, #(\hi * .Lstride)]
    next_group from, \turn, 0
    join_from fetched_lo, fetched_hi, \turn, \lo, \hi, ONE(\w, \i), ONE(\w, \i+1)
.endm

.macro load_and_join_elements turn, lo, hi, w, i
    in_slot 0, 7, ld2 {fetched_lo.4s, fetched_hi.4s}, [from], #32
    load_lane_twiddles \turn, 1, 1
    join_from fetched_lo, fetched_hi, \turn, \lo, \hi, ALL(value\turn), ALL(companion\turn)
.endm

.macro join_halves turn, lo, hi, w, i
    in_slot 0, 7, trn1 fetched_lo.4s, data\lo\().4s, data\hi\().4s
    in_slot 0, 9, trn2 fetched_hi.4s, data\lo\().4s, data\hi\().4s
    load_lane_twiddles \turn, 1, 0
    next_group lane_twiddles, \turn, 1, LANE_TWIDDLE_BYTES
    join_from fetched_lo, fetched_hi, \turn, \lo, \hi, ALL(value\turn), ALL(companion\turn)
.endm

.macro regroup_and_join turn, lo, hi, w, i
    in_slot 0, 7, zip1 fetched_lo.2d, data\lo\().2d, data\hi\().2d
    in_slot 0, 9, zip2 fetched_hi.2d, data\lo\().2d, data\hi\().2d
    join_from fetched_lo, fetched_hi, \turn, \lo, \hi, ONE(\w, \i), ONE(\w, \i+1)
.endm

.macro reduce_sum turn, lo, hi, w, i
    in_slot 2, 8, sqrdmulh ALL(sum_quotient), ALL(data\lo), ONE(constants, 1)
    in_slot 3, 6, mls ALL(data\lo), ALL(sum_quotient), ONE(constants, 0)
.endm

.macro scale_sum turn, lo, hi, w, i
    in_slot 2, 8, sqrdmulh ALL(sum_quotient), ALL(data\lo), ONE(wide, 1)
    in_slot 2, 10, mul ALL(data\lo), ALL(data\lo), ONE(wide, 0)
    in_slot 3, 6, mls ALL(data\lo), ALL(sum_quotient), ONE(constants, 0)
.endm

/* Stores -q <= a < q as 0 <= a < q. The top pass has no other use for the lane twiddles' registers. */
every_q .req v30

.macro lift_and_store turn, lo, hi, w, i
    in_slot 4, 0, add ALL(value0), ALL(data\lo), ALL(every_q)
    in_slot 4, 3, umin ALL(value0), ALL(value0), ALL(data\lo)
    in_slot 4, 7, add ALL(companion0), ALL(data\hi), ALL(every_q)
    in_slot 4, 9, str q_value0, [to, #(\lo * .Lstride)]
    in_slot 4, 10, umin ALL(companion0), ALL(companion0), ALL(data\hi)
    in_slot 4, 10, str q_companion0, [to, #(\hi * .Lstride)]
    next_group to, \turn, 4
.endm

/* Groups. The top pass has layers 0 to 2, whose twiddles stay in registers; the bottom pass has the rest. */

.macro forward_top
    wide_layer 2, load_and_split
    middle_layer split
    near_layer split, store
.endm

.macro forward_bottom
#if VECTORS == 64
    in_slot 0, 0, ldr ONE_TWIDDLE(0), [wide_twiddles], #TWIDDLE_BYTES
    wide_layer 0, load_and_split
    load_middle_twiddles
    middle_layer split
#else
    load_middle_twiddles
    middle_layer load_and_split
#endif
    load_near_twiddles
    near_layer split
    near_layer split_halves
    near_layer split_elements_and_store
.endm

/* With 16-bit lanes the sums of layers 5 and 2 are reduced. With 32-bit lanes none are, and the result is
 * brought to 0 <= a < q. */
.macro inverse_bottom
    near_layer load_and_join_elements
#if VECTORS == 64
    near_layer join_halves
    load_near_twiddles
    near_layer regroup_and_join
    load_middle_twiddles
    middle_layer join
    in_slot 0, 0, ldr ONE_TWIDDLE(0), [wide_twiddles], #TWIDDLE_BYTES
    wide_layer 0, join, store
#else
    near_layer join_halves, reduce_sum
    load_near_twiddles
    near_layer regroup_and_join
    load_middle_twiddles
    middle_layer join, store
#endif
.endm

.macro inverse_top
#if VECTORS == 64
    near_layer load_and_join
    middle_layer join
    wide_layer 2, join, scale_sum, lift_and_store
#else
    near_layer load_and_join, reduce_sum
    middle_layer join
    wide_layer 2, join, scale_sum, store
#endif
.endm

.macro load_middle_twiddles
    in_slot 0, 0, ldr TWO_TWIDDLES(1), [middle_twiddles], #(2 * TWIDDLE_BYTES)
.endm

.macro load_near_twiddles
    in_slot 0, 0, ldp TWO_TWIDDLES(2), TWO_TWIDDLES(3), [near_twiddles], #(4 * TWIDDLE_BYTES)
.endm

.macro top_pass group, source
    ldp     TWO_TWIDDLES(0), TWO_TWIDDLES(1), [twiddles]
    ldp     TWO_TWIDDLES(2), TWO_TWIDDLES(3), [twiddles, #(4 * TWIDDLE_BYTES)]
    mov     from, \source
    pass    \group, 3, (16 * GROUPS), 16
.endm

.macro bottom_pass group, source
    mov     from, \source
#if VECTORS == 64
    add     wide_twiddles, twiddles, #(GROUPS * TWIDDLE_BYTES)
#endif
    add     middle_twiddles, twiddles, #(2 * GROUPS * TWIDDLE_BYTES)
    add     near_twiddles, twiddles, #(4 * GROUPS * TWIDDLE_BYTES)
    pass    \group, (3 + VECTORS / 32), 16, 128
.endm

.macro forward_transform
    .set .Linverse, 0
    fmov    d4, modulus                 /* into `constants` */
    top_pass forward_top, in
    bottom_pass forward_bottom, out
    ret
.endm

.macro inverse_transform
    .set .Linverse, 1
    fmov    d4, modulus                 /* into `constants` */
    bottom_pass inverse_bottom, in
#if VECTORS == 64
    dup     every_q.4s, constants.s[0]
#endif
    top_pass inverse_top, out
    ret
.endm

    /* clang-format on */
