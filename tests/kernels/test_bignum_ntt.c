/* The kernels of the NTT multiplier where no modulus can be made to take them: both products of a sum at the
 * bound of a chunk. tests/assembly runs this too. */
#include "bignum/ntt/ntt.h"
#include "check.h"

enum { MOST = (CY_MODULUS_MAX_BITS + 3) / CY_CHUNK_BITS + 1, ROOM = 384 };
#define X (INT32_C(1) << CY_CHUNK_BITS)
#define BOUND (X / 2 + (X >> 13) + 1)

static cy_chunk a[ROOM], b[ROOM], out[ROOM];
static int32_t words[10 * ROOM], *const cyclic = words + ROOM, *const negacyclic = words + 3 * (size_t)ROOM,
                                        *const heavy = words + 5 * (size_t)ROOM;
static size_t place[ROOM];

/* Whether `out` and the carry are `low` times the low half of a b, and `high` times its high half. */
static bool carried(int32_t carry, int low, int high, size_t count)
{
    int64_t rest = 0;
    bool ok = true;
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < count; j++)
            rest += (int64_t)a[place[j]] * b[place[j <= i ? i - j : count + i - j]] * (j <= i ? low : high);
        rest -= out[place[i]];
        ok &= rest % X == 0 && abs(out[place[i]]) < BOUND;
        rest /= X;
    }
    return ok && rest == carry;
}

TEST(sums_of_products_are_exact_at_the_bound_of_a_chunk)
{
    const cy_ntt_multiplier *kernels = (const cy_ntt_multiplier *)&cy_multiplier_ntt;
    for (size_t chunks = 1; chunks <= MOST; chunks = kernels->shape(chunks).count + 1) {
        const cy_ntt_shape shape = kernels->shape(chunks);
        CHECK(chunks <= shape.count && shape.count <= ROOM);
        for (size_t i = 0; i < shape.count; i++)
            place[i] = i / shape.block * shape.block_step + i % shape.block * shape.chunk_step;
        for (unsigned round = 0; round < 4; round++) {
            for (size_t i = 0; i < shape.count; i++) {
                const bool negative = round == 3 ? check_random() & 1 : round == 2 && i / shape.block % 2;
                a[place[i]] = negative ? -BOUND : BOUND;
                b[place[i]] = (cy_chunk)(round == 1 ? -BOUND : a[place[i]]);
            }
            /* Where the operands are equal, the halves take turns at being a square. */
            for (cy_ntt_half half = CY_CYCLIC; half <= CY_NEGACYCLIC; half++) {
                int32_t *product = half ? negacyclic : cyclic;
                const bool square = round != 1 && round % 2 == half;
                if (!square)
                    kernels->transform(product, b, heavy, &shape, half, CY_NTT_PREPARE);
                kernels->transform(product, a, heavy, &shape, half,
                                   CY_NTT_CONVOLVE | (square ? CY_NTT_PREPARE : 0));
            }
            CHECK(carried(kernels->combine(out, cyclic, cyclic, 0, &shape), 2, 2, shape.count));
            CHECK(carried(kernels->combine(out, cyclic, negacyclic, 1, &shape), 1, 0, shape.count));
        }
    }
}
