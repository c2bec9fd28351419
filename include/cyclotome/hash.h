/* SHA-2 (FIPS 180-4) and SHA-3 (FIPS 202): the hash functions that a pre-hashed signature can name. */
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

#define CYCLOTOME_HASH_MAX_SIZE 64

/* The bytes in a digest, or 0 if `hash` names no function. */
CYCLOTOME_API size_t cyclotome_hash_size(cyclotome_hash_id hash);

/* The standard's name, such as "SHA-512/256" or "SHA3-256", or null if `hash` names no function. */
CYCLOTOME_API const char *cyclotome_hash_name(cyclotome_hash_id hash);

/* The function of that name, or 0. Letter case and the marks - _ / do not count, and "SHA2-256" is
 * "SHA-256". */
CYCLOTOME_API cyclotome_hash_id cyclotome_hash_find(const char *name);

/* Writes cyclotome_hash_size(hash) bytes. `msg` may be null when empty, and may be secret. */
CYCLOTOME_CALL cyclotome_hash(cyclotome_hash_id hash, uint8_t *digest, const uint8_t *msg, size_t msg_len);

/* The same digest piece by piece. A copy of a stream goes on independently. */
typedef struct {
    CYCLOTOME_OPAQUE(256);
} cyclotome_hash_stream;

CYCLOTOME_CALL cyclotome_hash_start(cyclotome_hash_id hash, cyclotome_hash_stream *stream);
CYCLOTOME_CALL cyclotome_hash_stream_update(cyclotome_hash_stream *stream, const uint8_t *piece,
                                            size_t piece_len);
/* Wipes the stream, which must be started again before further use. */
CYCLOTOME_CALL cyclotome_hash_stream_finish(cyclotome_hash_stream *stream, uint8_t *digest);

CYCLOTOME_END_DECLS

#endif
