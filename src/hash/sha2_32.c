/* SHA-224 and SHA-256. */
#include "hash/sha2.h"
#include "hash/sha2_32_tables.h"

typedef uint32_t sha2_word;
typedef cy_sha256 sha2;
#define SHA2(name) cy_sha256_##name
#define SUM0 2, 13, 22
#define SUM1 6, 11, 25
#define SIGMA0 7, 18, 3
#define SIGMA1 17, 19, 10
#define X86_CAN_COMPRESS (cy_backend() && cy_x86_has(CY_X86_SHA))
#include "hash/sha2.inc"

void cy_sha256_start(cy_sha256 *sha, cyclotome_hash_id hash)
{
    start_from(sha, hash == CYCLOTOME_SHA224 ? cy_sha224_initial : cy_sha256_initial);
}
