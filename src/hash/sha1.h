/* SHA-1 (FIPS 180-4), for OAEP alone, which does not need a hash that resists collisions. */
#ifndef CY_HASH_SHA1_H
#define CY_HASH_SHA1_H

#include <stddef.h>
#include <stdint.h>

#define CY_SHA1_SIZE 20

/* Of two strings joined. It leaves the wiping of its stack to the guard. */
void cy_sha1(uint8_t digest[CY_SHA1_SIZE], const uint8_t *head, size_t head_len, const uint8_t *tail,
             size_t tail_len);

#endif
