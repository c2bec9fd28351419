/* The multipliers of the schemes' own rings, each offered only within its contract. */
#include "base/bytes.h"
#include "plan/methods/short.h"
#include "ring/ntru/ring.h"
#include "ring/r3329/ring.h"
#include "ring/r8192/ring.h"
#include "ring/r8380417/ring.h"
#include "ring/rprime/ring.h"

#ifdef CY_LARGE_OBJECTS
/* Each ring needs only some of a step's arguments. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
#define PREPARE(ring)                                                                               \
    static void prepare_##ring(const cy_product *product, void *out, const void *words, bool right, \
                               void *temp)
#define ACCUMULATE(ring)                                                                                     \
    static void accumulate_##ring(const cy_product *product, void *sum, const void *left, const void *right, \
                                  size_t index, void *temp)
#define FINISH(ring)                                                                                         \
    static void finish_##ring(const cy_product *product, void *words, void *sum, size_t terms, size_t begin, \
                              size_t end, void *temp)
#define METHOD(ring) \
    static const cy_method ring = {NULL, prepare_##ring, accumulate_##ring, finish_##ring, explain}

static void explain(const cy_product *product, cy_story *story, unsigned depth)
{
    cy_story_step(story, depth, "tuned multiplier");
    cy_story_say(story, product->by.tuned.about, NULL);
    CY_SAY(story, "; operands within # and #", product->q.q / 2,
           product->small ? product->small : product->q.q / 2);
    cy_story_step(story, depth + 1, "kernels");
    cy_story_say(story, product->name + sizeof "tuned", NULL);
    CY_SAY(story, product->capacity < SIZE_MAX ? ", with terms summed # at a time" : "", product->capacity);
}

/* Its cost is that of so many passes over an operand, and more if the ring's scheme prefers another. */
static void offer(cy_search *search, cy_product product, const char *name, const void *multiplier,
                  bool chosen, unsigned passes)
{
    const uint64_t cost = (chosen ? passes : passes + passes / 2) * cy_scaling_cost(product.words, product.n);
    cy_append(product.name, sizeof product.name, "tuned/", NULL);
    cy_append(product.name, sizeof product.name, name, NULL);
    for (char *letter = product.name; *letter; letter++)
        if (*letter == '_')
            *letter = '-';
    product.by.tuned.multiplier = multiplier;
    product.reduces = true;
    product.preferred = chosen;
    product.prepare_cost = cost / 4;
    product.finish_cost = cost / 2;
    cy_offer(search, &product);
}

PREPARE(mlkem)
{
    CY_R3329.transform(out, product->words->lane_size == 2 ? words
                                                           : cy_to_shorts(product, temp, words, CY_R3329_N));
}

ACCUMULATE(mlkem)
{
    if (index == 0)
        memset(sum, 0, sizeof(cy_r3329_sum));
    CY_R3329.accumulate(sum, left, right);
}

FINISH(mlkem)
{
    CY_R3329.finish(product->words->lane_size == 2 ? words : temp, sum);
    if (product->words->lane_size != 2)
        cy_from_shorts(product, words, temp, CY_R3329_N, CY_R3329_Q);
}

static void propose_mlkem(cy_search *search, cy_product product)
{
    METHOD(mlkem);
    product.method = &mlkem;
    product.capacity = CY_R3329_MAX_TERMS;
    product.left_size = product.right_size = product.sum_size = product.temp_size = sizeof(cy_r3329_any);
    product.by.tuned.about = "ML-KEM's NTT, down to 128 factors of degree 2";
    offer(search, product, "ntt", NULL, true, 7);
}

PREPARE(mldsa)
{
    CY_R8380417.transform(out, words);
    if (!right)
        CY_R8380417.normalize(out);
}

ACCUMULATE(mldsa)
{
    CY_R8380417.dot(index == 0 ? sum : temp, left, right, 1);
    if (index > 0)
        product->words->scale_add(sum, sum, temp, CY_R8380417_N, (cy_scalar){1, product->q.one}, &product->q);
}

FINISH(mldsa)
{
    CY_R8380417.finish(words, sum);
}

static void propose_mldsa(cy_search *search, cy_product product)
{
    METHOD(mldsa);
    product.method = &mldsa;
    product.capacity = SIZE_MAX;
    product.left_size = product.right_size = product.sum_size = product.temp_size = sizeof(cy_r8380417_any);
    product.by.tuned.about = "ML-DSA's NTT, down to 256 factors of degree 1";
    offer(search, product, "ntt", NULL, true, 9);
}

/* Saber's kernels take a whole row at once. */
typedef struct {
    cy_r8192_big big[CY_R8192_MAX_TERMS];
    cy_r8192_small small[CY_R8192_MAX_TERMS];
} saber_row;

PREPARE(saber)
{
    const cy_r8192_multiplier *multiplier = product->by.tuned.multiplier;
    if (right)
        multiplier->prepare_small(out, cy_to_shorts(product, temp, words, CY_R8192_N));
    else
        multiplier->prepare_big(out, cy_to_shorts(product, temp, words, CY_R8192_N));
}

ACCUMULATE(saber)
{
    memcpy(&((saber_row *)sum)->big[index], left, sizeof(cy_r8192_big));
    memcpy(&((saber_row *)sum)->small[index], right, sizeof(cy_r8192_small));
}

FINISH(saber)
{
    const cy_r8192_multiplier *multiplier = product->by.tuned.multiplier;
    multiplier->accumulate(temp, ((saber_row *)sum)->big, ((saber_row *)sum)->small, (unsigned)terms);
    multiplier->finish(sum, temp);
    cy_from_shorts(product, words, sum, CY_R8192_N, CY_ANY_SHORT);
}

static void propose_saber(cy_search *search, cy_product product)
{
    METHOD(saber);
    if (product.small == 0 || product.small > CY_R8192_SMALL_BUDGET)
        return;
    product.method = &saber;
    product.capacity = cy_min(CY_R8192_MAX_TERMS, (size_t)(CY_R8192_SMALL_BUDGET / product.small));
    product.left_size = product.temp_size = sizeof(cy_r8192_big);
    product.right_size = sizeof(cy_r8192_small);
    product.sum_size = sizeof(saber_row);
    product.by.tuned.about = "Saber's, for a small right operand";
#define OFFER(name) \
    offer(search, product, #name, cy_r8192_##name(), cy_r8192_##name() == cy_r8192_choice(), 17);
    CY_R8192_MULTIPLIERS(OFFER)
#undef OFFER
}

PREPARE(ntru)
{
    cy_to_shorts(product, out, words, CY_NTRU_ROOM);
}

ACCUMULATE(ntru)
{
    cy_ntru_product(product->by.tuned.multiplier, sum, left, right,
                    (cy_ntru_ring){(uint16_t)product->n, (uint8_t)cy_log2(product->q.q)}, temp);
}

FINISH(ntru)
{
    cy_from_shorts(product, words, sum, product->n, CY_ANY_SHORT);
}

static void propose_ntru(cy_search *search, cy_product product)
{
    METHOD(ntru);
    const size_t n = product.n;
    if (product.q.q != (n == 509 || n == 677 ? 2048U : n == 821 ? 4096U : n == 701 ? 8192U : 0U))
        return;
    product.method = &ntru;
    product.left_size = product.right_size = product.sum_size = sizeof(cy_ntru_poly);
    product.temp_size = CY_NTRU_SCRATCH * sizeof(int16_t);
    product.by.tuned.about = "NTRU's, which wraps mod 2^16";
#define OFFER(name) offer(search, product, #name, cy_ntru_##name(), cy_ntru_##name() == cy_ntru_choice(), 32);
    CY_NTRU_MULTIPLIERS(OFFER)
#undef OFFER
}

PREPARE(prime)
{
    const cy_rprime_multiplier *multiplier = product->by.tuned.multiplier;
    multiplier->prepare(product->by.tuned.ring, out,
                        cy_to_shorts(product, temp, words, cy_padded(product->n)));
}

ACCUMULATE(prime)
{
    const cy_rprime_multiplier *multiplier = product->by.tuned.multiplier;
    multiplier->multiply(product->by.tuned.ring, sum, left, right);
}

FINISH(prime)
{
    const cy_rprime_multiplier *multiplier = product->by.tuned.multiplier;
    multiplier->finish(product->by.tuned.ring, temp, sum);
    cy_from_shorts(product, words, temp, product->n, product->q.q / 2);
}

static void propose_prime(cy_search *search, cy_product product, const cy_rprime *ring)
{
    METHOD(prime);
    if (product.n != ring->p || product.q.q != (uint64_t)ring->modulus.q)
        return;
    const bool small = product.small == 1 || product.small == 2;
    const cy_rprime_multiplier *chosen = small ? cy_rprime_for_small(ring) : cy_rprime_for_big(ring);
    product.method = &prime;
    product.range = CY_CENTRED;
    product.left_size = product.right_size = product.sum_size = ring->prepared * sizeof(int16_t);
    product.temp_size = cy_padded(product.n) * sizeof(int16_t);
    product.by.tuned.ring = ring;
    product.by.tuned.about = "NTRU Prime's, which also reduces by the modulus";
#define OFFER(name)                                                                                      \
    if (cy_rprime_##name() == chosen || (ring->p == 761 && (small || !cy_rprime_##name()->needs_small))) \
        offer(search, product, #name, cy_rprime_##name(), cy_rprime_##name() == chosen, 36);
    CY_RPRIME_MULTIPLIERS(OFFER)
#undef OFFER
}

void cy_propose_tuned(cy_search *search, const cy_problem *problem, const cy_product *blank)
{
    static const cy_rprime *const primes[] = {&cy_rprime653, &cy_rprime761,  &cy_rprime857,
                                              &cy_rprime953, &cy_rprime1013, &cy_rprime1277};
    const uint64_t q = problem->q.q;
    cy_product product = *blank;
    product.words = cy_engine_for_words(q, 2);
    if (problem->n == 256 && cy_problem_wrap(problem) < 0) {
        if (q == CY_R3329_Q)
            propose_mlkem(search, product);
        else if (q == CY_R8380417_Q)
            propose_mldsa(search, product);
        else if (q == 1U << CY_R8192_BITS)
            propose_saber(search, product);
    } else if (cy_problem_wrap(problem) > 0) {
        propose_ntru(search, product);
    } else if (problem->terms == 2 && problem->exponents[1] == 1 && problem->coefficients[0] == 1 &&
               problem->coefficients[1] == 1) {
        for (size_t i = 0; i < sizeof primes / sizeof(const cy_rprime *); i++)
            propose_prime(search, product, primes[i]);
    }
}
#endif
