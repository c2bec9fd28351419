/* Saber, round 3, with q = 2^13 and p = 2^10. H is SHA3-256 and G is SHA3-512.
 *
 * The matrix is one serial SHAKE stream, the longest job of every call. So it is queued first and used as it
 * comes, and all other hashing rides beside it. */
#include "scheme/saber/saber.h"

#include "base/ct.h"

#ifdef CY_LARGE_OBJECTS
#define SYMBOL CY_SABER_SYMBOL
#define Q_BITS CY_R8192_BITS
#define P_BITS 10
#define Q_BYTES CY_SABER_Q_BYTES
#define P_BYTES ((size_t)320)
#define ROUNDING 4 /* half of q / p */

typedef struct {
    const cy_saber_set *set;
    size_t l;
    const cy_r8192_multiplier *multiplier;
    const cy_r8192_coding *coding;
    cy_saber_secrets *secrets;
    cy_r8192_small *s;
    cy_saber_public *shared;
    cy_lanes *lanes;
    cy_r8192_big *row;
    uint8_t *matrix;
} workspace;

static workspace start(const cy_kem_set *set, void *memory)
{
    workspace w = {.set = (const cy_saber_set *)set, .secrets = memory};
    w.l = w.set->l;
    w.multiplier = cy_r8192_choice();
    w.coding = &CY_R8192_CODING;
    w.s = (cy_r8192_small *)(w.secrets + 1);
    w.shared = (cy_saber_public *)(w.s + w.l);
    w.lanes = &w.shared->lanes;
    w.row = (cy_r8192_big *)(w.shared + 1);
    w.matrix = (uint8_t *)(w.row + w.l);
    cy_lanes_start(w.lanes);
    return w;
}

static cyclotome_status end(const workspace *w, cyclotome_status status)
{
    cy_lanes_wipe(w->lanes);
    return status;
}

/* pk is b and the matrix's seed; sk is s, pk, H(pk) and z. */
#define SEED_IN(pk, w) ((pk) + (w)->l * P_BYTES)
#define PK_IN(sk, w) ((sk) + (w)->l * Q_BYTES)
#define HASH_IN(sk, w) (SEED_IN(PK_IN(sk, w), w) + SYMBOL)
#define Z_IN(sk, w) (HASH_IN(sk, w) + SYMBOL)

static cy_chain *queue_h(const workspace *w, uint8_t *out, const uint8_t *in, size_t len)
{
    return cy_lanes_hash(w->lanes, CY_SHA3_256, out, SYMBOL, in, len, NULL, 0);
}

static void queue_stream(const workspace *w, cy_fan *fan, uint8_t *out, size_t len, const uint8_t *seed)
{
    *fan = (cy_fan){.seed = seed,
                    .sink = cy_sink_bytes,
                    .out = out,
                    .size = (uint16_t)len,
                    .rate = CY_SHAKE128_RATE,
                    .seed_len = SYMBOL,
                    .count = 1,
                    .blocks = (uint8_t)(len * 3 / 512 + 1)}; /* about len / 168 */
    cy_lanes_spread(w->lanes, fan, 1);
}

static void queue_matrix(const workspace *w, const uint8_t *seed)
{
    queue_stream(w, &w->shared->matrix, w->matrix, w->l * w->l * Q_BYTES, seed);
}

static void queue_secret(const workspace *w, const uint8_t *seed)
{
    queue_stream(w, &w->shared->noise, w->secrets->noise, w->l * w->set->mu * 32, seed);
}

/* Samples and prepares the secret that was queued, and encodes it if `encoded` is not null. */
static void take_secret(const workspace *w, uint8_t *encoded)
{
    cy_r8192_poly *poly = &w->secrets->poly;
    cy_lanes_await_streams(w->lanes, &w->shared->noise, 1);
    for (size_t i = 0; i < w->l; i++) {
        w->coding->sample(poly, w->secrets->noise + i * w->set->mu * 32, w->set->mu);
        w->multiplier->prepare_small(&w->s[i], poly);
        if (encoded)
            w->coding->encode(encoded + i * Q_BYTES, poly, 0, Q_BITS, Q_BITS);
    }
}

/* The NTTs are exact only for secrets within the sampler's range, so any other is refused. */
static cyclotome_status decode_secret(const workspace *w, const uint8_t *sk)
{
    cy_r8192_poly *poly = &w->secrets->poly;
    unsigned out_of_range = 0;
    for (size_t i = 0; i < w->l; i++) {
        w->coding->decode(poly->c, sk + i * Q_BYTES, Q_BITS);
        out_of_range |= w->coding->exceeds(poly, w->set->mu / 2U);
        w->multiplier->prepare_small(&w->s[i], poly);
    }
    /* Every real key passes. */
    return cy_reveal_nonzero(out_of_range) ? CYCLOTOME_KEY_OUT_OF_RANGE : CYCLOTOME_OK;
}

/* Prepares l polynomials that are `stride` bytes apart. */
static const cy_r8192_big *decode_vector(const workspace *w, cy_r8192_big *out, const uint8_t *in,
                                         size_t stride, unsigned bits)
{
    for (size_t i = 0; i < w->l; i++) {
        w->coding->decode(w->secrets->poly.c, in + i * stride, bits);
        w->multiplier->prepare_big(&out[i], &w->secrets->poly);
    }
    return out;
}

static const cy_r8192_big *matrix_row(const workspace *w, cy_r8192_big *out, size_t i, bool transposed)
{
    const size_t first = Q_BYTES * (transposed ? i : i * w->l), stride = Q_BYTES * (transposed ? w->l : 1);
    cy_lanes_await_bytes(w->lanes, &w->shared->matrix, first + (w->l - 1) * stride + Q_BYTES);
    return decode_vector(w, out, w->matrix + first, stride, Q_BITS);
}

static cy_r8192_poly *inner_product(const workspace *w, const cy_r8192_big *a, const cy_r8192_small *s)
{
    w->multiplier->accumulate(&w->secrets->sum, a, s, w->set->l);
    w->multiplier->finish(&w->secrets->poly, &w->secrets->sum);
    return &w->secrets->poly;
}

/* Encodes Round(A s) or Round(A^T s), and gives each row to `hash` if that is not null. */
static void round_product(const workspace *w, uint8_t *out, const cy_saber_prepared *prepared,
                          bool transposed, cy_chain *hash)
{
    for (size_t i = 0; i < w->l; i++, out += P_BYTES) {
        const cy_r8192_big *row = prepared ? prepared->rows + i * w->l : matrix_row(w, w->row, i, transposed);
        w->coding->encode(out, inner_product(w, row, w->s), ROUNDING, Q_BITS, P_BITS);
        if (hash)
            cy_lanes_absorb(w->lanes, hash, out, P_BYTES);
    }
}

/* Derives the key and the secret of an encryption from the message and H(pk). */
static void derive(const workspace *w, const uint8_t *pk_hash)
{
    uint8_t *derived = w->secrets->derived;
    cy_lanes_await(w->lanes, cy_lanes_hash(w->lanes, CY_SHA3_512, derived, 2 * SYMBOL, w->secrets->message,
                                           SYMBOL, pk_hash, SYMBOL));
    queue_secret(w, derived + SYMBOL);
    take_secret(w, NULL);
}

/* Follows `derive`. Without a prepared key, the matrix has been queued. */
static void encrypt(const workspace *w, uint8_t *ct, const uint8_t *pk, const cy_saber_prepared *prepared,
                    cy_chain *hash)
{
    round_product(w, ct, prepared, false, hash);
    const cy_r8192_big *b =
        prepared ? prepared->rows + w->l * w->l : decode_vector(w, w->row, pk, P_BYTES, P_BITS);
    cy_r8192_poly *v = inner_product(w, b, w->s);
    w->coding->decode(w->secrets->other.c, w->secrets->message, 1);
    w->coding->subtract(v, &w->secrets->other, P_BITS - 1);
    w->coding->encode(ct + w->l * P_BYTES, v, ROUNDING, P_BITS, w->set->t);
    if (hash)
        cy_lanes_absorb(w->lanes, hash, ct + w->l * P_BYTES, (size_t)32 * w->set->t);
}

static void decrypt(const workspace *w, const uint8_t *ct, const cy_r8192_small *s)
{
    const unsigned dropped = P_BITS - w->set->t;
    cy_r8192_poly *v = inner_product(w, decode_vector(w, w->row, ct, P_BYTES, P_BITS), s);
    w->coding->decode(w->secrets->other.c, ct + w->l * P_BYTES, w->set->t);
    w->coding->subtract(v, &w->secrets->other, dropped);
    w->coding->encode(w->secrets->message, v, (1 << (P_BITS - 2)) - (1 << (dropped - 1)) + ROUNDING, P_BITS,
                      1);
}

/* ss = H(the derived key || H(ct)), once `hash` has that. */
static void conclude(const workspace *w, uint8_t *ss, cy_chain *hash)
{
    cy_lanes_await(w->lanes, hash);
    cy_lanes_await(w->lanes, cy_lanes_hash(w->lanes, CY_SHA3_256, ss, SYMBOL, w->secrets->derived, SYMBOL,
                                           w->secrets->hash, SYMBOL));
}

cyclotome_status cy_saber_keygen(const cy_kem_set *set, void *work, uint8_t *pk, uint8_t *sk,
                                 const cyclotome_rng *rng)
{
    const workspace w = start(set, work);
    uint8_t *const draws[] = {w.secrets->drawn, w.secrets->derived, Z_IN(sk, &w)}, *seed = SEED_IN(pk, &w);
    for (size_t i = 0; i < CY_COUNT(draws); i++) {
        const cyclotome_status status = cyclotome_random(draws[i], SYMBOL, rng);
        if (status != CYCLOTOME_OK)
            return status;
    }
    queue_secret(&w, draws[1]);
    cy_lanes_await(w.lanes, cy_lanes_hash(w.lanes, CY_SHAKE128, seed, SYMBOL, draws[0], SYMBOL, NULL, 0));
    cy_declassify(seed, SYMBOL); /* it is part of the public key */
    queue_matrix(&w, seed);
    take_secret(&w, sk);

    cy_chain *hash = cy_lanes_open(w.lanes, CY_SHA3_256);
    round_product(&w, pk, NULL, true, hash);
    cy_lanes_absorb(w.lanes, hash, seed, SYMBOL);
    cy_lanes_close(hash, HASH_IN(sk, &w), SYMBOL);
    cy_lanes_await(w.lanes, hash);
    memcpy(PK_IN(sk, &w), pk, set->public_key_size);
    return end(&w, CYCLOTOME_OK);
}

cyclotome_status cy_saber_encaps(const cy_kem_set *set, void *work, uint8_t *ct, uint8_t *ss,
                                 const uint8_t *pk, const void *prepared, const cyclotome_rng *rng)
{
    const workspace w = start(set, work);
    const cy_saber_prepared *key = prepared;
    const cyclotome_status status = cyclotome_random(w.secrets->drawn, SYMBOL, rng);
    if (status != CYCLOTOME_OK)
        return status;
    cy_chain *hash = queue_h(&w, w.secrets->message, w.secrets->drawn, SYMBOL);
    if (!key) {
        queue_matrix(&w, SEED_IN(pk, &w));
        cy_lanes_await(w.lanes, queue_h(&w, w.secrets->hash, pk, set->public_key_size));
    }
    cy_lanes_await(w.lanes, hash);
    derive(&w, key ? key->hash : w.secrets->hash);

    hash = cy_lanes_open(w.lanes, CY_SHA3_256);
    encrypt(&w, ct, pk, key, hash);
    cy_lanes_close(hash, w.secrets->hash, SYMBOL);
    conclude(&w, ss, hash);
    return end(&w, CYCLOTOME_OK);
}

cyclotome_status cy_saber_decaps(const cy_kem_set *set, void *work, uint8_t *ss, const uint8_t *ct,
                                 const uint8_t *sk, const void *prepared)
{
    const workspace w = start(set, work);
    const cy_saber_prepared *key = prepared;
    const cyclotome_status status = key ? CYCLOTOME_OK : decode_secret(&w, sk);
    if (status != CYCLOTOME_OK)
        return status;
    decrypt(&w, ct, key ? (const cy_r8192_small *)(key->rows + w.l * (w.l + 1)) : w.s);

    const uint8_t *pk = key ? NULL : PK_IN(sk, &w);
    if (!key)
        queue_matrix(&w, SEED_IN(pk, &w));
    /* The matrix outlasts the other two jobs end to end. A third lane is worth its cost only where it is what
     * makes lanes pay at all. */
    const bool early = key || cy_lanes_width() == 3;
    cy_chain *hash = early ? queue_h(&w, w.secrets->hash, ct, set->ciphertext_size) : NULL;
    derive(&w, key ? key->hash : HASH_IN(sk, &w));
    if (!early)
        hash = queue_h(&w, w.secrets->hash, ct, set->ciphertext_size);
    encrypt(&w, w.secrets->again, pk, key, NULL);
    cy_copy_if(w.secrets->derived, key ? key->z : Z_IN(sk, &w), SYMBOL,
               cy_difference(ct, w.secrets->again, set->ciphertext_size));
    conclude(&w, ss, hash);
    return end(&w, CYCLOTOME_OK);
}

/* Checks that s is in range and gives b, and that the hash is right. Leaves s and the matrix behind. */
static cyclotome_status check_secret_key(const workspace *w, const uint8_t *sk)
{
    const cyclotome_status status = decode_secret(w, sk);
    if (status != CYCLOTOME_OK)
        return status;
    const uint8_t *pk = PK_IN(sk, w);
    queue_matrix(w, SEED_IN(pk, w));
    cy_lanes_await(w->lanes, queue_h(w, w->secrets->hash, pk, w->set->kem.public_key_size));
    round_product(w, w->secrets->again, NULL, true, NULL);
    const unsigned differences = cy_difference(w->secrets->again, pk, w->l * P_BYTES) |
                                 cy_difference(w->secrets->hash, HASH_IN(sk, w), SYMBOL);
    /* Every real key passes. */
    return cy_reveal_nonzero(differences) ? CYCLOTOME_KEY_INCONSISTENT : CYCLOTOME_OK;
}

cyclotome_status cy_saber_public_key(const cy_kem_set *set, void *work, void *out, const uint8_t *key)
{
    const workspace w = start(set, work);
    memcpy(out, PK_IN(key, &w), set->public_key_size);
    return end(&w, check_secret_key(&w, key));
}

/* The matrix has been queued. */
static void prepare_rows(const workspace *w, cy_saber_prepared *prepared, const uint8_t *pk)
{
    for (size_t i = 0; i < w->l; i++)
        matrix_row(w, prepared->rows + i * w->l, i, false);
    decode_vector(w, prepared->rows + w->l * w->l, pk, P_BYTES, P_BITS);
}

cyclotome_status cy_saber_prepare_public_key(const cy_kem_set *set, void *work, void *out, const uint8_t *key)
{
    const workspace w = start(set, work);
    cy_saber_prepared *prepared = out;
    queue_matrix(&w, SEED_IN(key, &w));
    cy_lanes_await(w.lanes, queue_h(&w, prepared->hash, key, set->public_key_size));
    prepare_rows(&w, prepared, key);
    return end(&w, CYCLOTOME_OK);
}

cyclotome_status cy_saber_prepare_secret_key(const cy_kem_set *set, void *work, void *out, const uint8_t *key)
{
    workspace w = start(set, work);
    cy_saber_prepared *prepared = out;
    w.s = (cy_r8192_small *)(prepared->rows + w.l * (w.l + 1));
    const cyclotome_status status = check_secret_key(&w, key);
    if (status == CYCLOTOME_OK) {
        memcpy(prepared->hash, HASH_IN(key, &w), SYMBOL);
        memcpy(prepared->z, Z_IN(key, &w), SYMBOL);
        prepare_rows(&w, prepared, PK_IN(key, &w));
    }
    return end(&w, status);
}
#endif
