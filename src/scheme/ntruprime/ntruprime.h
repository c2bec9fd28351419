/* NTRU Prime, round 3. kem.c is the transform that makes a KEM of either core, sntrup.c or ntrulpr.c. */
#ifndef CY_SCHEME_NTRUPRIME_NTRUPRIME_H
#define CY_SCHEME_NTRUPRIME_NTRUPRIME_H

#include <cyclotome/batch.h>

#include "algo/divsteps.h"
#include "algo/sort.h"
#include "algo/ternary.h"
#include "hash/sha2.h"
#include "ring/rprime/coding/coding.h"
#include "scheme/kem_entry.h"

#ifdef CY_LARGE_OBJECTS
#define CY_NTRUPRIME_HASH_SIZE 32

typedef struct {
    cy_kem_set kem;
    const struct cy_ntruprime_core *core;
    const cy_rprime *ring;
    const cy_rprime_code *public_code, *rounded;
    cy_rprime_rounding constants;
} cy_ntruprime_set;

/* A prepared key. Its operands are the core's public polynomials, and then any secret ones. All are in
 * the multiplier's form but the last of a streamlined key, which is multiplied mod 3. */
typedef struct {
    uint8_t key_hash[CY_NTRUPRIME_HASH_SIZE], rejection[CY_NTRUPRIME_HASH_SIZE];
    int16_t operands[];
} cy_ntruprime_key;

/* What a workspace begins with. */
typedef struct {
    CY_ALIGNED uint8_t small[320]; /* an encoded small polynomial, padded */
    uint8_t r[320];                /* the core's input */
    uint8_t digest[CY_NTRUPRIME_HASH_SIZE], rejection[CY_NTRUPRIME_HASH_SIZE];
    cy_sha512 sha, session;
} cy_ntruprime_strings;

/* One call's view of its key and workspace. */
typedef struct {
    const cy_ntruprime_set *set;
    const cy_rprime_coder *coder;
    const cy_rprime_multiplier *multiplier;
    size_t p;
    const uint8_t *pk, *sk;
    const cy_ntruprime_key *prepared; /* if this is null, those are used */
    cy_ntruprime_strings *strings;
    int16_t *f, *g, *spare; /* polynomials */
    int16_t *factor,
        *product; /* in the multiplier's form; sampling and inversion overwrite both, and coding the second */
} cy_ntruprime;

typedef struct cy_ntruprime_core {
    bool streamlined; /* its input is a short polynomial, and is hashed, and not 32 bytes */
    unsigned public_operands;
    cyclotome_status (*keygen)(cy_ntruprime *s, uint8_t *pk, uint8_t *sk, const cyclotome_rng *rng);
    /* Decodes one of the key's three polynomials into s->g. */
    void (*load)(const cy_ntruprime *s, unsigned operand);
    /* Zero if the secret polynomials are those of the public key. The first of them is s->factor. */
    unsigned (*mismatch)(const cy_ntruprime *s);
    /* `draw` and `decrypt` leave an input in strings->r, and what `encrypt` needs of it in s->f. */
    cyclotome_status (*draw)(const cy_ntruprime *s, const cyclotome_rng *rng);
    void (*decrypt)(const cy_ntruprime *s, const uint8_t *ct);
    /* `ct` may be s->f. */
    void (*encrypt)(const cy_ntruprime *s, uint8_t *ct);
} cy_ntruprime_core;

extern const cy_ntruprime_core cy_sntrup, cy_ntrulpr;

/* A workspace has the strings, three polynomials, and scratch for a product or a sort, or for the inversion
 * that makes a streamlined key. Scratch is counted in int16_t. */
#define CY_NTRUPRIME_MAX(a, b) ((size_t)(a) > (size_t)(b) ? (size_t)(a) : (size_t)(b))
#define CY_NTRUPRIME_SCRATCH(p) \
    CY_NTRUPRIME_MAX(CY_NTRUPRIME_MAX(CY_RPRIME_SCRATCH(p), CY_TERNARY_SCRATCH(p) / 2), 4 * CY_SORT_MAX)
#define CY_NTRUPRIME_INVERTS_keygen 1
#define CY_NTRUPRIME_INVERTS_encaps 0
#define CY_NTRUPRIME_INVERTS_decaps 0
#define CY_NTRUPRIME_INVERTS_public_key 0
#define CY_NTRUPRIME_INVERTS_prepare_public_key 0
#define CY_NTRUPRIME_INVERTS_prepare_secret_key 0
#define CY_NTRUPRIME_WORK(step, p, streamlined)                                                          \
    (sizeof(cy_ntruprime_strings) +                                                                      \
     sizeof(int16_t) *                                                                                   \
         (3 * CY_RPRIME_ROOM(p) + ((streamlined) && CY_NTRUPRIME_INVERTS_##step ? CY_DIVSTEPS_SCRATCH(p) \
                                                                                : CY_NTRUPRIME_SCRATCH(p))))
#define CY_NTRUPRIME_SECRET CY_NTRUPRIME_WORK

cy_kem_keygen_step cy_ntruprime_keygen;
cy_kem_encaps_step cy_ntruprime_encaps;
cy_kem_decaps_step cy_ntruprime_decaps;
cy_kem_derive_step cy_ntruprime_public_key, cy_ntruprime_prepare_public_key, cy_ntruprime_prepare_secret_key;

/* Each sets the status of every item. The second is the way in, as in scheme/kem_entry.h. */
void cy_sntrup_make_keys(cy_ntruprime *s, cyclotome_keygen_item *items, size_t count,
                         const cyclotome_rng *rng);
void cy_sntrup_enter_batch(cy_kem_work work, cyclotome_keygen_item *items, size_t count,
                           const cyclotome_rng *rng);

/* Adds the public key and its hash to a secret key. */
void cy_ntruprime_complete_key(const cy_ntruprime *s, const uint8_t *pk, uint8_t *sk);

/* steps.c: what the transform and the cores share. */

cy_ntruprime cy_ntruprime_begin(const cy_kem_set *kem, void *work);

void cy_ntruprime_start_hash(cy_sha512 *sha, uint8_t prefix);

/* Hash_prefix(first || second). `second` may be null, and `digest` may be either. */
void cy_ntruprime_hash(const cy_ntruprime *s, uint8_t *digest, uint8_t prefix, const uint8_t *first,
                       size_t first_len, const uint8_t *second, size_t second_len);

/* Where the parts of a secret key start. */
typedef struct {
    size_t pk, rho, key_hash;
} cy_ntruprime_layout;

cy_ntruprime_layout cy_ntruprime_layout_of(const cy_ntruprime *s);

/* Draws p words into s->factor, and clears those that pad them. */
cyclotome_status cy_ntruprime_draw_words(const cy_ntruprime *s, const cyclotome_rng *rng);

/* Makes s->f short, from the words in s->factor. */
void cy_ntruprime_sample_short(const cy_ntruprime *s);

/* These two take exactly the encoding's bytes. */
void cy_ntruprime_encode_small(const cy_ntruprime *s, uint8_t *out, const int16_t *f);
void cy_ntruprime_decode_small(const cy_ntruprime *s, int16_t *f, const uint8_t *in, int16_t scale);

CY_INLINE const int16_t *cy_ntruprime_operand(const cy_ntruprime *s, unsigned operand)
{
    return s->prepared->operands + (size_t)operand * s->set->ring->prepared;
}

/* Sets s->factor, by which the next two multiply a polynomial, or one of the key's into s->g. */
void cy_ntruprime_set_factor(const cy_ntruprime *s, const int16_t *f);
void cy_ntruprime_multiply(const cy_ntruprime *s, int16_t *out, const int16_t *f);
void cy_ntruprime_multiply_key(const cy_ntruprime *s, unsigned operand);
#endif

#endif
