/* The keystream on vectors of one or two blocks. The includer defines STREAM as the function's name, the type
 * `blocks`, REPEAT (a block into each place), FIRST (their numbers), and SHUFFLE, ROUND and LAST_ROUND. */
void STREAM(uint8_t *out, size_t len, const uint8_t key[CY_AES_KEY_SIZE])
{
    enum { IN_FLIGHT = 8 };
    _Alignas(16) uint32_t w[CY_AES_KEY_WORDS];
    cy_aes256_expand(w, key, substitute);
    const __m128i *keys = (const __m128i *)w;
    const blocks big_endian = REPEAT(_mm_set_epi64x(0x0001020304050607, -1));
    blocks counters = FIRST;
    for (const uint8_t *end = out + len; out < end; out += IN_FLIGHT * sizeof(blocks)) {
        blocks x[IN_FLIGHT];
        CY_UNROLL
        for (size_t i = 0; i < IN_FLIGHT; i++, counters += (long long)sizeof(blocks) / 16)
            x[i] = SHUFFLE(counters, big_endian) ^ REPEAT(keys[0]);
        CY_UNROLL
        for (size_t round = 1; round < CY_AES_ROUNDS; round++) {
            CY_UNROLL
            for (size_t i = 0; i < IN_FLIGHT; i++)
                x[i] = ROUND(x[i], REPEAT(keys[round]));
        }
        CY_UNROLL
        for (size_t i = 0; i < IN_FLIGHT; i++) {
            const blocks last = LAST_ROUND(x[i], REPEAT(keys[CY_AES_ROUNDS]));
            memcpy(out + i * sizeof last, &last, sizeof last);
        }
    }
}

#undef STREAM
#undef blocks
#undef REPEAT
#undef FIRST
#undef SHUFFLE
#undef ROUND
#undef LAST_ROUND
