/* The arithmetic that stands in for divisions, over its whole domain. Byte layouts are held to the model in
 * tests/api/test_ntruprime.py. */
#include "algo/sort.h"
#include "check.h"
#include "scheme/ntruprime/sets.h"

#include "ring/rprime/coding/coding.h"

typedef struct {
    size_t p;
    const cy_rprime_code *codes[2];
    cy_rprime_rounding c;
} ring;

#define DECLARE(id, ID, p, ...) CY_RPRIME_DECLARE_CODES(p);
#define RING(id, ID, p, q, w, ...) \
    {p, {&cy_rprime##p##_full, &cy_rprime##p##_rounded}, {q, ((1 << 26) + (q) / 2) / (q), __VA_ARGS__, w}},
CY_NTRULPR_SETS(DECLARE)
static const ring rings[] = {CY_NTRULPR_SETS(RING)};

#define EACH_RING(r) for (const ring *r = rings; r < rings + sizeof rings / sizeof *rings; r++)

static int16_t f[CY_SORT_MAX], before[CY_SORT_MAX], spare[CY_RPRIME_CODE_SPARE(CY_SORT_MAX)];

static int32_t centred(int64_t value, int32_t q)
{
    return (int32_t)(((value + q / 2) % q + q) % q - q / 2);
}

/* Consecutive residues, in `f` and `before`. */
static void count_from(int32_t first, size_t count, int32_t q)
{
    for (size_t i = 0; i < CY_SORT_MAX; i++)
        f[i] = before[i] = (int16_t)(i < count ? centred(first + (int32_t)i, q) : 0);
}

TEST(every_residue_is_tripled_and_reduced_mod_3)
{
    EACH_RING(r)
    {
        for (int32_t first = 0; first < r->c.q; first += (int32_t)r->p) {
            count_from(first, r->p, r->c.q);
            cy_rprime_coding()->triple_mod3(f, r->p, r->c.q);
            for (size_t i = 0; i < CY_SORT_MAX; i++)
                CHECK(f[i] == centred(centred(3 * (int64_t)before[i], r->c.q), 3));
        }
    }
}

static void check_round_trip(const ring *r, const cy_rprime_code *code)
{
    uint8_t *bytes = malloc(code->size);
    cy_rprime_coding()->encode(bytes, f, code, spare);
    cy_rprime_coding()->decode(f, bytes, code, spare);
    free(bytes);
    for (size_t i = 0; i < CY_RPRIME_PADDED(r->p); i++)
        CHECK(f[i] == before[i] - centred(before[i], code->step));
}

TEST(every_residue_and_extreme_polynomials_are_rounded_encoded_and_decoded)
{
    EACH_RING(r)
    {
        for (unsigned kind = 0; kind < 2; kind++) {
            for (int32_t first = 0; first < r->c.q; first += (int32_t)r->p) {
                count_from(first, r->p, r->c.q);
                check_round_trip(r, r->codes[kind]);
            }
            for (unsigned rarity = 0; rarity < 16; rarity++) {
                for (size_t i = 0; i < r->p; i++)
                    f[i] = before[i] = (int16_t)(r->c.q / 2 * (check_random() % 15 < rarity ? 1 : -1));
                check_round_trip(r, r->codes[kind]);
            }
        }
    }
}

TEST(words_are_reduced_whatever_their_top_half)
{
    static uint8_t words[4 * CY_SORT_MAX];
    EACH_RING(r)
    {
        for (uint32_t first = 0; first < 2 * 65536; first += (uint32_t)r->p) {
            for (uint32_t i = 0; i < r->p; i++) {
                const uint32_t n = first + i, word = n / 2 << 16 | (n % 2 ? 0xFFFF : 0);
                for (unsigned byte = 0; byte < 4; byte++)
                    words[4 * i + byte] = (uint8_t)(word >> 8 * byte);
            }
            cy_rprime_coding()->sample_uniform(f, words, r->p, &r->c);
            for (uint32_t i = 0, n = first; i < r->p; i++, n++)
                CHECK(f[i] ==
                      (int32_t)((n / 2 << 16 | (n % 2 ? 0xFFFF : 0)) % (uint32_t)r->c.q) - r->c.q / 2);
        }
    }
}

TEST(bits_are_hidden_and_recovered_by_the_formulas_for_every_residue)
{
    uint8_t bits[32], top[CY_RPRIME_TOP_SIZE];
    EACH_RING(r)
    {
        const cy_rprime_rounding *c = &r->c;
        for (int32_t first = 0; first < 16 * c->q; first += 256) {
            const int32_t value = first / c->q;
            count_from(first, 256, c->q);
            memset(bits, value % 2 * 0xFF, sizeof bits);
            cy_rprime_coding()->hide_bits(top, f, bits, c, spare);
            for (size_t i = 0; i < 256; i++)
                CHECK((top[i / 2] >> i % 2 * 4 & 15) ==
                      (c->tau1 * (centred(f[i] + value % 2 * (c->q / 2), c->q) + c->tau0) + 16384) >> 15);
            memset(top, value * 0x11, sizeof top);
            cy_rprime_coding()->recover_bits(bits, f, top, c, spare);
            for (size_t i = 0; i < 256; i++)
                CHECK((bits[i / 8] >> i % 8 & 1) ==
                      (centred(c->tau3 * value - c->tau2 - f[i] + 4 * c->weight + 1, c->q) < 0));
        }
    }
}
