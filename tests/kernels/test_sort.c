#include "algo/sort.h"
#include "check.h"

static int compare(const void *a, const void *b)
{
    const int32_t x = *(const int32_t *)a, y = *(const int32_t *)b;
    return (x > y) - (x < y);
}

/* Sorts random words of which only the bits in `mask` vary, flipped by `flip`. */
static bool sorts(size_t count, uint32_t mask, uint32_t flip)
{
    static int32_t words[CY_SORT_MAX], sorted[CY_SORT_MAX], expected[CY_SORT_MAX];
    check_fill(words, sizeof words);
    for (size_t i = 0; i < count; i++)
        expected[i] = words[i] = (int32_t)(((uint32_t)words[i] & mask) ^ flip);
    qsort(expected, count, sizeof *expected, compare);
    cy_sort(sorted, words, count);
    return memcmp(sorted, expected, count * sizeof *sorted) == 0;
}

TEST(sorting_agrees_with_qsort_on_both_sides_of_every_change_of_network)
{
    for (size_t count = 0; count <= CY_SORT_MAX; count += count < 256 ? 16 : 64) {
        CHECK(sorts(count, UINT32_MAX, 0));
        CHECK(count == CY_SORT_MAX || sorts(count + 1, UINT32_MAX, 0));
    }
}

TEST(sorting_keeps_repeated_and_extreme_words)
{
    static const size_t counts[] = {2, 508, 653, 761, 820, 1013, 1277};
    for (size_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        CHECK(sorts(counts[i], 1, INT32_MAX));
        CHECK(sorts(counts[i], 0x80000001, 0));
    }
}
