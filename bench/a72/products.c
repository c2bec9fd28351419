/* Products with a vector as the Neon NTT paper counts them: with every transform, without sampling. The
 * matrix has ROWS by COLUMNS polynomials of the ring R3329, R8192 or R8380417. */
/* lint: aarch64 -DR3329 -DROWS=3 -DCOLUMNS=3 */
#if defined(R3329)
#include "ring/r3329/ring.h"

static cy_r3329_any vector[COLUMNS], row[COLUMNS], product;
static CY_ALIGNED cy_r3329_heavy heavy[COLUMNS];

static void prepare_vector(void)
{
    for (unsigned j = 0; j < COLUMNS; j++) {
        CY_R3329.transform(&vector[j].ntt, &vector[j].poly);
        CY_R3329.prepare(&heavy[j], &vector[j].ntt);
    }
}

static void multiply_row(void)
{
    CY_R3329.dot(&product.sum, &row->ntt, heavy, COLUMNS);
    CY_R3329.finish(&product.poly, &product.sum);
}
#elif defined(R8192)
#include "../multipliers/r8192.h"

#define prepare_vector() saber_prepare(cy_r8192_choice(), COLUMNS)
#define multiply_row() saber_row(cy_r8192_choice(), COLUMNS)
#else
#include "ring/r8380417/ring.h"

static cy_r8380417_any vector[COLUMNS], row[COLUMNS], product;

static void prepare_vector(void)
{
    for (unsigned j = 0; j < COLUMNS; j++)
        CY_R8380417.transform(&vector[j].ntt, &vector[j].poly);
}

static void multiply_row(void)
{
    CY_R8380417.dot(&product.sum, &row->ntt, &vector->ntt, COLUMNS);
    CY_R8380417.finish(&product.poly, &product.sum);
}
#endif

void timed_matrix(void);
void timed_encryption(void);
void timed_decryption(void);

CY_NOINLINE void timed_matrix(void)
{
    prepare_vector();
    for (unsigned i = 0; i < ROWS; i++)
        multiply_row();
}

/* The inner product of an encryption finds its vector prepared. */
CY_NOINLINE void timed_encryption(void)
{
    multiply_row();
}

/* That of a decryption prepares one. Kyber's is the ciphertext, as its secret key is kept transformed. */
CY_NOINLINE void timed_decryption(void)
{
    prepare_vector();
    multiply_row();
}

int main(void)
{
    timed_matrix();
    timed_encryption();
    timed_decryption();
    return 0;
}
