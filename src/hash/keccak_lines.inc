/* Keccak-f[1600] on one state in five AVX-512 vectors, each holding a line of the 5 x 5 grid mod 5: lane j of
 * vector r has the word (x, y) with x = pace * j and y = r + slope * x.
 *
 * Theta's parities are then sums of whole vectors. Pi takes lines to lines, and once those are turned so that
 * each lane has one y, chi works on whole vectors too. Pi takes slope 3 to 2, 4 and 1, and next to rows, on
 * which chi would not work; so every third round ends by blending back to slope 3. */

CY_INLINE unsigned over(unsigned a, unsigned b)
{
    return a * b * b * b % 5;
}

/* Lane j takes lane j + by, mod 5. */
CY_INLINE __m512i turn(__m512i line, unsigned by)
{
    const __m512i from =
        _mm512_setr_epi64(by % 5, (by + 1) % 5, (by + 2) % 5, (by + 3) % 5, (by + 4) % 5, 0, 0, 0);
    return by % 5 == 0 ? line : _mm512_permutexvar_epi64(from, line);
}

/* Lane j of vector r takes that of vector r + by * j, which adds by / pace to the slope. */
CY_INLINE void skew(__m512i lines[5], unsigned by)
{
    const __mmask8 lanes_with_bit[3] = {0x0A, 0x0C, 0x10};
    CY_UNROLL
    for (unsigned bit = 0; bit < 3; bit++) {
        const __m512i before[5] = {lines[0], lines[1], lines[2], lines[3], lines[4]};
        CY_UNROLL
        for (unsigned r = 0; r < 5; r++)
            lines[r] = _mm512_mask_blend_epi64(lanes_with_bit[bit], before[r], before[(r + (by << bit)) % 5]);
    }
}

CY_INLINE long long rho(unsigned r, unsigned slope, unsigned x)
{
    return cy_keccak_offsets[(r + slope * x) % 5][x % 5];
}

/* Multiplies the pace by the slope. */
CY_INLINE void line_round(__m512i lines[5], unsigned slope, unsigned pace, const uint64_t *constant)
{
    /* Pi takes (x, r + slope x) to (r + slope x, 3r + climb x). */
    const unsigned climb = 2 + 3 * slope, next_slope = over(climb, slope);

    const __m512i three = _mm512_ternarylogic_epi64(lines[0], lines[1], lines[2], XOR3);
    const __m512i parity = _mm512_ternarylogic_epi64(three, lines[3], lines[4], XOR3);
    const __m512i right = _mm512_rol_epi64(turn(parity, over(1, pace)), 1),
                  left = turn(parity, over(4, pace));

    __m512i moved[5];
    CY_UNROLL
    for (unsigned i = 1; i <= 5; i++) { /* the line that needs no turn comes last */
        const unsigned r = i % 5;
        const unsigned by = over(2 * r, climb * pace), x = by * pace;
        const __m512i offsets =
            _mm512_setr_epi64(rho(r, slope, x), rho(r, slope, x + pace), rho(r, slope, x + 2 * pace),
                              rho(r, slope, x + 3 * pace), rho(r, slope, x + 4 * pace), 0, 0, 0);
        const __m512i mixed = _mm512_ternarylogic_epi64(lines[r], left, right, XOR3);
        moved[(8 - next_slope) * r % 5] = _mm512_rolv_epi64(turn(mixed, by), offsets);
    }
    CY_UNROLL
    for (unsigned i = 1; i <= 5; i++) {
        const unsigned r = i % 5;
        const __m512i next = moved[(r + 4 * next_slope) % 5], after_next = moved[(r + 3 * next_slope) % 5];
        lines[r] = turn(_mm512_ternarylogic_epi64(moved[r], next, after_next, CHI), over(r, climb * pace));
    }
    lines[0] = _mm512_mask_xor_epi64(lines[0], 1, lines[0], _mm512_set1_epi64((long long)*constant));
}

/* From slope 3 to slope 1, negating the pace. */
CY_INLINE void three_line_rounds(__m512i lines[5], unsigned pace, const uint64_t *constants)
{
    line_round(lines, 3, pace, constants);
    line_round(lines, 2, 3 * pace, constants + 1);
    line_round(lines, 4, pace, constants + 2);
}

static CY_NOINLINE void permute_lines(cy_keccak *state)
{
    __m512i lines[5];
    CY_UNROLL
    for (size_t y = 0; y < 5; y++)
        lines[y] = _mm512_maskz_loadu_epi64(0x1F, state->words + 5 * y);
    skew(lines, 3);
    for (unsigned round = 0;; round += 6) {
        three_line_rounds(lines, 1, cy_keccak_round_constants + round);
        skew(lines, 2 * 4);
        three_line_rounds(lines, 4, cy_keccak_round_constants + round + 3);
        if (round == 18)
            break;
        skew(lines, 2);
    }
    skew(lines, 4);
    CY_UNROLL
    for (size_t y = 0; y < 5; y++)
        _mm512_mask_storeu_epi64(state->words + 5 * y, 0x1F, lines[y]);
}
