/* Loops too long to drive through a pipe, and doors to what is no public function. Each returns a status. */
#ifndef TESTS_CALLER_BULK_H
#define TESTS_CALLER_BULK_H

#include <cyclotome/cyclotome.h>

/* Inputs come from SHAKE128 of the empty string; `digest` is 32 bytes of a SHAKE128 over the outputs.
 * A round absorbs pk, encapsulates and absorbs ct and ss, checks that ct decapsulates to ss, and absorbs the
 * secret of a random ciphertext. Each `per_key` rounds start by deriving keys from a seed. */
cyclotome_status test_accumulate_kem(const cyclotome_kem *kem, uint8_t *digest, size_t rounds,
                                     size_t per_key);

/* A round derives keys from a seed and absorbs pk, then signs the empty message deterministically, absorbs
 * the signature and verifies it. */
cyclotome_status test_accumulate_sig(const cyclotome_sig *scheme, uint8_t *digest, size_t rounds);

/* Absorbs the secret of `ct` with bit 0, `stride`, 2 `stride`, ... flipped, one bit at a time. */
cyclotome_status test_decaps_each_flip(const cyclotome_kem *kem, uint8_t *digest, const uint8_t *ct,
                                       const uint8_t *sk, const cyclotome_kem_prepared_secret_key *prepared,
                                       size_t stride);

/* A batch of equal items: enough for the widest permutation, and some over. */
cyclotome_status test_many_decaps(const cyclotome_kem *kem, const uint8_t *ct, size_t ct_len,
                                  const uint8_t *sk, size_t sk_len);

/* A batch of up to 32 keys, end to end. */
cyclotome_status test_many_keys(const cyclotome_kem *kem, uint8_t *pks, uint8_t *sks, size_t count,
                                const cyclotome_rng *rng);

/* Updates a stream with `piece`, `count` times. */
cyclotome_status test_stream_repeat(cyclotome_sig_stream *stream, const uint8_t *piece, size_t piece_len,
                                    size_t count);

/* A cy_sponge that absorbs and squeezes `step` bytes at a time. */
cyclotome_status test_sponge(unsigned kind, uint8_t *out, size_t out_len, const uint8_t *msg, size_t msg_len,
                             size_t step);

/* The name of the Montgomery multiplier at that index, or null. */
const char *test_multiplier_name(size_t index);

/* With that multiplier, on integers of `len` bytes: a b (operation 0), a a (1), a^b (2), or a^b for an odd,
 * public b (3), modulo m. */
cyclotome_status test_multiplier(size_t index, unsigned operation, uint8_t *out, const uint8_t *a,
                                 const uint8_t *b, const uint8_t *m, size_t len);

/* The generic calls as batches of one item, so that every rule for a call covers the batch calls too. */
cyclotome_status test_batch_kem_keygen(const cyclotome_kem *kem, uint8_t *pk, uint8_t *sk,
                                       const cyclotome_rng *rng);
cyclotome_status test_batch_kem_encaps(const cyclotome_kem *kem, uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                                       size_t pk_len, const cyclotome_rng *rng);
cyclotome_status test_batch_kem_decaps(const cyclotome_kem *kem, uint8_t *ss, const uint8_t *ct,
                                       size_t ct_len, const uint8_t *sk, size_t sk_len);
cyclotome_status test_batch_sig_keygen(const cyclotome_sig *scheme, uint8_t *pk, uint8_t *sk,
                                       const cyclotome_rng *rng);
cyclotome_status test_batch_sig_sign(const cyclotome_sig *scheme, uint8_t *sig, const uint8_t *msg,
                                     size_t msg_len, const uint8_t *context, size_t context_len,
                                     const uint8_t *sk, size_t sk_len, const cyclotome_rng *rng);
cyclotome_status test_batch_sig_verify(const cyclotome_sig *scheme, const uint8_t *sig, size_t sig_len,
                                       const uint8_t *msg, size_t msg_len, const uint8_t *context,
                                       size_t context_len, const uint8_t *pk, size_t pk_len);

const cyclotome_rng *test_deterministic(void);

#endif
