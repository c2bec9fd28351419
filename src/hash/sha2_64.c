/* SHA-384, SHA-512 and the two truncated forms of SHA-512. */
#include "hash/sha2.h"
#include "hash/sha2_64_tables.h"

typedef uint64_t sha2_word;
typedef cy_sha512 sha2;
#define SHA2(name) cy_sha512_##name
#define SUM0 28, 34, 39
#define SUM1 14, 18, 41
#define SIGMA0 1, 8, 7
#define SIGMA1 19, 61, 6
#define X86_CAN_COMPRESS cy_backend()
#include "hash/sha2.inc"

void cy_sha512_start(cy_sha512 *sha, cyclotome_hash_id hash)
{
    if (hash == CYCLOTOME_SHA384)
        start_from(sha, cy_sha384_initial);
    else if (hash == CYCLOTOME_SHA512_224)
        start_from(sha, cy_sha512_224_initial);
    else if (hash == CYCLOTOME_SHA512_256)
        start_from(sha, cy_sha512_256_initial);
    else
        start_from(sha, cy_sha512_initial);
}

void cy_sha512_absorb_two(cy_sha512_input first, cy_sha512_input second)
{
    cy_sha512_input both[2] = {first, second};
#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
    while (X86_CAN_COMPRESS && cy_min(both[0].len, both[1].len) >= BLOCK_SIZE) {
        const uint8_t *blocks[2];
        for (size_t i = 0; i < 2; i++) {
            cy_sha512 *sha = both[i].sha;
            const size_t used = (size_t)sha->length % BLOCK_SIZE, taken = BLOCK_SIZE - used;
            blocks[i] = used ? sha->block : both[i].in;
            if (used)
                memcpy(sha->block + used, both[i].in, cy_unbounded(taken));
            sha->length += taken;
            both[i].in += taken;
            both[i].len -= taken;
        }
        (cy_backend() == CY_BACKEND_AVX512 ? cy_sha512_compress_two_avx512 : cy_sha512_compress_two_avx2)(
            first.sha->state, second.sha->state, blocks);
    }
#endif
    for (size_t i = 0; i < 2; i++)
        cy_sha512_absorb(both[i].sha, both[i].in, both[i].len);
}
