/* Apart from digest.c, so that a signer who is handed digests links no code to make them. */
#include <cyclotome/hash.h>

size_t cyclotome_hash_size(cyclotome_hash_id hash)
{
    switch (hash) {
    case CYCLOTOME_SHA224:
    case CYCLOTOME_SHA512_224:
    case CYCLOTOME_SHA3_224:
        return 28;
    case CYCLOTOME_SHA256:
    case CYCLOTOME_SHA512_256:
    case CYCLOTOME_SHA3_256:
    case CYCLOTOME_SHAKE128:
        return 32;
    case CYCLOTOME_SHA384:
    case CYCLOTOME_SHA3_384:
        return 48;
    case CYCLOTOME_SHA512:
    case CYCLOTOME_SHA3_512:
    case CYCLOTOME_SHAKE256:
        return 64;
    }
    return 0;
}
