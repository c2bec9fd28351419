/* A bundle: hashes of one kind and length, of first || second, which advance in step and fill every lane. */
#ifndef CY_HASH_BUNDLE_H
#define CY_HASH_BUNDLE_H

#include "hash/fan.h"

#ifdef CY_SCHEDULED
typedef struct {
    uint8_t *out;
    const uint8_t *first, *second;
} cy_bundle_job;

typedef struct {
    cy_sponge_kind kind;
    size_t out_len;   /* at most the rate */
    size_t first_len; /* below the rate */
    size_t second_len;
} cy_bundle_shape;

/* Wipes its states, but not the room. */
void cy_hash_bundle(const cy_bundle_job jobs[], unsigned count, cy_bundle_shape shape, cy_keccak_room *room);
#endif

#endif
