/* The twelve functions of hash.h behind one stream. */
#include <cyclotome/hash.h>

#include "base/guard.h"
#include "hash/sha2.h"
#include "hash/sponge.h"

/* 0 is a stream that is finished or was never started. */
enum { NARROW_SHA2 = 1, WIDE_SHA2, SPONGE };

typedef struct {
    union {
        cy_sha256 narrow;
        cy_sha512 wide;
        cy_sponge sponge;
    } as;
    uint8_t family, digest_size;
} hasher;

_Static_assert(sizeof(hasher) <= sizeof(cyclotome_hash_stream), "the public type holds the state");

static cy_sponge_kind sponge_kind(cyclotome_hash_id hash)
{
    switch (hash) {
    case CYCLOTOME_SHA3_224:
        return CY_SHA3_224;
    case CYCLOTOME_SHA3_256:
        return CY_SHA3_256;
    case CYCLOTOME_SHA3_384:
        return CY_SHA3_384;
    case CYCLOTOME_SHA3_512:
        return CY_SHA3_512;
    case CYCLOTOME_SHAKE128:
        return CY_SHAKE128;
    default:
        return CY_SHAKE256;
    }
}

cyclotome_status cyclotome_hash_start(cyclotome_hash_id hash, cyclotome_hash_stream *stream)
{
    cyclotome_wipe(stream, sizeof *stream);
    const size_t digest_size = cyclotome_hash_size(hash);
    if (!stream || digest_size == 0)
        return CYCLOTOME_BAD_ARGUMENT;
    hasher *self = (hasher *)stream;
    self->digest_size = (uint8_t)digest_size;
    if (hash >= CYCLOTOME_SHA3_224) {
        self->family = SPONGE;
        cy_sponge_start(&self->as.sponge, sponge_kind(hash));
    } else if (hash == CYCLOTOME_SHA224 || hash == CYCLOTOME_SHA256) {
        self->family = NARROW_SHA2;
        cy_sha256_start(&self->as.narrow, hash);
    } else {
        self->family = WIDE_SHA2;
        cy_sha512_start(&self->as.wide, hash);
    }
    return CYCLOTOME_OK;
}

static cyclotome_status absorb(hasher *self, const uint8_t *in, size_t len)
{
    if (!self || (!in && len > 0))
        return CYCLOTOME_BAD_ARGUMENT;
    if (self->family == NARROW_SHA2)
        cy_sha256_absorb(&self->as.narrow, in, len);
    else if (self->family == WIDE_SHA2)
        cy_sha512_absorb(&self->as.wide, in, len);
    else if (self->family == SPONGE)
        cy_sponge_absorb(&self->as.sponge, in, len);
    else
        return CYCLOTOME_NOT_PREPARED;
    return CYCLOTOME_OK;
}

static cyclotome_status finish(hasher *self, uint8_t *digest)
{
    if (!self || !digest)
        return CYCLOTOME_BAD_ARGUMENT;
    if (self->family == NARROW_SHA2) {
        cy_sha256_finish(&self->as.narrow, digest, self->digest_size);
    } else if (self->family == WIDE_SHA2) {
        cy_sha512_finish(&self->as.wide, digest, self->digest_size);
    } else if (self->family == SPONGE) {
        cy_sponge_pad(&self->as.sponge);
        cy_sponge_squeeze(&self->as.sponge, digest, self->digest_size);
    } else {
        return CYCLOTOME_NOT_PREPARED;
    }
    return CYCLOTOME_OK;
}

cyclotome_status cyclotome_hash_stream_update(cyclotome_hash_stream *stream, const uint8_t *piece,
                                              size_t piece_len)
{
    const cy_guard guard = cy_guard_enter();
    const cyclotome_status status = absorb((hasher *)stream, piece, piece_len);
    cy_guard_leave(guard);
    return status;
}

cyclotome_status cyclotome_hash_stream_finish(cyclotome_hash_stream *stream, uint8_t *digest)
{
    const cy_guard guard = cy_guard_enter();
    const cyclotome_status status = finish((hasher *)stream, digest);
    cyclotome_wipe(stream, sizeof *stream);
    cy_guard_leave(guard);
    return status;
}

cyclotome_status cyclotome_hash(cyclotome_hash_id hash, uint8_t *digest, const uint8_t *msg, size_t msg_len)
{
    cyclotome_hash_stream stream;
    cyclotome_status status = cyclotome_hash_start(hash, &stream);
    const cy_guard guard = cy_guard_enter();
    if (status == CYCLOTOME_OK)
        status = absorb((hasher *)&stream, msg, msg_len);
    if (status == CYCLOTOME_OK)
        status = finish((hasher *)&stream, digest);
    cy_zero_on_failure(status, digest, cyclotome_hash_size(hash));
    cyclotome_wipe(&stream, sizeof stream);
    cy_guard_leave(guard);
    return status;
}
