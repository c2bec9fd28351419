/* Matrix-vector products as the Neon NTT paper counts them: with every transform, without sampling. */
#include "ring/r3329/ring.h"
#include "ring/r8380417/ring.h"

void timed_kyber768_product(void);
void timed_dilithium3_product(void);

CY_NOINLINE void timed_kyber768_product(void)
{
    enum { K = 3 };
    static cy_r3329_any matrix[K][K], vector[K], product[K];
    static CY_ALIGNED cy_r3329_heavy heavy[K];
    for (unsigned j = 0; j < K; j++) {
        CY_R3329.transform(&vector[j].ntt, &vector[j].poly);
        CY_R3329.prepare(&heavy[j], &vector[j].ntt);
    }
    for (unsigned i = 0; i < K; i++) {
        CY_R3329.dot(&product[i].sum, &matrix[i]->ntt, heavy, K);
        CY_R3329.finish(&product[i].poly, &product[i].sum);
    }
}

CY_NOINLINE void timed_dilithium3_product(void)
{
    enum { K = 6, L = 5 };
    static cy_r8380417_any matrix[K][L], vector[L], product[K];
    for (unsigned j = 0; j < L; j++)
        CY_R8380417.transform(&vector[j].ntt, &vector[j].poly);
    for (unsigned i = 0; i < K; i++) {
        CY_R8380417.dot(&product[i].sum, &matrix[i]->ntt, &vector->ntt, L);
        CY_R8380417.finish(&product[i].poly, &product[i].sum);
    }
}

int main(void)
{
    if (cy_backend() != CY_BACKEND_NEON)
        return 1;
    timed_kyber768_product();
    timed_dilithium3_product();
    return 0;
}
