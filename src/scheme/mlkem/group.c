/* ML-KEM on a group of items. Each hash runs for all the items side by side. Then they take turns at one
 * workspace, which stays in the cache and is wiped once, while the next few items' streams fill the lanes. */
#include "scheme/group.h"

#include "base/ct.h"
#include "hash/bundle.h"
#include "scheme/mlkem/sets.h"
#include "scheme/mlkem/store.h"

#ifdef CY_SCHEDULED
/* The ring has the matrix and the noise of 6, 3 or 2 items, which is enough streams for a crowd. */
enum { SYMBOL = CY_MLKEM_SYMBOL, RING_SLOTS = 38, MOST_DEPTH = 6 };

typedef struct {
    CY_ALIGNED uint8_t memory[sizeof(cy_r3329_any) * CY_MLKEM_SLOTS(4) + sizeof(cy_mlkem_work)];
    cy_r3329_any ring[RING_SLOTS];
    cy_keccak_room room;
    cy_mlkem_fans fans[MOST_DEPTH];
    cy_mlkem_values values[CY_GROUP_SIZE];
    const uint8_t *rho[CY_GROUP_SIZE];
    cy_bundle_job jobs[CY_GROUP_SIZE];
    cy_mlkem_work *work;
    unsigned count, queued, turn, depth;
    cy_guard guard;
} group;

/* Hashes first || second to `out` for every item. All three may depend on the item's number `i`. */
#define HASH_EACH(kind, out, out_len, first, first_len, second, second_len)                       \
    do {                                                                                          \
        for (unsigned i = 0; i < count; i++)                                                      \
            self.jobs[i] = (cy_bundle_job){out, first, second};                                   \
        cy_hash_bundle(self.jobs, count, (cy_bundle_shape){kind, out_len, first_len, second_len}, \
                       &self.room);                                                               \
    } while (0)
#define H_EACH(out, in, len) HASH_EACH(CY_SHA3_256, out, SYMBOL, in, 0, in, len)
#define G_EACH(in, len) \
    HASH_EACH(CY_SHA3_512, self.values[i].derived, (size_t)2 * SYMBOL, self.values[i].input, SYMBOL, in, len)

static cy_mlkem_work *begin(group *self, const cy_mlkem_set *set, unsigned count)
{
    self->guard = cy_guard_enter();
    self->work = cy_mlkem_begin(&set->kem, (cy_r3329_any *)self->memory);
    cy_lanes_lend(&self->work->lanes, &self->room);
    for (unsigned i = 0; i < count; i++)
        self->values[i].out_of_range = 0;
    self->count = count;
    self->queued = 0;
    self->depth = set->k == 2 ? MOST_DEPTH : set->k == 3 ? 3 : 2;
    self->turn = 0;
    return self->work;
}

static void queue_next(group *self, unsigned place, bool encrypting)
{
    const cy_mlkem_set *set = self->work->set;
    const unsigned i = self->queued++, noise_slots = CY_MLKEM_NOISE_SLOTS(set->k);
    cy_r3329_any *slots = self->ring + place * (noise_slots + CY_MLKEM_MATRIX_SLOTS(set->k));
    cy_mlkem_fans *fans = &self->fans[place];
    cy_mlkem_matrix_fan(&fans->matrix, &slots[noise_slots].ntt, set, self->rho[i], encrypting);
    cy_mlkem_noise_fans(fans, slots, set, self->values[i].derived + SYMBOL, encrypting);
    cy_lanes_defer(&self->work->lanes, &fans->matrix);
    cy_lanes_defer(&self->work->lanes, &fans->secrets);
    cy_lanes_defer(&self->work->lanes, &fans->errors);
}

/* Readies the workspace for item `i`. Every item must have its turn, in order, and use all its streams. */
static void turn_to(group *self, unsigned i, bool encrypting)
{
    while (self->queued < cy_min(self->count, self->depth))
        queue_next(self, self->queued, encrypting);
    if (i > 0 && self->queued < self->count)
        queue_next(self, self->turn, encrypting);
    self->turn = i > 0 && self->turn + 1 < self->depth ? self->turn + 1 : 0;
    self->work->fans = &self->fans[self->turn];
    self->work->own = self->values[i];
}

/* Inline, so that the guard wipes from just below the group. */
CY_INLINE void end(group *self)
{
    const unsigned k = self->work->set->k;
    for (unsigned i = 0; i < cy_min(self->count, self->depth); i++)
        cyclotome_wipe(self->fans[i].secrets.out, CY_MLKEM_NOISE_SLOTS(k) * sizeof(cy_r3329_any));
    cyclotome_wipe(self->values, self->count * sizeof *self->values);
    cy_lanes_wipe(&self->work->lanes);
    cyclotome_wipe(self->memory, CY_MLKEM_SECRET(any, k));
    cy_guard_leave(self->guard);
}

static void keygen(const void *parameters, void *const items[], unsigned count, const cyclotome_rng *rng)
{
#define ITEM ((cyclotome_keygen_item *)items[i])
    const cy_mlkem_set *set = parameters;
    const size_t ek_size = set->kem.public_key_size, dk_size = set->kem.secret_key_size;
    group self;
    cy_mlkem_work *work = begin(&self, set, count);
    for (unsigned i = 0; i < count; i++) {
        memset(self.values[i].input, 0, sizeof self.values[i].input); /* Kyber's z, should its d fail */
        ITEM->status = cy_mlkem_draw_seed(set, self.values[i].input, rng);
        self.rho[i] = self.values[i].derived;
    }
    G_EACH(&set->k, !set->kyber);
    for (unsigned i = 0; i < count; i++)
        cy_declassify(self.rho[i], SYMBOL); /* part of the public key */
    for (unsigned i = 0; i < count; i++) {
        turn_to(&self, i, false);
        cy_mlkem_make_keys(work, ITEM->pk, ITEM->sk, false);
    }
    H_EACH(ITEM->sk + dk_size - (size_t)2 * SYMBOL, ITEM->pk, ek_size);
    for (unsigned i = 0; i < count; i++) {
        cy_zero_on_failure(ITEM->status, ITEM->pk, ek_size);
        cy_zero_on_failure(ITEM->status, ITEM->sk, dk_size);
    }
    end(&self);
#undef ITEM
}

static void encaps(const void *parameters, void *const items[], unsigned count, const cyclotome_rng *rng)
{
#define ITEM ((cyclotome_encaps_item *)items[i])
    const cy_mlkem_set *set = parameters;
    group self;
    cy_mlkem_work *work = begin(&self, set, count);
    for (unsigned i = 0; i < count; i++) {
        ITEM->status = cyclotome_random(self.values[i].input, SYMBOL, rng);
        self.rho[i] = ITEM->pk + cy_mlkem_vector_size(set);
    }
    if (set->kyber)
        H_EACH(self.values[i].input, self.values[i].input, SYMBOL);
    H_EACH(self.values[i].input + SYMBOL, ITEM->pk, set->kem.public_key_size);
    G_EACH(self.values[i].input + SYMBOL, SYMBOL);
    for (unsigned i = 0; i < count; i++) {
        turn_to(&self, i, true);
        cy_mlkem_encrypt(work, ITEM->ct, NULL, &(cy_mlkem_key){.t.encoded = ITEM->pk});
        if (ITEM->status == CYCLOTOME_OK)
            ITEM->status = cy_mlkem_conclude_encaps(work, ITEM->ss, ITEM->ct);
        cy_zero_on_failure(ITEM->status, ITEM->ct, set->kem.ciphertext_size);
        cy_zero_on_failure(ITEM->status, ITEM->ss, SYMBOL);
    }
    end(&self);
#undef ITEM
}

static void decaps(const void *parameters, void *const items[], unsigned count, const cyclotome_rng *rng)
{
#define ITEM ((cyclotome_decaps_item *)items[i])
#define KEY cy_mlkem_secret_key(set, ITEM->sk)
    const cy_mlkem_set *set = parameters;
    const size_t c_size = set->kem.ciphertext_size;
    group self;
    cy_mlkem_work *work = begin(&self, set, count);
    (void)rng;
    for (unsigned i = 0; i < count; i++) {
        const cy_mlkem_key key = KEY;
        work->own.out_of_range = 0;
        cy_mlkem_decrypt(work, ITEM->ct, &key);
        self.values[i] = work->own;
        self.rho[i] = key.hash - SYMBOL;
    }
    if (set->kyber) {
        H_EACH(self.values[i].rejection, ITEM->ct, c_size);
    } else {
        H_EACH(self.values[i].input + SYMBOL, KEY.t.encoded, set->kem.public_key_size);
        HASH_EACH(CY_SHAKE256, self.values[i].rejection, SYMBOL, KEY.z, SYMBOL, ITEM->ct, c_size);
    }
    G_EACH(KEY.hash, SYMBOL);
    for (unsigned i = 0; i < count; i++) {
        const cy_mlkem_key key = KEY;
        turn_to(&self, i, true);
        const unsigned forged = cy_mlkem_encrypt(work, NULL, ITEM->ct, &key);
        ITEM->status = cy_mlkem_conclude_decaps(work, ITEM->ss, &key, forged);
        cy_zero_on_failure(ITEM->status, ITEM->ss, SYMBOL);
    }
    end(&self);
}

cy_group_calls cy_mlkem_group_calls(const cyclotome_kem *kem)
{
#define MATCH(id, ...)                                            \
    static const cy_mlkem_set id = CY_MLKEM_SET(id, __VA_ARGS__); \
    if (kem == &cy_kem_##id)                                      \
        return (cy_group_calls){&(id), {keygen, encaps, decaps}};
    CY_MLKEM_SETS(MATCH)
    return (cy_group_calls){NULL, {NULL}};
}
#endif
