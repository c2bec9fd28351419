/* Every back end of this CPU gives the same statuses and bytes, for keys, ciphertexts and signatures that the
 * input has damaged. The input chooses a scheme, a seed, and the damage. */
#include "base/backend.h"
#include "fuzz.h"

enum { ROOM = 5000 };

typedef struct {
    cyclotome_status statuses[4];
    uint8_t pk[ROOM], sk[ROOM], token[ROOM], derived[ROOM], sent[32], received[32];
} transcript;

static int fill(void *state, uint8_t *out, size_t len)
{
    uint64_t *word = state;
    for (size_t i = 0; i < len; i++) {
        *word = *word * 6364136223846793005U + 1442695040888963407U;
        out[i] = (uint8_t)(*word >> 56);
    }
    return 0;
}

/* A few edits, and perhaps a run of one byte, which makes extreme coefficients. */
static void damage(uint8_t *data, size_t len, input *in)
{
    const size_t kind = take(in, 1);
    edit(data, len, in, kind % 4);
    if (kind & 4) {
        const size_t start = take(in, 2) % len, run = take(in, 2) % (len - start + 1);
        memset(data + start, (int)take(in, 1), run);
    }
}

static void exchange(transcript *t, const cyclotome_kem *kem, const cyclotome_rng *rng, input in)
{
    const size_t pk_len = cyclotome_kem_public_key_size(kem), sk_len = cyclotome_kem_secret_key_size(kem),
                 ct_len = cyclotome_kem_ciphertext_size(kem);
    t->statuses[0] = cyclotome_kem_keygen(kem, t->pk, t->sk, rng);
    damage(t->pk, pk_len, &in);
    t->statuses[1] = cyclotome_kem_encaps(kem, t->token, t->sent, t->pk, pk_len, rng);
    damage(t->token, ct_len, &in);
    damage(t->sk, sk_len, &in);
    t->statuses[2] = cyclotome_kem_decaps(kem, t->received, t->token, ct_len, t->sk, sk_len);
    t->statuses[3] = cyclotome_kem_public_key(kem, t->derived, t->sk, sk_len);
}

static void sign_and_verify(transcript *t, const cyclotome_sig *scheme, const cyclotome_rng *rng, input in)
{
    const size_t pk_len = cyclotome_sig_public_key_size(scheme),
                 sk_len = cyclotome_sig_secret_key_size(scheme),
                 sig_len = cyclotome_sig_signature_size(scheme);
    t->statuses[0] = cyclotome_sig_keygen(scheme, t->pk, t->sk, rng);
    damage(t->sk, sk_len, &in);
    t->statuses[1] = cyclotome_sig_sign(scheme, t->token, in.at, in.left, NULL, 0, t->sk, sk_len, rng);
    const input msg = in;
    damage(t->token, sig_len, &in);
    damage(t->pk, pk_len, &in);
    t->statuses[2] =
        cyclotome_sig_verify(scheme, t->token, sig_len, msg.at, msg.left, NULL, 0, t->pk, pk_len);
    t->statuses[3] = cyclotome_sig_public_key(scheme, t->derived, t->sk, sk_len);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static transcript transcripts[CY_BACKEND_COUNT];
    const cy_backend_level best = cy_backend();
    input in = {data, size};
    const size_t choice = take(&in, 1);
    const uint64_t seed = take(&in, 4);
    const cyclotome_kem *kem = choice & 1 ? NULL : cyclotome_kem_at(choice / 2);
    const cyclotome_sig *scheme = choice & 1 ? cyclotome_sig_at(choice / 2) : NULL;
    for (unsigned level = 0; level <= best && (kem || scheme); level++) {
        uint64_t state = seed;
        const cyclotome_rng rng = {fill, &state};
        cy_backend_chosen = level;
        memset(&transcripts[level], 0, sizeof *transcripts);
        if (kem)
            exchange(&transcripts[level], kem, &rng, in);
        else
            sign_and_verify(&transcripts[level], scheme, &rng, in);
        CLAIM(transcripts[level].statuses[0] == CYCLOTOME_OK);
        CLAIM(memcmp(&transcripts[level], &transcripts[0], sizeof *transcripts) == 0);
    }
    return 0;
}
