/* Runs each Montgomery multiplier at each size, and prints a line for it: its name, the size, the bytes of
 * its state, and whether it is the default for secrets. A meter sees each `measured_` function called once a
 * line; with TIMED, the line ends with the nanoseconds of a product and of a square. With
 * PRIVATE it runs only the multiplier of that name, at PRIVATE_BITS. */
/* lint: host cortex-m4 -DPRIVATE=ntt -DPRIVATE_BITS=2048 */
#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "bignum/mont.h"

#define QUOTED(word) #word
#define NAME(word) QUOTED(word)
#define MEASURED __attribute__((noinline, used))
enum { MAX_LIMBS = CY_LIMBS(CY_MODULUS_MAX_BITS) };

static cy_mont mont;
static cy_limb modulus[MAX_LIMBS], base[MAX_LIMBS], exponent[MAX_LIMBS], *element;

static void fill(cy_limb *limbs)
{
    static uint64_t state = 1;
    for (size_t i = 0; i < MAX_LIMBS; i++) {
        state = state * 6364136223846793005U + 1;
        limbs[i] = (cy_limb)(state ^ state >> 32) | (cy_limb)1 << (CY_LIMB_BITS - 1) | 1;
    }
}

/* A key keeps R^2, so it is not derived here. Any residue takes the same time in its place. */
MEASURED void measured_setup(cy_limb *room)
{
    cy_mont_setup(&mont, room, base);
}

MEASURED void measured_mulmod(void)
{
    cy_mont_multiply(&mont, element, element, mont.r_squared);
}

MEASURED void measured_sqrmod(void)
{
    cy_mont_square(&mont, element, element);
}

MEASURED void measured_public(void)
{
    const cy_limb e = 65537;
    cy_mont_power_public(&mont, base, base, base, &e, 17, element);
}

MEASURED void measured_private(void)
{
    cy_mont_power(&mont, base, base, exponent, mont.bits);
}

/* The best of many short batches. */
static inline unsigned long nanoseconds(void (*operation)(void))
{
    unsigned long best = -1UL;
#ifdef TIMED
    for (unsigned batch = 0; batch < 100; batch++) {
        struct timespec start, end;
        clock_gettime(CLOCK_MONOTONIC, &start);
        for (unsigned i = 0; i < 10; i++)
            operation();
        clock_gettime(CLOCK_MONOTONIC, &end);
        const unsigned long time = (end.tv_sec - start.tv_sec) * 1000000000 + end.tv_nsec - start.tv_nsec;
        best = time < best ? time : best;
    }
#else
    operation();
#endif
    return best / 10;
}

static CY_NOINLINE void measure(const cy_multiplier *multiplier, const char *name, size_t bits)
{
    const bool is_default = multiplier == cy_multiplier_for(bits);
#ifdef PRIVATE
    if (strcmp(name, NAME(PRIVATE)) != 0 || bits != PRIVATE_BITS)
        return;
#endif
    fill(modulus);
    fill(exponent);
    fill(base);
    base[CY_LIMBS(bits) - 1] >>= 1;
    const size_t limbs = cy_mont_plan(&mont, multiplier, modulus, bits);
    measured_setup(CY_ROOM(limbs));
    element = CY_ROOM(2 * mont.element_limbs);
    cy_mont_load(&mont, element, base);
    const unsigned long mulmod = nanoseconds(measured_mulmod), sqrmod = nanoseconds(measured_sqrmod);
#if defined(PRIVATE)
    measured_private();
#elif !defined(CY_DISPATCH)
    measured_public();
#endif
    printf("%s %u %u %d %lu %lu\n", name, (unsigned)bits, (unsigned)(mont.state_limbs * sizeof(cy_limb)),
           is_default, mulmod, sqrmod);
}

int main(void)
{
    static const size_t sizes[] = {1024, 1536, 2048, 3072, 4096};
    const char *name;
    for (size_t index = 0; cy_multiplier_at(index, &name); index++) {
#if !defined(CY_DISPATCH)
        if (index == 0) /* the portable FIOS, which no board uses */
            continue;
#endif
        for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++)
            measure(cy_multiplier_at(index, &name), name, sizes[i]);
    }
    return 0;
}
