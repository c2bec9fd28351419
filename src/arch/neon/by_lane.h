/* Long products by a lane, in assembly: from intrinsics gcc copies the sums between registers, and makes a
 * table for each constant lane. They are volatile to keep their order, which interleaves several sums. */
#ifndef CY_ARCH_NEON_BY_LANE_H
#define CY_ARCH_NEON_BY_LANE_H

/* The last five name the arrangements of a sum, of half a vector, of a vector and of a lane, and the
 * registers that can supply such a lane. */
#define CY_NEON_BY_LANE(name, mode, sum, a, four, lane, wide, half, whole, one, registers)       \
    __asm__ volatile(name " %0." wide ", %2." half ", %3." one "[" #lane "]\n" name "2 %1." wide \
                          ", %2." whole ", %3." one "[" #lane "]"                                \
                     : mode((sum).low), mode((sum).high)                                         \
                     : "w"(a), registers(four))

/* sum += x four[k mod 4] + y four[k mod 4 + 1], for an even k. The sum is taken as zero when k is. */
#define CY_NEON_MAC_TWO_LANES(sum, x, y, four, k, ...)                     \
    do {                                                                   \
        if ((k) % 4) {                                                     \
            CY_NEON_BY_LANE("smlal", "+&w", sum, x, four, 2, __VA_ARGS__); \
            CY_NEON_BY_LANE("smlal", "+&w", sum, y, four, 3, __VA_ARGS__); \
            break;                                                         \
        }                                                                  \
        if (k)                                                             \
            CY_NEON_BY_LANE("smlal", "+&w", sum, x, four, 0, __VA_ARGS__); \
        else                                                               \
            CY_NEON_BY_LANE("smull", "=&w", sum, x, four, 0, __VA_ARGS__); \
        CY_NEON_BY_LANE("smlal", "+&w", sum, y, four, 1, __VA_ARGS__);     \
    } while (0)

#define CY_NEON_BY_VECTOR(name, mode, sum, a, b, wide, half, whole)                                  \
    __asm__ volatile(name " %0." wide ", %2." half ", %3." half "\n" name "2 %1." wide ", %2." whole \
                          ", %3." whole                                                              \
                     : mode((sum).low), mode((sum).high)                                             \
                     : "w"(a), "w"(b))

#define CY_NEON_STEP(name, out, a, b, whole) \
    __asm__ volatile(name " %0." whole ", %1." whole ", %2." whole : "=w"(out) : "w"(a), "w"(b))

/* Montgomery reductions side by side, a step at a time. */
#define CY_NEON_REDUCE_SUMS(out, sums, count, m, wide, half, whole)                       \
    CY_UNROLL                                                                             \
    for (size_t i = 0; i < (count); i++)                                                  \
        CY_NEON_STEP("uzp1", (out)[i], (sums)[i].low, (sums)[i].high, whole);             \
    CY_UNROLL                                                                             \
    for (size_t i = 0; i < (count); i++)                                                  \
        CY_NEON_STEP("mul", (out)[i], (out)[i], (m).inverse, whole);                      \
    CY_UNROLL                                                                             \
    for (size_t i = 0; i < (count); i++)                                                  \
        CY_NEON_BY_VECTOR("smlsl", "+&w", (sums)[i], (out)[i], (m).q, wide, half, whole); \
    CY_UNROLL                                                                             \
    for (size_t i = 0; i < (count); i++)                                                  \
    CY_NEON_STEP("uzp2", (out)[i], (sums)[i].low, (sums)[i].high, whole)

#endif
