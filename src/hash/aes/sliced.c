/* A word holds one bit of as many blocks as it is wide, so ShiftRows costs nothing and every step is logic.
 * The loops over a block's bytes are the ones that a compiler vectorises. */
#include "hash/aes/aes.h"

#ifdef CY_LARGE_OBJECTS
#include <cyclotome/base.h>

#include "hash/aes/tables.h"

typedef size_t slice;
enum { WIDTH = 8 * sizeof(slice) };

/* By bit, and then by 4 * row + column. */
typedef struct {
    slice bit[8][16];
} state;

/* out[i] is the sum of the inputs that the bits of rows[i] choose. */
CY_INLINE void combine(slice *out, const uint16_t *rows, size_t outputs, const slice *in, size_t inputs)
{
    CY_UNROLL
    for (size_t i = 0; i < outputs; i++) {
        out[i] = 0;
        CY_UNROLL
        for (size_t j = 0; j < inputs; j++)
            if (rows[i] >> j & 1)
                out[i] ^= in[j];
    }
}

/* Adds a product in GF(2)[x] / (x^4 + x + 1). */
CY_INLINE void add_product(slice sum[4], const slice a[4], const slice b[4])
{
    const slice shifted[4][4] = {{a[0], a[1], a[2], a[3]},
                                 {a[3], a[0] ^ a[3], a[1], a[2]},
                                 {a[2], a[2] ^ a[3], a[0] ^ a[3], a[1]},
                                 {a[1], a[1] ^ a[2], a[2] ^ a[3], a[0] ^ a[3]}};
    CY_UNROLL
    for (size_t i = 0; i < 16; i++)
        sum[i % 4] ^= shifted[i / 4][i % 4] & b[i / 4];
}

/* SubBytes. The inverse of a byte is its conjugate over its norm, which lies in GF(16). */
static CY_NOINLINE void substitute_bytes(state *s, size_t count)
{
    for (size_t byte = 0; byte < count; byte++) {
        slice bits[8], tower[12], terms[16] = {~(slice)0}, inverse[4], scaled[8] = {0};
        slice *const norm = tower + 8;
        CY_UNROLL
        for (size_t i = 0; i < 8; i++)
            bits[i] = s->bit[i][byte];
        combine(tower, cy_aes_into_tower, 12, bits, 8);
        add_product(norm, tower, tower + 4);
        CY_UNROLL
        for (size_t i = 1; i < 16; i++)
            terms[i] = terms[i & (i - 1)] & norm[i & 1 ? 0 : i & 2 ? 1 : i & 4 ? 2 : 3];
        combine(inverse, cy_aes_invert_nibble, 4, terms, 16);
        add_product(scaled, inverse, tower);
        add_product(scaled + 4, inverse, tower + 4);
        combine(bits, cy_aes_from_tower, 8, scaled, 8);
        CY_UNROLL
        for (size_t i = 0; i < 8; i++)
            s->bit[i][byte] = 0x63 >> i & 1 ? ~bits[i] : bits[i];
    }
}

static uint32_t substitute(uint32_t word)
{
    const uint32_t each_byte = 0x01010101;
    state s;
    for (unsigned i = 0; i < 8; i++)
        s.bit[i][0] = word >> i;
    substitute_bytes(&s, 1);
    word = 0;
    for (unsigned i = 0; i < 8; i++)
        word |= ((uint32_t)s.bit[i][0] & each_byte) << i;
    return word;
}

static void shift_rows(state *restrict out, const state *restrict in)
{
    for (size_t i = 0; i < 8; i++) {
        CY_UNROLL
        for (size_t byte = 0; byte < 16; byte++)
            out->bit[i][byte] = in->bit[i][byte / 4 * 4 + (byte + byte / 4) % 4];
    }
}

static void add_key(state *s, const uint32_t key[4])
{
    for (size_t column = 0; column < 4; column++) {
        const slice word = key[column];
        CY_UNROLL
        for (size_t i = 0; i < 32; i++)
            s->bit[i % 8][i / 8 * 4 + column] ^= (slice)((ptrdiff_t)(word << (WIDTH - 1 - i)) >> (WIDTH - 1));
    }
}

/* MixColumns: row r becomes 2 (a[r] + a[r + 1]) + a[r + 1] + (a[r + 2] + a[r + 3]). */
static void mix_columns(state *restrict out, const state *restrict in)
{
    for (size_t column = 0; column < 4; column++) {
        slice top[4], below[4] = {0};
        CY_UNROLL
        for (size_t row = 0; row < 4; row++)
            top[row] = in->bit[7][4 * row + column] ^ in->bit[7][(4 * row + 4) % 16 + column];
        CY_UNROLL
        for (size_t i = 0; i < 8; i++) {
            slice a[4], sums[4];
            CY_UNROLL
            for (size_t row = 0; row < 4; row++)
                a[row] = in->bit[i][4 * row + column];
            CY_UNROLL
            for (size_t row = 0; row < 4; row++)
                sums[row] = a[row] ^ a[(row + 1) % 4];
            CY_UNROLL
            for (size_t row = 0; row < 4; row++) {
                const slice doubled = 0x1B >> i & 1 ? below[row] ^ top[row] : below[row];
                out->bit[i][4 * row + column] = doubled ^ a[(row + 1) % 4] ^ sums[(row + 2) % 4];
                below[row] = sums[row];
            }
        }
    }
}

CY_INLINE slice *bit_of_block(state *s, size_t position)
{
    return &s->bit[position % 8][position / 8 % 4 * 4 + position / 32];
}

/* The bits whose position has none of `distance`, a power of two below WIDTH. */
CY_INLINE slice stripes(size_t distance)
{
    slice mask = ((slice)1 << distance) - 1;
    for (size_t filled = 2 * distance; filled < WIDTH; filled *= 2)
        mask |= mask << filled;
    return mask;
}

static void load_counters(state *s, size_t first)
{
    memset(s, 0, sizeof *s);
    for (size_t i = 0; i < 16; i++) {
        const size_t weight = (size_t)1 << i;
        *bit_of_block(s, 120 - i / 8 * 8 + i % 8) = weight < WIDTH ? ~stripes(weight) : 0 - (first >> i & 1);
    }
}

/* Transposes each square of bits. */
static void store_blocks(uint8_t *out, state *s, size_t count)
{
    for (size_t start = 0; start < 128; start += WIDTH) {
        slice square[WIDTH];
        for (size_t i = 0; i < WIDTH; i++)
            square[i] = *bit_of_block(s, start + i);
        CY_UNROLL
        for (size_t layer = 1; layer <= 6; layer++) {
            const size_t distance = (size_t)WIDTH >> layer;
            const slice mask = distance ? stripes(distance) : 0;
            for (size_t run = 0; distance && run < WIDTH; run += 2 * distance)
                for (size_t i = run; i < run + distance; i++) {
                    const slice change = (square[i] >> distance ^ square[i + distance]) & mask;
                    square[i] ^= change << distance;
                    square[i + distance] ^= change;
                }
        }
        for (size_t block = 0; block < count; block++) {
            uint8_t bytes[8];
            cy_store64(bytes, square[block]);
            memcpy(out + 16 * block + start / 8, bytes, sizeof(slice));
        }
    }
}

/* Its frames are deeper than a microcontroller's guard reaches, so it wipes what it can name. */
void cy_aes256_ctr_sliced(uint8_t *out, size_t len, const uint8_t key[CY_AES_KEY_SIZE])
{
    struct {
        state now, shifted;
        uint32_t w[CY_AES_KEY_WORDS];
    } s;
    cy_aes256_expand(s.w, key, substitute);
    for (size_t first = 0; first < len / 16; first += WIDTH) {
        load_counters(&s.now, first);
        for (size_t round = 0; round < CY_AES_ROUNDS; round++) {
            if (round > 0)
                mix_columns(&s.now, &s.shifted);
            add_key(&s.now, s.w + 4 * round);
            substitute_bytes(&s.now, 16);
            shift_rows(&s.shifted, &s.now);
        }
        add_key(&s.shifted, s.w + CY_AES_KEY_WORDS - 4);
        store_blocks(out + 16 * first, &s.shifted, cy_min(WIDTH, len / 16 - first));
    }
    cyclotome_wipe(&s, sizeof s);
}
#endif
