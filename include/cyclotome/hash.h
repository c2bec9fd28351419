/* The hash functions that a pre-hashed signature can name. */
#ifndef CYCLOTOME_HASH_H
#define CYCLOTOME_HASH_H

#include <cyclotome/base.h>

CYCLOTOME_BEGIN_DECLS

/* Each number is the last arc of the function's OID, 2.16.840.1.101.3.4.2.N. */
typedef enum {
    CYCLOTOME_SHA256 = 1,
    CYCLOTOME_SHA384 = 2,
    CYCLOTOME_SHA512 = 3,
    CYCLOTOME_SHA224 = 4,
    CYCLOTOME_SHA512_224 = 5,
    CYCLOTOME_SHA512_256 = 6,
    CYCLOTOME_SHA3_224 = 7,
    CYCLOTOME_SHA3_256 = 8,
    CYCLOTOME_SHA3_384 = 9,
    CYCLOTOME_SHA3_512 = 10,
    CYCLOTOME_SHAKE128 = 11, /* 32 bytes of output */
    CYCLOTOME_SHAKE256 = 12  /* 64 bytes of output */
} cyclotome_hash_id;

#define CYCLOTOME_MAX_DIGEST_SIZE 64

/* The bytes in a digest, or 0 if `hash` names no function. */
CYCLOTOME_API size_t cyclotome_hash_size(cyclotome_hash_id hash);

CYCLOTOME_END_DECLS

#endif
