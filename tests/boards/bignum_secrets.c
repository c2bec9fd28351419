/* Traces setup and an exponentiation, with the modulus, base and exponent all secret, for each multiplier but
 * the portable one; and on Helium, the rings' multipliers. */
/* lint: cortex-m4 cortex-m55 -Iboards */
#include <cyclotome/base.h>
#include <stdio.h>
#include <string.h>

#include "base/guard.h"
#include "bignum/mont.h"
#include "ring/r3329/ring.h"
#include "ring/r8380417/ring.h"
#include "trace.h"

enum { MAX_LIMBS = CY_LIMBS(CY_MODULUS_MAX_BITS), EXPONENT_BITS = 3 };

/* In memory, since a register that held them would be saved on the stack. */
static cy_limb modulus[MAX_LIMBS], base[MAX_LIMBS], exponent;
static const cy_multiplier *multiplier;
static size_t bits;

static uint32_t secret(unsigned variant)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return variant == 0 ? state : 0 - (variant & 1); /* random, all ones and all zeros */
}

static void vary_integers(unsigned variant)
{
    for (size_t i = 0; i < MAX_LIMBS; i++) {
        modulus[i] = secret(variant);
        base[i] = secret(variant);
    }
    modulus[0] |= 1;
    modulus[CY_LIMBS(bits) - 1] |= UINT32_C(1) << 31;
    base[CY_LIMBS(bits) - 1] >>= 1;
    exponent = variant == 0 ? 5 : secret(variant) & 7;
}

static void power(void)
{
    cy_mont mont;
    const size_t limbs = cy_mont_plan(&mont, multiplier, modulus, bits);
    cy_limb *room = CY_ROOM(limbs);
    cy_mont_setup(&mont, room, NULL);
    cy_mont_power(&mont, base, base, &exponent, EXPONENT_BITS);
    cyclotome_wipe(&mont, sizeof mont);
    cy_room_wipe(room, limbs);
}

static cy_r3329_any f[2];
static cy_r8380417_any g[2];

static void vary_polynomials(unsigned variant)
{
    for (size_t i = 0; i < CY_R3329_N; i++)
        g->poly.c[i] = f->poly.c[i] = (int16_t)((int32_t)secret(variant) >> 20);
}

static void multiply_polynomials(void)
{
    static CY_ALIGNED cy_r3329_heavy heavy;
    const cy_guard guard = cy_guard_enter();
    CY_R3329.transform(&f->ntt, &f->poly);
    CY_R3329.prepare(&heavy, &f->ntt);
    CY_R3329.dot(&f[1].sum, &f->ntt, &heavy, 1);
    CY_R3329.accumulate(&f[1].sum, &f->ntt, &f->ntt);
    CY_R3329.finish_ntt(&f->ntt, &f[1].sum, &f->ntt);
    CY_R3329.finish(&f->poly, &f[1].sum);
    CY_R8380417.transform(&g->ntt, &g->poly);
    CY_R8380417.normalize(&g->ntt);
    CY_R8380417.dot(&g[1].sum, &g->ntt, &g->ntt, 1);
    CY_R8380417.finish(&g->poly, &g[1].sum);
    cy_guard_leave(guard);
}

/* Prints a line for each trace. */
int main(void)
{
    static const size_t sizes[] = {1024, 1536, 2048, 2560, 3072, 4096}; /* which reach every shape */
    static const char *name;
    for (size_t index = 1; (multiplier = cy_multiplier_at(index, &name)); index++) {
        for (size_t i = 0; i < (strcmp(name, "ntt") == 0 ? sizeof sizes / sizeof *sizes : 1); i++) {
            bits = sizes[i];
            trace_variants(vary_integers, power, 3);
            printf("%s\n", name);
        }
    }
    if (strcmp(cyclotome_backend(), "cortex-m55") == 0) {
        trace_variants(vary_polynomials, multiply_polynomials, 3);
        printf("rings\n");
    }
    return 0;
}
