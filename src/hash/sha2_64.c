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
