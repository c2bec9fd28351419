/* ML-KEM (FIPS 203, sections 6 and 7). Kyber differs only where `set->kyber` says so.
 *
 * Hashes are queued as early as their inputs allow and awaited where the standard uses them, so that they
 * share permutations. For the same reason a key's checks are judged last: until then a bad key is only a key
 * with large coefficients, which the ring multiplies exactly. */
#include "base/ct.h"
#include "scheme/mlkem/store.h"

enum { SYMBOL = CY_MLKEM_SYMBOL };

static cy_chain *queue_h(cy_mlkem_work *work, uint8_t *out, const uint8_t *in, size_t len)
{
    return cy_lanes_hash(&work->lanes, CY_SHA3_256, out, SYMBOL, in, len, NULL, 0);
}

static cy_chain *queue_j(cy_mlkem_work *work, uint8_t *out, const uint8_t *key, const uint8_t *in, size_t len)
{
    return cy_lanes_hash(&work->lanes, CY_SHAKE256, out, SYMBOL, key, SYMBOL, in, len);
}

/* Queues H(ek), into the second half of `input`. */
static cy_chain *queue_key_hash(cy_mlkem_work *work, const cy_mlkem_key *key)
{
    return queue_h(work, work->own.input + SYMBOL, key->t.encoded, work->set->kem.public_key_size);
}

/* derived = G(input's first half || in) */
static void derive(cy_mlkem_work *work, const uint8_t *in, size_t len)
{
    cy_lanes_await(&work->lanes, cy_lanes_hash(&work->lanes, CY_SHA3_512, work->own.derived,
                                               sizeof work->own.derived, work->own.input, SYMBOL, in, len));
}

/* Finds the parts of a prepared key; or else names the transposed matrix of a key of bytes. */
static void use_key(cy_mlkem_work *work, cy_mlkem_key *key, const cy_mlkem_prepared *prepared)
{
    const size_t k = work->set->k;
    if (prepared) {
        cy_prefetch(prepared->entries, (k + 1) * k * sizeof *prepared->entries); /* meanwhile G is hashed */
        *key = (cy_mlkem_key){.s.decoded = prepared->entries + k * k + k,
                              .t.decoded = prepared->entries + k * k,
                              .matrix = prepared->entries,
                              .hash = prepared->hash,
                              .z = prepared->z};
    } else {
        cy_mlkem_expand_matrix(work, key->t.encoded + k * CY_R3329_BYTES, true);
    }
}

/* The modulus check of section 7.2. Kyber has none. */
static cyclotome_status judge_range(const cy_mlkem_set *set, unsigned out_of_range)
{
    /* Every real key passes, so the verdict says nothing about one. */
    return !set->kyber && cy_reveal_nonzero(out_of_range) ? CYCLOTOME_KEY_OUT_OF_RANGE : CYCLOTOME_OK;
}

/* That check on every vector decoded so far, and the hash check of section 7.3. */
static cyclotome_status judge_secret_key(const cy_mlkem_work *work, const cy_mlkem_key *key)
{
    const cyclotome_status status = judge_range(work->set, work->own.out_of_range);
    const uint8_t *key_hash = work->own.input + SYMBOL;
    /* Both hashes are of the public key. */
    if (status == CYCLOTOME_OK && cy_reveal_nonzero(cy_difference(key_hash, key->hash, SYMBOL)))
        return CYCLOTOME_KEY_INCONSISTENT;
    return status;
}

/* The way in wipes the rest of the workspace. */
static cyclotome_status end(cy_mlkem_work *work, cyclotome_status status)
{
    cy_lanes_wipe(&work->lanes);
    return status;
}

/* ML-KEM.KeyGen (Algorithms 19 and 16). */
cyclotome_status cy_mlkem_keygen(const cy_kem_set *set, void *memory, uint8_t *ek, uint8_t *dk,
                                 const cyclotome_rng *rng)
{
    cy_mlkem_work *work = cy_mlkem_begin(set, memory);
    const cyclotome_status status = cy_mlkem_draw_seed(work->set, work->own.input, rng);
    if (status != CYCLOTOME_OK)
        return status;
    derive(work, &work->set->k, work->set->kyber ? 0 : 1);
    cy_declassify(work->own.derived, SYMBOL); /* rho is part of the public key */
    cy_mlkem_expand_matrix(work, work->own.derived, false);
    cy_mlkem_expand_noise(work, false);
    cy_mlkem_make_keys(work, ek, dk, true);
    return end(work, CYCLOTOME_OK);
}

/* ML-KEM.Encaps (Algorithms 20 and 17). */
cyclotome_status cy_mlkem_encaps(const cy_kem_set *set, void *memory, uint8_t *c, uint8_t *shared,
                                 const uint8_t *ek, const void *prepared, const cyclotome_rng *rng)
{
    cy_mlkem_work *work = cy_mlkem_begin(set, memory);
    uint8_t *m = work->own.input;
    const cyclotome_status status = cyclotome_random(m, SYMBOL, rng);
    if (status != CYCLOTOME_OK)
        return status;

    cy_mlkem_key key = {.t.encoded = ek, .hash = m + SYMBOL};
    use_key(work, &key, prepared);
    cy_chain *key_hash = ek ? queue_key_hash(work, &key) : NULL;
    if (work->set->kyber)
        cy_lanes_await(&work->lanes, queue_h(work, m, m, SYMBOL));
    if (key_hash)
        cy_lanes_await(&work->lanes, key_hash);
    derive(work, key.hash, SYMBOL);
    cy_mlkem_expand_noise(work, true);
    cy_mlkem_encrypt(work, c, NULL, &key);
    return end(work, cy_mlkem_conclude_encaps(work, shared, c));
}

/* The shared secret is K, which Kyber hashes with H(c). */
static void share(cy_mlkem_work *work, uint8_t *shared)
{
    if (work->set->kyber)
        cy_lanes_await(&work->lanes, queue_j(work, shared, work->own.derived, work->own.rejection, SYMBOL));
    else
        memcpy(shared, work->own.derived, SYMBOL);
}

cyclotome_status cy_mlkem_conclude_encaps(cy_mlkem_work *work, uint8_t *shared, const uint8_t *c)
{
    if (work->set->kyber)
        cy_lanes_await(&work->lanes, queue_h(work, work->own.rejection, c, work->set->kem.ciphertext_size));
    share(work, shared);
    return judge_range(work->set, work->own.out_of_range);
}

/* ML-KEM.Decaps (Algorithms 21 and 18). */
cyclotome_status cy_mlkem_decaps(const cy_kem_set *set, void *memory, uint8_t *shared, const uint8_t *c,
                                 const uint8_t *dk, const void *prepared)
{
    cy_mlkem_work *work = cy_mlkem_begin(set, memory);
    const bool kyber = work->set->kyber;
    cy_mlkem_key key;
    if (dk)
        key = cy_mlkem_secret_key(work->set, dk);
    use_key(work, &key, prepared);
    cy_chain *key_hash = dk && !kyber ? queue_key_hash(work, &key) : NULL;
    cy_chain *c_hash = kyber ? queue_h(work, work->own.rejection, c, set->ciphertext_size)
                             : queue_j(work, work->own.rejection, key.z, c, set->ciphertext_size);

    if (prepared)
        cy_prefetch(key.s.decoded, work->set->k * sizeof *key.s.decoded);
    cy_mlkem_decrypt(work, c, &key);
    derive(work, key.hash, SYMBOL);
    cy_mlkem_expand_noise(work, true);
    const unsigned forged = cy_mlkem_encrypt(work, NULL, c, &key);
    cy_lanes_await(&work->lanes, c_hash);
    if (key_hash)
        cy_lanes_await(&work->lanes, key_hash);
    return end(work, cy_mlkem_conclude_decaps(work, shared, &key, forged));
}

/* A prepared key has had its checks, and Kyber makes none. */
cyclotome_status cy_mlkem_conclude_decaps(cy_mlkem_work *work, uint8_t *shared, const cy_mlkem_key *key,
                                          unsigned forged)
{
    cy_copy_if(work->own.derived, work->set->kyber ? key->z : work->own.rejection, SYMBOL, forged);
    share(work, shared);
    return key->matrix || work->set->kyber ? CYCLOTOME_OK : judge_secret_key(work, key);
}

cyclotome_status cy_mlkem_check_public_key(const cy_mlkem_set *set, const uint8_t *ek)
{
    cy_r3329_any entry;
    unsigned out_of_range = 0;
    for (size_t i = 0; i < set->k; i++)
        out_of_range |= CY_R3329.decode(&entry.ntt, ek + i * CY_R3329_BYTES);
    return judge_range(set, out_of_range);
}

/* The checks of decapsulation, and a pairwise test whose message and coins come from the key's hash. */
cyclotome_status cy_mlkem_public_key(const cy_kem_set *set, void *memory, void *ek, const uint8_t *dk)
{
    cy_mlkem_work *work = cy_mlkem_begin(set, memory);
    cy_mlkem_key key = cy_mlkem_secret_key(work->set, dk);
    uint8_t *c = ek; /* no ciphertext is longer than its public key */
    use_key(work, &key, NULL);
    cy_chain *key_hash = queue_key_hash(work, &key);
    memcpy(work->own.input, key.hash, SYMBOL);
    derive(work, key.hash, SYMBOL);
    cy_mlkem_expand_noise(work, true);
    cy_mlkem_encrypt(work, c, NULL, &key);
    cy_mlkem_decrypt(work, c, &key);
    cy_lanes_await(&work->lanes, key_hash);
    memcpy(ek, key.t.encoded, set->public_key_size);

    const cyclotome_status status = judge_secret_key(work, &key);
    /* A real key fails with probability below 2^-138, so the verdict says nothing about one. */
    if (status == CYCLOTOME_OK && cy_reveal_nonzero(cy_difference(work->own.input, key.hash, SYMBOL)))
        return end(work, CYCLOTOME_KEY_INCONSISTENT);
    return end(work, status);
}

/* Nothing here is secret. */
cyclotome_status cy_mlkem_prepare_public_key(const cy_kem_set *set, void *memory, void *out,
                                             const uint8_t *ek)
{
    cy_mlkem_work *work = cy_mlkem_begin(set, memory);
    cy_mlkem_prepared *prepared = out;
    const size_t k = work->set->k;
    cy_chain *key_hash = queue_h(work, prepared->hash, ek, set->public_key_size);
    cy_fan fan;
    cy_mlkem_matrix_fan(&fan, prepared->entries, work->set, ek + k * CY_R3329_BYTES, true);
    cy_lanes_run(&work->lanes, &fan);
    cy_lanes_await(&work->lanes, key_hash);
    for (size_t i = 0; i < k; i++)
        work->own.out_of_range |= CY_R3329.decode(&prepared->entries[k * k + i], ek + i * CY_R3329_BYTES);
    return judge_range(work->set, work->own.out_of_range);
}

cyclotome_status cy_mlkem_prepare_secret_key(const cy_kem_set *set, void *memory, void *out,
                                             const uint8_t *dk)
{
    cy_mlkem_prepared *prepared = out;
    const size_t k = ((const cy_mlkem_set *)set)->k;
    const cyclotome_status status = cy_mlkem_public_key(set, memory, out, dk); /* for its checks */
    for (size_t i = 0; i < k; i++)
        (void)CY_R3329.decode(&prepared->entries[k * k + k + i], dk + i * CY_R3329_BYTES);
    memcpy(prepared->z, dk + set->secret_key_size - SYMBOL, SYMBOL);
    return status == CYCLOTOME_OK ? cy_mlkem_prepare_public_key(set, memory, out, dk + k * CY_R3329_BYTES)
                                  : status;
}
