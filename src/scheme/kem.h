/* What a KEM gives the generic calls: its sizes and its per-set calls. */
#ifndef CY_SCHEME_KEM_H
#define CY_SCHEME_KEM_H

#include <cyclotome/kem.h>

struct cyclotome_kem {
    const char *name, *specification;
    size_t public_key_size, secret_key_size, ciphertext_size, shared_secret_size, seed_size;
    size_t prepared_public_key_size, prepared_secret_key_size;

    cyclotome_status (*keygen)(uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng);
    cyclotome_status (*keygen_from_seed)(uint8_t *pk, uint8_t *sk, const uint8_t *seed);
    cyclotome_status (*encaps)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const cyclotome_rng *rng);
    cyclotome_status (*decaps)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
    cyclotome_status (*check_public_key)(const uint8_t *pk);
    cyclotome_status (*public_key)(uint8_t *pk, const uint8_t *sk);

    cyclotome_status (*prepare_public_key)(void *prepared, const uint8_t *pk);
    cyclotome_status (*prepare_secret_key)(void *prepared, const uint8_t *sk);
    cyclotome_status (*encaps_prepared)(uint8_t *ct, uint8_t *ss, const void *prepared,
                                        const cyclotome_rng *rng);
    cyclotome_status (*decaps_prepared)(uint8_t *ss, const uint8_t *ct, const void *prepared);
};

#endif
