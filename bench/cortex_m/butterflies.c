/* The M4's butterflies beside Montgomery's: 256 of each in the loop of pass.inc, checked against `%`. */
#include "arch/cortex_m/core.h"
#include "measure.h"

#ifdef CY_CORTEX_M4
#define WORD (INT64_C(1) << 32)

typedef struct {
    uint32_t q;
    struct {
        uint32_t value, companion;
    } twiddles[3];
} constants;

typedef void pass(void *poly, const constants *with);
pass plantard16, montgomery16, barrett32, montgomery32;

/* The twiddles are those of the first two layers. */
typedef struct {
    int32_t q;
    uint32_t inverse; /* 1 / q mod 2^32 */
    int32_t twiddles[3];
} ring;

static const ring kem = {3329, 1806234369, {-1600, -749, -40}};
static const ring dsa = {8380417, 58728449, {-3572223, 3765607, 3761513}};

static union {
    int16_t narrow[N];
    int32_t wide[N];
} poly;
static int32_t want[N];

/* Draws coefficients up to 4 q in size, a quarter of them at that bound, and works out what they become. */
static void draw(const ring *r)
{
    for (unsigned i = 0; i < N; i++) {
        const int32_t size = random_below(4) ? (int32_t)random_below((uint32_t)r->q) * 4 + 1 : 4 * r->q;
        want[i] = random_below(2) ? size : -size;
        if (r == &kem)
            poly.narrow[i] = (int16_t)want[i];
        else
            poly.wide[i] = want[i];
    }
    for (unsigned block = 0; block < 3; block++) {
        const unsigned distance = block ? N / 4 : N / 2, start = block == 2 ? N / 2 : 0;
        for (unsigned i = start; i < start + distance; i++) {
            const int32_t product = (int32_t)((int64_t)want[i + distance] * r->twiddles[block] % r->q);
            want[i + distance] = want[i] - product;
            want[i] += product;
        }
    }
}

/* Each layer may add q. */
static bool right(const ring *r)
{
    for (unsigned i = 0; i < N; i++) {
        const int32_t got = r == &kem ? poly.narrow[i] : poly.wide[i];
        if ((got - want[i]) % r->q != 0 || got > 6 * r->q || got < -6 * r->q)
            return false;
    }
    return true;
}

static uint32_t fraction(const ring *r, int32_t w)
{
    return (uint32_t)((w * WORD + (w < 0 ? -r->q : r->q) / 2) / r->q);
}

#define TRY(title, kernel, r, with) (draw(r), MEASURE(title, kernel, &poly, with), right(r))

bool compare_butterflies(void)
{
    const uint32_t kem_q = (uint32_t)kem.q, dsa_q = (uint32_t)dsa.q;
    constants plantard = {.q = kem_q}, narrow = {.q = kem_q | (0 - kem.inverse) << 16};
    constants barrett = {.q = dsa_q}, wide = {.q = dsa_q};
    for (unsigned i = 0; i < 3; i++) {
        plantard.twiddles[i].value = fraction(&kem, kem.twiddles[i]);
        plantard.twiddles[i].companion = (0x8000 + kem_q / 2) / kem_q * kem_q;
        narrow.twiddles[i].value = (uint32_t)(kem.twiddles[i] * 0x10000 % kem.q);

        barrett.twiddles[i].value = (uint32_t)dsa.twiddles[i];
        barrett.twiddles[i].companion = fraction(&dsa, dsa.twiddles[i]);
        const uint32_t scaled = (uint32_t)((dsa.twiddles[i] + dsa.q) * WORD % dsa.q);
        wide.twiddles[i].value = scaled % 2 ? scaled : scaled - dsa_q;
        wide.twiddles[i].companion = 0 - wide.twiddles[i].value * dsa.inverse;
    }

    printf("|256 butterflies\n");
    return TRY("ML-KEM, Plantard", plantard16, &kem, &plantard) &&
           TRY("ML-KEM, Montgomery", montgomery16, &kem, &narrow) &&
           TRY("ML-DSA, Barrett", barrett32, &dsa, &barrett) &&
           TRY("ML-DSA, Montgomery", montgomery32, &dsa, &wide);
}
#endif
