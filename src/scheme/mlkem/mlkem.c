/* ML-KEM, beside the algorithms of FIPS 203. Kyber differs only where `set->kyber` says so.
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

/* derived = G(input's first half || in) */
static void derive(cy_mlkem_work *work, const uint8_t *in, size_t len)
{
    cy_lanes *lanes = &work->lanes;
    cy_lanes_await(lanes, cy_lanes_hash(lanes, CY_SHA3_512, work->derived, sizeof work->derived, work->input,
                                        SYMBOL, in, len));
}

/* Makes NTT(noise `i`) entry `i` of the operand, and leaves it in the spare slot. */
static void sample_operand(cy_mlkem_work *work, unsigned i)
{
    cy_r3329_any *entry = cy_mlkem_spare(work);
    cy_mlkem_noise(work, &entry->poly, i);
    CY_R3329.transform(&entry->ntt, &entry->poly);
    cy_mlkem_set_operand(work, i, &entry->ntt);
}

/* K-PKE.KeyGen (Algorithm 13) from step 2, and the layout of dk. */
uint8_t *cy_mlkem_make_keys(cy_mlkem_work *work, uint8_t *ek, uint8_t *dk, bool hashing)
{
    const cy_mlkem_set *set = work->set;
    const size_t vector_size = cy_mlkem_vector_size(set), ek_size = cy_mlkem_ek_size(set);
    cy_r3329_any *sum = cy_mlkem_sum(work), *spare = cy_mlkem_spare(work);
    const uint8_t *rho = work->derived;

    cy_declassify(rho, SYMBOL); /* part of the public key */
    cy_mlkem_expand_matrix(work, rho, false, hashing);
    cy_mlkem_expand_noise(work, set->k, set->eta1);

    for (unsigned i = 0; i < set->k; i++) {
        sample_operand(work, i);
        CY_R3329.encode(dk + (size_t)i * CY_R3329_BYTES, &spare->ntt);
    }

    /* t = A s + e. H(ek) is the longest chain, so it takes each row while the next is sampled. */
    cy_chain *ek_hash = hashing ? cy_lanes_open(&work->lanes, CY_SHA3_256) : NULL;
    for (unsigned i = 0; i < set->k; i++) {
        uint8_t *encoded = ek + (size_t)i * CY_R3329_BYTES;
        cy_mlkem_row_product(work, i);
        cy_mlkem_noise(work, &spare->poly, set->k + i);
        CY_R3329.transform(&spare->ntt, &spare->poly);
        CY_R3329.finish_ntt(&sum->ntt, &sum->sum, &spare->ntt);
        CY_R3329.encode(encoded, &sum->ntt);
        if (hashing)
            cy_lanes_absorb(&work->lanes, ek_hash, encoded, CY_R3329_BYTES);
    }
    uint8_t *hash = dk + vector_size + ek_size;
    memcpy(ek + vector_size, rho, SYMBOL);
    memcpy(dk + vector_size, ek, ek_size);
    memcpy(hash + SYMBOL, work->input + SYMBOL, SYMBOL);
    if (hashing) {
        cy_lanes_absorb(&work->lanes, ek_hash, ek + vector_size, SYMBOL);
        cy_lanes_close(ek_hash, hash, SYMBOL);
        cy_lanes_await(&work->lanes, ek_hash);
    }
    return hash;
}

/* ML-KEM.KeyGen_internal (Algorithm 16). */
void cy_mlkem_keygen(cy_mlkem_work *work, uint8_t *ek, uint8_t *dk)
{
    derive(work, &work->set->k, work->set->kyber ? 0 : 1);
    cy_mlkem_make_keys(work, ek, dk, true);
}

/* Names the transposed matrix of a key, for encrypt. */
static void use_matrix(cy_mlkem_work *work, const cy_mlkem_key *key)
{
    work->prepared_matrix = key->matrix;
    if (!key->matrix)
        cy_mlkem_expand_matrix(work, key->t.encoded + cy_mlkem_vector_size(work->set), true, false);
}

/* K-PKE.Encrypt (Algorithm 14) of the message in `input`, with r from `derived`. Writes the ciphertext to
 * `out`; or, if that is null, gives zero exactly when it equals `expected`. */
static unsigned encrypt(cy_mlkem_work *work, uint8_t *out, const uint8_t *expected, const cy_mlkem_key *key)
{
    const cy_mlkem_set *set = work->set;
    cy_r3329_any *sum = cy_mlkem_sum(work), *spare = cy_mlkem_spare(work);
    unsigned difference = 0;

    cy_mlkem_expand_noise(work, set->k + 1U, CY_MLKEM_ETA2);
    for (unsigned i = 0; i < set->k; i++)
        sample_operand(work, i);

    /* The k rows of u = A^T y + e1, and then v = t y + e2 + mu. */
    for (unsigned i = 0; i <= set->k; i++) {
        const bool is_v = i == set->k;
        if (is_v)
            cy_mlkem_inner_product(work, &key->t);
        else
            cy_mlkem_row_product(work, i);
        CY_R3329.finish(&sum->poly, &sum->sum);
        cy_mlkem_noise(work, &spare->poly, set->k + i);
        CY_R3329.add(&sum->poly, &spare->poly);
        if (is_v) {
            CY_R3329.decompress(&spare->poly, work->input, 1);
            CY_R3329.add(&sum->poly, &spare->poly);
        }

        const unsigned d = is_v ? set->dv : set->du;
        const size_t offset = (size_t)32 * set->du * i;
        CY_R3329.compress(out ? out + offset : spare->bytes, &sum->poly, d);
        if (!out)
            difference |= cy_difference(spare->bytes, expected + offset, (size_t)32 * d);
    }
    return difference;
}

/* K-PKE.Decrypt (Algorithm 15), into `input`. */
static void decrypt(cy_mlkem_work *work, const uint8_t *c, const cy_mlkem_key *key)
{
    const cy_mlkem_set *set = work->set;
    cy_r3329_any *sum = cy_mlkem_sum(work), *spare = cy_mlkem_spare(work);

    for (unsigned i = 0; i < set->k; i++, c += (size_t)32 * set->du) {
        CY_R3329.decompress(&spare->poly, c, set->du);
        CY_R3329.transform(&spare->ntt, &spare->poly);
        cy_mlkem_set_operand(work, i, &spare->ntt);
    }
    cy_mlkem_inner_product(work, &key->s);
    CY_R3329.finish(&sum->poly, &sum->sum);
    CY_R3329.decompress(&spare->poly, c, set->dv);
    CY_R3329.subtract(&spare->poly, &sum->poly);
    CY_R3329.compress(work->input, &spare->poly, 1);
}

/* The modulus check of section 7.2, on every vector decoded so far. Kyber has none. */
static cyclotome_status judge_range(const cy_mlkem_work *work)
{
    /* Every real key passes, so the verdict says nothing about one. */
    return !work->set->kyber && cy_reveal_nonzero(work->out_of_range) ? CYCLOTOME_KEY_OUT_OF_RANGE
                                                                      : CYCLOTOME_OK;
}

/* Queues the hash check of section 7.3, or encapsulation's H(ek), into the second half of `input`. */
static cy_chain *queue_key_hash(cy_mlkem_work *work, const cy_mlkem_key *key)
{
    return queue_h(work, work->input + SYMBOL, key->t.encoded, cy_mlkem_ek_size(work->set));
}

static cyclotome_status judge_secret_key(cy_mlkem_work *work, const cy_mlkem_key *key,
                                         const uint8_t *key_hash)
{
    const cyclotome_status status = judge_range(work);
    /* Both hashes are of the public key. */
    if (status == CYCLOTOME_OK && cy_reveal_nonzero(cy_difference(key_hash, key->hash, SYMBOL)))
        return CYCLOTOME_KEY_INCONSISTENT;
    return status;
}

/* ML-KEM.Encaps_internal (Algorithm 17). */
cyclotome_status cy_mlkem_encaps(cy_mlkem_work *work, uint8_t *c, uint8_t *shared, const cy_mlkem_key *key)
{
    const cy_mlkem_set *set = work->set;
    cy_lanes *lanes = &work->lanes;

    use_matrix(work, key);
    cy_chain *key_hash = key->hash ? NULL : queue_key_hash(work, key);
    if (set->kyber)
        cy_lanes_await(lanes, queue_h(work, work->input, work->input, SYMBOL));
    if (key_hash)
        cy_lanes_await(lanes, key_hash);
    derive(work, key_hash ? work->input + SYMBOL : key->hash, SYMBOL);
    encrypt(work, c, NULL, key);

    if (set->kyber) {
        cy_lanes_await(lanes, queue_h(work, work->rejection, c, cy_mlkem_ciphertext_size(set)));
        cy_lanes_await(lanes, queue_j(work, shared, work->derived, work->rejection, SYMBOL));
    } else {
        memcpy(shared, work->derived, SYMBOL);
    }
    return judge_range(work);
}

/* ML-KEM.Decaps_internal (Algorithm 18). */
cyclotome_status cy_mlkem_decaps(cy_mlkem_work *work, uint8_t *shared, const uint8_t *c,
                                 const cy_mlkem_key *key, const uint8_t *hashed)
{
    const cy_mlkem_set *set = work->set;
    const size_t c_size = cy_mlkem_ciphertext_size(set);
    cy_lanes *lanes = &work->lanes;

    use_matrix(work, key);
    cy_chain *key_hash = key->matrix || set->kyber || hashed ? NULL : queue_key_hash(work, key),
             *c_hash = NULL;
    if (hashed)
        memcpy(work->rejection, hashed + SYMBOL, SYMBOL);
    else if (set->kyber)
        c_hash = queue_h(work, work->rejection, c, c_size);
    else
        c_hash = queue_j(work, work->rejection, key->z, c, c_size);

    decrypt(work, c, key);
    derive(work, key->hash, SYMBOL);
    const unsigned forged = encrypt(work, NULL, c, key);
    if (c_hash)
        cy_lanes_await(lanes, c_hash);
    if (key_hash) {
        cy_lanes_await(lanes, key_hash);
        hashed = work->input + SYMBOL;
    }

    cy_copy_if(work->derived, set->kyber ? key->z : work->rejection, SYMBOL, forged);
    if (set->kyber)
        cy_lanes_await(lanes, queue_j(work, shared, work->derived, work->rejection, SYMBOL));
    else
        memcpy(shared, work->derived, SYMBOL);
    return hashed ? judge_secret_key(work, key, hashed) : CYCLOTOME_OK;
}

cyclotome_status cy_mlkem_check_public(cy_mlkem_work *work, const cy_mlkem_key *key)
{
    for (size_t i = 0; i < work->set->k; i++)
        work->out_of_range |=
            CY_R3329.decode(&cy_mlkem_spare(work)->ntt, key->t.encoded + i * CY_R3329_BYTES);
    return judge_range(work);
}

/* The checks of decapsulation, and a pairwise test whose message and coins come from the key's hash. */
cyclotome_status cy_mlkem_check_secret(cy_mlkem_work *work, const cy_mlkem_key *key, uint8_t *c)
{
    use_matrix(work, key);
    cy_chain *key_hash = queue_key_hash(work, key);
    memcpy(work->input, key->hash, SYMBOL);
    derive(work, key->hash, SYMBOL);
    encrypt(work, c, NULL, key);
    decrypt(work, c, key);
    cy_lanes_await(&work->lanes, key_hash);

    const cyclotome_status status = judge_secret_key(work, key, work->input + SYMBOL);
    /* A real key fails with probability below 2^-138, so the verdict says nothing about one. */
    if (status == CYCLOTOME_OK && cy_reveal_nonzero(cy_difference(work->input, key->hash, SYMBOL)))
        return CYCLOTOME_KEY_INCONSISTENT;
    return status;
}

void cy_mlkem_prepare(cy_mlkem_work *work, cy_mlkem_prepared *prepared, const cy_mlkem_key *key)
{
    const unsigned k = work->set->k;
    memset(prepared, 0, CY_MLKEM_PREPARED_SIZE(k, key->z));
    prepared->skipped = cy_bytes_to_skip(prepared->rest);
    cy_r3329_ntt *matrix = (void *)(prepared->rest + prepared->skipped), *t = matrix + (size_t)k * k,
                 *s = t + k;
    cy_chain *key_hash = queue_h(work, prepared->hash, key->t.encoded, cy_mlkem_ek_size(work->set));
    cy_fan fan;
    cy_mlkem_matrix_fan(&fan, matrix, key->t.encoded + cy_mlkem_vector_size(work->set), k, true, 0, k);
    cy_lanes_run(&work->lanes, &fan);
    cy_lanes_await(&work->lanes, key_hash);

    for (size_t i = 0; i < k; i++) {
        (void)CY_R3329.decode(&t[i], key->t.encoded + i * CY_R3329_BYTES);
        if (key->z)
            (void)CY_R3329.decode(&s[i], key->s.encoded + i * CY_R3329_BYTES);
    }
    if (key->z)
        memcpy(prepared->z, key->z, SYMBOL);
}
