/* SHA-2 (FIPS 180-4). Each word size is a file of its own, so a program links only the one it uses. */
#ifndef CY_HASH_SHA2_H
#define CY_HASH_SHA2_H

#include <cyclotome/hash.h>

typedef struct {
    uint32_t state[8];
    uint64_t length; /* bytes absorbed */
    uint8_t block[64];
} cy_sha256;

typedef struct {
    uint64_t state[8];
    uint64_t length;
    uint8_t block[128];
} cy_sha512;

/* The order of calls is start, absorb any number of times, finish. Finishing gives the first `len` bytes of
 * the digest and leaves the wiping to the caller. */

/* `hash` is SHA-224 or SHA-256. */
void cy_sha256_start(cy_sha256 *sha, cyclotome_hash_id hash);
void cy_sha256_absorb(cy_sha256 *sha, const uint8_t *in, size_t len);
void cy_sha256_finish(cy_sha256 *sha, uint8_t *digest, size_t len);

/* `hash` is SHA-384, SHA-512, SHA-512/224 or SHA-512/256. */
void cy_sha512_start(cy_sha512 *sha, cyclotome_hash_id hash);
void cy_sha512_absorb(cy_sha512 *sha, const uint8_t *in, size_t len);
void cy_sha512_finish(cy_sha512 *sha, uint8_t *digest, size_t len);

typedef struct {
    cy_sha512 *sha;
    const uint8_t *in;
    size_t len;
} cy_sha512_input;

/* Absorbs into two distinct hashes, side by side where that is faster. */
void cy_sha512_absorb_two(cy_sha512_input first, cy_sha512_input second);

/* The compression functions with the SHA extension, and with vectors. */
void cy_sha256_compress_x86(uint32_t state[8], const uint8_t block[64]);
void cy_sha512_compress_x86(uint64_t state[8], const uint8_t block[128]);
typedef void cy_sha512_compress_two(uint64_t *first, uint64_t *second, const uint8_t *const blocks[2]);
cy_sha512_compress_two cy_sha512_compress_two_avx2, cy_sha512_compress_two_avx512;

#endif
