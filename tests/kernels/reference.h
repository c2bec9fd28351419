/* Arithmetic in Z_Q[x] / (x^256 + 1) straight from the definitions. The includer defines Q, and for the NTT
 * its ROOT of unity and its LAYERS. */
#ifndef TESTS_KERNELS_REFERENCE_H
#define TESTS_KERNELS_REFERENCE_H

#include "kernels/inputs.h"

typedef struct {
    int64_t c[N];
} plain;

/* Sets a `plain` from any of a ring's polynomial types. */
#define WIDEN(out, in) \
    EACH(at_)          \
    (out).c[at_] = (in).c[at_]

static inline int64_t residue(int64_t x)
{
    return (x % Q + Q) % Q;
}

static inline bool congruent(const plain *a, const plain *b)
{
    EACH(i)
        if (residue(a->c[i] - b->c[i]) != 0)
            return false;
    return true;
}

static inline bool within(const plain *a, int64_t lowest, int64_t highest)
{
    EACH(i)
        if (a->c[i] < lowest || a->c[i] > highest)
            return false;
    return true;
}

/* sum += a b, with no reduction: the operands' bounds must multiply to less than 2^50. */
static inline void add_schoolbook_product(plain *sum, const plain *a, const plain *b)
{
    EACH(i)
        EACH(j)
            sum->c[(i + j) % N] += (i + j < N ? 1 : -1) * a->c[i] * b->c[j];
}

#ifdef LAYERS
#define FACTOR_DEGREE (N >> LAYERS)

/* Factor i of the NTT domain is x^FACTOR_DEGREE - ROOT^(2 BitRev(i) + 1). */
static inline int64_t factor_root(int i)
{
    int exponent = 1;
    for (int bit = 0; bit < LAYERS; bit++)
        exponent += (i >> bit & 1) << (LAYERS - bit);
    int64_t power = 1;
    while (exponent-- > 0)
        power = power * ROOT % Q;
    return power;
}

/* The remainders by each factor, by Horner's rule. */
static inline plain remainders(const plain *f)
{
    plain out = {{0}};
    EACH(i) {
        const int64_t root = factor_root(i / FACTOR_DEGREE);
        for (int j = N - FACTOR_DEGREE + i % FACTOR_DEGREE; j >= 0; j -= FACTOR_DEGREE)
            out.c[i] = (out.c[i] * root + f->c[j]) % Q;
    }
    return out;
}

/* sum += a b in the NTT domain. */
static inline void add_ntt_product(plain *sum, const plain *a, const plain *b)
{
    EACH(i) {
        const int low = i % FACTOR_DEGREE, base = i - low;
        for (int j = 0; j < FACTOR_DEGREE; j++) {
            const int64_t term = a->c[i] * b->c[base + j] % Q;
            const int64_t wrap = low + j < FACTOR_DEGREE ? 1 : factor_root(i / FACTOR_DEGREE);
            sum->c[base + (low + j) % FACTOR_DEGREE] += term * wrap;
        }
    }
}
#endif

#endif
