/* The AVX-512 back end has kernels that only other CPUs choose. Here this one is made to run them. */
#include <cyclotome/cyclotome.h>

#include "base/backend.h"
#include "check.h"

typedef struct {
    uint8_t ek[CYCLOTOME_MLKEM1024_PUBLIC_KEY_SIZE], dk[CYCLOTOME_MLKEM1024_SECRET_KEY_SIZE];
    uint8_t ct[CYCLOTOME_MLKEM1024_CIPHERTEXT_SIZE], sent[32], received[32];
    uint8_t pk[CYCLOTOME_MLDSA44_PUBLIC_KEY_SIZE], sk[CYCLOTOME_MLDSA44_SECRET_KEY_SIZE];
    uint8_t sig[CYCLOTOME_MLDSA44_SIGNATURE_SIZE];
} outputs;

static int fill(void *state, uint8_t *out, size_t len)
{
    (void)state;
    check_fill(out, len);
    return 0;
}

static bool run_everything(outputs *o, unsigned traits, uint64_t seed)
{
    const cyclotome_rng rng = {fill, NULL};
    check_state = seed;
    cy_x86_traits = traits;
    return !(cyclotome_mlkem1024_keygen(o->ek, o->dk, &rng) ||
             cyclotome_mlkem1024_encaps(o->ct, o->sent, o->ek, &rng) ||
             cyclotome_mlkem1024_decaps(o->received, o->ct, o->dk) ||
             cyclotome_mldsa44_keygen(o->pk, o->sk, &rng) ||
             cyclotome_mldsa44_sign(o->sig, o->ct, sizeof o->ct, NULL, 0, o->sk, &rng) ||
             cyclotome_mldsa44_verify(o->sig, o->ct, sizeof o->ct, NULL, 0, o->pk));
}

TEST(every_subset_of_the_cpus_traits_gives_the_same_outputs)
{
    static outputs expected, found;
    CHECK(cy_backend() == CY_BACKEND_AVX512);
    const unsigned all = cy_x86_traits | CY_X86_QUICK_SHUFFLES; /* any CPU can run the lines, if slowly */
    for (unsigned round = 0; round < 4; round++) {
        const uint64_t seed = check_random();
        CHECK(run_everything(&expected, all, seed));
        for (unsigned traits = 0; traits < all; traits++) {
            memset(&found, 0, sizeof found);
            CHECK(run_everything(&found, traits & all, seed));
            CHECK(memcmp(&found, &expected, sizeof found) == 0);
        }
    }
}
