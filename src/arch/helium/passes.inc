/* clang-format off */
/* The passes of algo/ntt.inc, scheduled for Helium. An instruction holds its pipe (memory, integer or multiply)
 * for two cycles but issues in one, so each multiply is followed by work for the other pipes, and each group
 * of butterflies is stored while the next is computed.
 *
 * A user sets LANE to 16 or 32, and fills minus_q, and `one` for an inverse. Sizes are in bytes. A pass reads
 * at `src` and writes at `dst`, which may be equal, and takes `factors` factors whose first twiddle is at
 * `parents`, with those of its two parts at `children`. It overwrites every other register but sp. */
dst .req r0; src .req r1; parents .req r2; children .req r3
w .req r4; w_ratio .req r5; left .req r6; left_ratio .req r7; right .req r8; right_ratio .req r9
minus_q .req r10; one .req r11; remaining .req r12

.macro lanes name, operands:vararg
  .if LANE == 16
    \name\().s16 \operands
  .else
    \name\().s32 \operands
  .endif
.endm

/* Moves a pointer by any constant. */
.macro advance pointer, size
  .if (\size) > 0
    add     \pointer, \pointer, #\size
  .elseif (\size) < 0
    sub     \pointer, \pointer, #-(\size)
  .endif
.endm

/* Runs `body first, last` for each of `count` >= 2 turns. */
.macro turns count, body
  .if (\count) > 5
    mov     lr, #(\count) - 2
  .endif
    \body   1, 0
  .if (\count) > 5
8:  \body   0, 0
    le      lr, 8b
  .else
   .rept (\count) - 2
    \body   0, 0
   .endr
  .endif
    \body   0, 1
.endm

/* One layer, on one factor of `size` bytes. Uses `parents` and `children` as pointers. */

.macro split_pair first, last
  .if \first
    vldrw.u32 q5, [parents], #16
  .endif
    lanes   vqrdmulh, q2, q5, w_ratio
  .if !\first
    vstrw.32 q3, [children], #16
  .endif
    lanes   vmul, q1, q5, w
  .if !\first
    vstrw.32 q0, [dst], #16
  .endif
    lanes   vmla, q1, q2, minus_q
    vldrw.u32 q4, [src], #16
    lanes   vsub, q3, q4, q1
  .if \last
    vstrw.32 q3, [children], #16
    lanes   vadd, q0, q4, q1
    vstrw.32 q0, [dst], #16
  .else
    vldrw.u32 q5, [parents], #16
    lanes   vadd, q0, q4, q1
  .endif
.endm

.macro join_pair first, last
  .if \first
    vldrw.u32 q0, [src], #16
    vldrw.u32 q1, [parents], #16
    lanes   vsub, q2, q0, q1
  .else
    vstrw.32 q3, [children], #16
  .endif
    lanes   vqrdmulh, q4, q2, w_ratio
    lanes   vadd, q5, q0, q1
  .if !\last
    vldrw.u32 q0, [src], #16
  .endif
    lanes   vmul, q3, q2, w
  .if !\last
    vldrw.u32 q1, [parents], #16
  .endif
    lanes   vmla, q3, q4, minus_q
    vstrw.32 q5, [dst], #16
  .if \last
    vstrw.32 q3, [children], #16
  .else
    lanes   vsub, q2, q0, q1
  .endif
.endm

.macro pair_pass body, size
    ldrd    w, w_ratio, [parents]
    add     parents, src, #(\size) / 2
    add     children, dst, #(\size) / 2
    turns   (\size) / 32, \body
.endm

/* Two layers, on four vectors STRIDE apart. The pointers rest at the second, and move by STEP. */

/* A quarter of the stores of the turn before, unless `skipped`. */
.macro finish skipped, part
  .if \skipped
  .elseif TRANSPOSED && \part == 0
    vst40.32 {q4, q5, q6, q7}, [dst]
  .elseif TRANSPOSED && \part == 1
    vst41.32 {q4, q5, q6, q7}, [dst]
  .elseif TRANSPOSED && \part == 2
    vst42.32 {q4, q5, q6, q7}, [dst]
  .elseif TRANSPOSED
    vst43.32 {q4, q5, q6, q7}, [dst]!
  .elseif \part == 0
    vstrw.32 q7, [dst, #STEP + 2 * STRIDE]
  .elseif \part == 1
    vstrw.32 q6, [dst, #STEP + STRIDE]
  .elseif \part == 2
    vstrw.32 q5, [dst, #STEP]!
  .else
    vstrw.32 q4, [dst, #-STRIDE]
  .endif
.endm

/* `name` times a twiddle or its ratio: a scalar, or else lanes at `offset` that are loaded into `spare`. */
.macro times name, out, in, scalar, spare, offset
  .if BY_LANE
   .ifnb \offset
    vldrw.u32 \spare, [parents, #\offset]
   .endif
    lanes   \name, \out, \in, \spare
  .else
    lanes   \name, \out, \in, \scalar
  .endif
.endm

.macro reload value, ratio, pointer
  .if STRIDE == 16 && !BY_LANE
    ldrd    \value, \ratio, [\pointer], #8
  .endif
.endm

.macro split_quad first, last
  .if \first
    vldrw.u32 q0, [src, #STEP + 2 * STRIDE]
  .endif
  .if BY_LANE
    vldrw.u32 q1, [parents, #96]!
  .endif
    times   vqrdmulh, q1, q0, w_ratio, q1
  .if !\first
    lanes   vsub, q7, q6, q2
  .endif
    reload  left, left_ratio, children
  .if BY_LANE
    vldrw.u32 q3, [parents, #16]
  .else
    lanes   vmul, q0, q0, w
  .endif
  .if !\first
    lanes   vadd, q6, q6, q2
  .endif
  .if BY_LANE
    finish  \first, 0
    lanes   vmul, q0, q0, q3
  .endif
    vldrw.u32 q2, [src, #STEP + STRIDE]
    lanes   vmla, q0, q1, minus_q
    finish  (\first || BY_LANE), 0
    times   vqrdmulh, q1, q2, w_ratio, q1, 0
    finish  \first, 1
    times   vmul, q2, q2, w, q3
    vldrw.u32 q3, [src, #STEP]!
    lanes   vmla, q2, q1, minus_q
    finish  (\first || !BY_LANE), 2
    lanes   vsub, q1, q3, q0
    finish  \first, (2 + BY_LANE)
    lanes   vadd, q3, q3, q0
    times   vqrdmulh, q0, q3, left_ratio, q0, 32
    finish  (\first || BY_LANE), 3
    times   vmul, q3, q3, left, q5, 48
    vldrw.u32 q4, [src, #-STRIDE]
    lanes   vmla, q3, q0, minus_q
    lanes   vsub, q6, q4, q2
    reload  right, right_ratio, children
    times   vqrdmulh, q0, q1, right_ratio, q0, 64
    lanes   vadd, q4, q4, q2
    reload  w, w_ratio, parents
    times   vmul, q2, q1, right, q7, 80
    lanes   vsub, q5, q4, q3
    lanes   vmla, q2, q0, minus_q
  .if !\last
    vldrw.u32 q0, [src, #STEP + 2 * STRIDE]
  .elseif !TRANSPOSED
    vstrw.32 q5, [dst, #STEP]
  .endif
    lanes   vadd, q4, q4, q3
  .if \last && TRANSPOSED
    lanes   vsub, q7, q6, q2
    lanes   vadd, q6, q6, q2
   .irp part, 0, 1, 2, 3
    finish  0, \part
   .endr
  .elseif \last
    vstrw.32 q4, [dst, #STEP - STRIDE]
    lanes   vsub, q7, q6, q2
    vstrw.32 q7, [dst, #STEP + 2 * STRIDE]
    lanes   vadd, q6, q6, q2
    vstrw.32 q6, [dst, #STEP + STRIDE]
    .set    .Lbehind, STEP
  .endif
.endm

/* Reduces the first vector, so that none leaves larger than two products. */
.macro join_quad first, last
  .if \first
    vldrw.u32 q1, [src, #STEP]!
    vldrw.u32 q0, [src, #-STRIDE]
    lanes   vsub, q4, q0, q1
  .endif
    lanes   vqrdmulh, q7, q4, left_ratio
    lanes   vadd, q0, q0, q1
    vldrw.u32 q2, [src, #STRIDE]
    lanes   vmul, q4, q4, left
    vldrw.u32 q3, [src, #2 * STRIDE]
    lanes   vmla, q4, q7, minus_q
    lanes   vsub, q5, q2, q3
    lanes   vqrdmulh, q7, q5, right_ratio
    lanes   vadd, q2, q2, q3
  .if !\first
    vstrw.32 q6, [dst, #2 * STRIDE]
  .endif
    lanes   vmul, q5, q5, right
    lanes   vsub, q3, q0, q2
    lanes   vmla, q5, q7, minus_q
    lanes   vadd, q2, q0, q2
    lanes   vqrdmulh, q7, q3, w_ratio
    lanes   vsub, q6, q4, q5
    lanes   vmul, q3, q3, w
    lanes   vadd, q5, q4, q5
    lanes   vmla, q3, q7, minus_q
    vstrw.32 q5, [dst, #STEP]!
    lanes   vqrdmulh, q7, q2, one
    vstrw.32 q3, [dst, #STRIDE]
    lanes   vmla, q2, q7, minus_q
  .if !\last
    vldrw.u32 q1, [src, #STEP]!
  .endif
    lanes   vqrdmulh, q7, q6, w_ratio
  .if !\last
    vldrw.u32 q0, [src, #-STRIDE]
  .endif
    lanes   vmul, q6, q6, w
    vstrw.32 q2, [dst, #-STRIDE]
    lanes   vmla, q6, q7, minus_q
  .if \last
    vstrw.32 q6, [dst, #2 * STRIDE]
  .else
    lanes   vsub, q4, q0, q1
  .endif
.endm

.macro factor body
    ldrd    w, w_ratio, [parents], #8
    ldrd    right, right_ratio, [children, #8]
    ldrd    left, left_ratio, [children], #16
    turns   STRIDE / 16, \body
.endm

.macro next_factor
    advance src, 5 * STRIDE
    advance dst, (5 * STRIDE + .Lbehind)
.endm

/* Factors of 4 `stride` bytes, with `stride` above 16. Columns are taken downwards, which keeps every offset
 * within the reach of a load. */
.macro quad_pass body, stride, factors
    .set    STRIDE, \stride
    .set    STEP, -16
    .set    TRANSPOSED, 0
    .set    BY_LANE, 0
    .set    .Lbehind, 0
    advance src, 2 * STRIDE
    advance dst, 2 * STRIDE
  .if (\factors) > 2
    mov     remaining, #\factors
7:  factor  \body
    next_factor
    subs    remaining, #1
    bne     7b
  .else
   .rept (\factors) - 1
    factor  \body
    next_factor
   .endr
    factor  \body
  .endif
.endm

/* Factors of four vectors, stored transposed. So the pass after the last vector layers has the lane layers'
 * partners in separate vectors, with `by_lane` twiddles, and its own stores bring back the order. */
.macro transposing_pass factors, by_lane
    .set    STRIDE, 16
    .set    STEP, 64
    .set    TRANSPOSED, 1
    .set    BY_LANE, \by_lane
    reload  w, w_ratio, parents
    advance src, STRIDE - STEP
    advance parents, -96 * BY_LANE
    turns   \factors, split_quad
.endm
