/* Proves for every input and shape that no lane of the integer NTT overflows, and that Garner's digit is
 * exact. Q is the prime whose real primitives are then held to the contract. */
/* lint: host -DQ=104857601 */
#include "bignum/ntt/ntt.h"

#define LANE_BITS 32
#include "bounds/proof.h"

enum { MOST = (CY_MODULUS_MAX_BITS + 3) / CY_CHUNK_BITS + 1, ROOM = 384 };
#define X (INT64_C(1) << CY_CHUNK_BITS)
#define CHUNK_BOUND (X / 2 + (X >> 13) + 1)
#define FIRST (25 * X + 1)
#define SECOND (27 * X + 1)

interval uncentred;

static void prove(const cy_ntt_multiplier *kernels, const cy_ntt_shape *shape)
{
    static cy_chunk any[ROOM], out[ROOM];
    static int32_t halves[2][2 * ROOM], heavy[4 * ROOM];
    machine_start(Q, LANE_BITS);
    uncentred = (interval){0, 0};
    for (size_t i = 0; i < shape->count; i++)
        any[i] = machine_value((interval){-CHUNK_BOUND, CHUNK_BOUND});
    for (cy_ntt_half half = CY_CYCLIC; half <= CY_NEGACYCLIC; half++)
        kernels->transform(halves[half], any, heavy, shape, half, CY_NTT_PREPARE | CY_NTT_CONVOLVE);
    for (unsigned halved = 0; halved < 2; halved++) {
        kernels->combine(out, halves[0], halves[halved], halved, shape);
        if (machine_fault())
            printf("  %zu chunks: %s\n", shape->count, machine_fault());
        CHECK(!machine_fault() && machine_products() > 0);
    }

    /* The uncentred value is the true digit plus an odd multiple of q / 2, and only -1 and 1 are within its
     * range. So the digit comes out exactly, and the scalar carries fit their words. */
    const int64_t digit = 2 * (int64_t)shape->count * CHUNK_BOUND * CHUNK_BOUND / FIRST + 2;
    const int64_t reach = SECOND + SECOND / 2 - digit;
    CHECK(-reach < uncentred.lowest && uncentred.lowest < 0 && uncentred.highest < reach);
    CHECK(digit < SECOND / 2 && 2 * FIRST + 26 * digit + X <= INT32_MAX);
}

TEST(every_shape_takes_chunks_to_exact_sums)
{
    const cy_ntt_multiplier *kernels = (const cy_ntt_multiplier *)&cy_multiplier_ntt;
    for (size_t chunks = 1; chunks <= MOST; chunks = kernels->shape(chunks).count + 1) {
        const cy_ntt_shape shape = kernels->shape(chunks);
        CHECK(shape.count <= ROOM);
        prove(kernels, &shape);
    }
}

#include "bounds/primitives.h"
