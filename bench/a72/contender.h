/* What a contender supplies, and what it shares with the others. Its functions give 0 for success. */
#ifndef BENCH_A72_CONTENDER_H
#define BENCH_A72_CONTENDER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define MESSAGE_BYTES 59 /* as in the Neon NTT paper */

int timed_keygen(uint8_t *pk, uint8_t *sk);
int timed_encaps(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int timed_decaps(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
int timed_sign(uint8_t *sig, const uint8_t *message, const uint8_t *sk);
int timed_verify(const uint8_t *sig, const uint8_t *message, const uint8_t *pk);

/* A fixed stream that costs next to nothing, or zeros. */
void draw(uint8_t *out, size_t len);
void use_zeros(bool zeros);

/* A checksum of the outputs shows that two contenders did the same work. `report` prints it. */
void record(const uint8_t *bytes, size_t len);
int report(void);

#endif
