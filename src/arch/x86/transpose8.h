/* Eight rows of 64-bit words, to and from vectors that hold one word of each. `count` is 1 mod 4. */
#ifndef CY_ARCH_X86_TRANSPOSE8_H
#define CY_ARCH_X86_TRANSPOSE8_H

/* Transposes the 4 x 4 block in each 256-bit half of four vectors. */
CY_INLINE void cy_transpose_halves(__m512i out[4], const __m512i in[4])
{
    const __m512i low = _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13);
    const __m512i high = _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15);
    const __m512i even01 = _mm512_unpacklo_epi64(in[0], in[1]), odd01 = _mm512_unpackhi_epi64(in[0], in[1]);
    const __m512i even23 = _mm512_unpacklo_epi64(in[2], in[3]), odd23 = _mm512_unpackhi_epi64(in[2], in[3]);
    out[0] = _mm512_permutex2var_epi64(even01, low, even23);
    out[1] = _mm512_permutex2var_epi64(odd01, low, odd23);
    out[2] = _mm512_permutex2var_epi64(even01, high, even23);
    out[3] = _mm512_permutex2var_epi64(odd01, high, odd23);
}

CY_INLINE void cy_gather8(__m512i *columns, uint64_t *const rows[8], unsigned count)
{
    CY_UNROLL
    for (unsigned i = 0; i + 1 < count; i += 4) {
        __m512i block[4];
        CY_UNROLL
        for (unsigned row = 0; row < 4; row++) {
            const __m512i low = _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)(rows[row] + i)));
            block[row] = _mm512_inserti64x4(low, _mm256_loadu_si256((const __m256i *)(rows[row + 4] + i)), 1);
        }
        cy_transpose_halves(columns + i, block);
    }
    __m512i last = _mm512_set1_epi64((long long)rows[0][count - 1]);
    CY_UNROLL
    for (unsigned row = 1; row < 8; row++)
        last = _mm512_mask_set1_epi64(last, (__mmask8)(1U << row), (long long)rows[row][count - 1]);
    columns[count - 1] = last;
}

CY_INLINE void cy_scatter8(uint64_t *const rows[8], const __m512i *columns, unsigned count)
{
    CY_UNROLL
    for (unsigned i = 0; i + 1 < count; i += 4) {
        __m512i block[4];
        cy_transpose_halves(block, columns + i);
        CY_UNROLL
        for (unsigned row = 0; row < 4; row++) {
            _mm256_storeu_si256((__m256i *)(rows[row] + i), _mm512_castsi512_si256(block[row]));
            _mm256_storeu_si256((__m256i *)(rows[row + 4] + i), _mm512_extracti64x4_epi64(block[row], 1));
        }
    }
    uint64_t last[8];
    _mm512_storeu_si512(last, columns[count - 1]);
    CY_UNROLL
    for (unsigned row = 0; row < 8; row++)
        rows[row][count - 1] = last[row];
}

#endif
