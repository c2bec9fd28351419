/* Runs each of ML-DSA's transforms on one polynomial, and checks that all agree. */
/* lint: cortex-m3 avr */
#include <stdbool.h>

#include "c_transforms.h"
#include "hash/keccak.h"
#include "inputs.h"
#include "ring/r8380417/ring.h"

#define MEASURED __attribute__((noinline, used)) static

static cy_r8380417_any input, expected, ones, work, product;

/* Each of these adds a few cycles to its kernel, for the arguments and a jump. */
MEASURED void library_ntt(cy_r8380417_any *a)
{
    CY_R8380417.transform(&a->ntt, &a->poly);
}

MEASURED void library_inverse(cy_r8380417_any *a)
{
    CY_R8380417.finish(&a->poly, &a->sum);
}

MEASURED void public_ntt(cy_r8380417_any *a)
{
    CY_R8380417.transform_vartime(&a->ntt, &a->poly);
}

MEASURED void public_inverse(cy_r8380417_any *a)
{
    CY_R8380417.finish_vartime(&a->poly, &a->sum);
}

/* Also reduces `a`. */
static bool congruent(cy_r8380417_any *a, const cy_r8380417_any *b)
{
    bool same = true;
    for (unsigned i = 0; i < CY_R8380417_N; i++) {
        a->poly.c[i] %= Q;
        same &= (a->poly.c[i] - b->poly.c[i]) % Q == 0;
    }
    return same;
}

static bool c_pair_agrees(void (*ntt)(int32_t a[256]), void (*inverse)(int32_t a[256]))
{
    work = input;
    ntt(work.poly.c);
    const bool forward = congruent(&work, &expected);
    inverse(work.poly.c);
    return forward && congruent(&work, &input);
}

/* The library's inverse takes a sum of products, in its multiplier's own form. */
static bool library_pair_agrees(void (*ntt)(cy_r8380417_any *a), cy_r8380417_dot *dot,
                                void (*inverse)(cy_r8380417_any *a))
{
    work = input;
    ntt(&work);
    dot(&product.sum, &ones.ntt, &work.ntt, 1);
    inverse(&product);
    return congruent(&product, &input) && congruent(&work, &expected);
}

int main(void)
{
    static cy_keccak state;
    cy_keccak_permute(&state);
    for (unsigned i = 0; i < CY_R8380417_N; i++) {
        input.poly.c[i] = (int32_t)(next_word() % Q) - Q / 2;
        ones.ntt.c[i] = 1;
    }
    expected = input;
    montgomery_ntt(expected.poly.c);
#ifndef CY_AVR
    if (!c_pair_agrees(montgomery_halves_ntt, montgomery_halves_inverse))
        return 1;
#endif
    return !(c_pair_agrees(montgomery_ntt, montgomery_inverse) &&
             c_pair_agrees(barrett_ntt, barrett_inverse) &&
             library_pair_agrees(library_ntt, CY_R8380417.dot, library_inverse) &&
             library_pair_agrees(public_ntt, CY_R8380417.dot_vartime, public_inverse));
}
