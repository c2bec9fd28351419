/* ML-KEM on a group of items. The long hashes of all the items run first or last, side by side; between them
 * each item has one workspace to itself, which stays in the cache and is wiped once. */
#include "scheme/group.h"

#include "hash/bundle.h"
#include "scheme/mlkem/sets.h"
#include "scheme/mlkem/work.h"

#ifdef CY_SCHEDULED
enum { SYMBOL = CY_MLKEM_SYMBOL };

typedef struct {
    cy_r3329_any slots[CY_MLKEM_SLOTS(4)];
    cy_mlkem_work work;
    cy_bundle_job jobs[CY_GROUP_SIZE];
    struct {
        uint8_t input[2 * SYMBOL], derived[2 * SYMBOL];
    } ahead[CY_GROUP_SIZE];
} group;

CY_INLINE void end(group *self, unsigned count, cy_guard guard)
{
    cyclotome_wipe(self->ahead, count * sizeof *self->ahead);
    cy_mlkem_end(&self->work, guard);
}

static void keygen(const void *parameters, void *const items[], unsigned count, const cyclotome_rng *rng)
{
    const cy_mlkem_set *set = parameters;
    group self;
    const cy_guard guard = cy_mlkem_begin(&self.work, set, self.slots);
    for (unsigned i = 0; i < count; i++) {
        cyclotome_keygen_item *item = items[i];
        item->status = cy_mlkem_draw_seed(set, self.ahead[i].input, rng);
        self.jobs[i] = (cy_bundle_job){self.ahead[i].derived, self.ahead[i].input, &set->k};
    }
    cy_hash_bundle(self.jobs, count,
                   (cy_bundle_shape){CY_SHA3_512, sizeof self.work.derived, SYMBOL, !set->kyber});

    unsigned made = 0;
    for (unsigned i = 0; i < count; i++) {
        const cyclotome_keygen_item *item = items[i];
        if (item->status != CYCLOTOME_OK) {
            cyclotome_wipe(item->pk, cy_mlkem_ek_size(set));
            cyclotome_wipe(item->sk, cy_mlkem_dk_size(set));
            continue;
        }
        memcpy(self.work.input, self.ahead[i].input, sizeof self.work.input);
        memcpy(self.work.derived, self.ahead[i].derived, sizeof self.work.derived);
        self.jobs[made++] =
            (cy_bundle_job){cy_mlkem_make_keys(&self.work, item->pk, item->sk, false), item->pk, item->pk};
    }
    cy_hash_bundle(self.jobs, made, (cy_bundle_shape){CY_SHA3_256, SYMBOL, 0, cy_mlkem_ek_size(set)});
    end(&self, count, guard);
}

static void encaps(const void *parameters, void *const items[], unsigned count, const cyclotome_rng *rng)
{
    const cy_mlkem_set *set = parameters;
    group self;
    const cy_guard guard = cy_mlkem_begin(&self.work, set, self.slots);
    for (unsigned i = 0; i < count; i++) {
        const cyclotome_encaps_item *item = items[i];
        self.jobs[i] = (cy_bundle_job){self.ahead[i].derived, item->pk, item->pk};
    }
    cy_hash_bundle(self.jobs, count, (cy_bundle_shape){CY_SHA3_256, SYMBOL, 0, cy_mlkem_ek_size(set)});

    for (unsigned i = 0; i < count; i++) {
        cyclotome_encaps_item *item = items[i];
        const cy_mlkem_key key = {.t.encoded = item->pk, .hash = self.ahead[i].derived};
        self.work.out_of_range = 0;
        item->status = cyclotome_random(self.work.input, SYMBOL, rng);
        if (item->status == CYCLOTOME_OK)
            item->status = cy_mlkem_encaps(&self.work, item->ct, item->ss, &key);
        if (item->status != CYCLOTOME_OK) {
            cyclotome_wipe(item->ct, cy_mlkem_ciphertext_size(set));
            cyclotome_wipe(item->ss, SYMBOL);
        }
    }
    end(&self, count, guard);
}

/* Kyber has no hash check, and hashes its ciphertext beside the matrix as in a single call. */
static void decaps(const void *parameters, void *const items[], unsigned count, const cyclotome_rng *rng)
{
    const cy_mlkem_set *set = parameters;
    const unsigned hashed = set->kyber ? 0 : count;
    group self;
    const cy_guard guard = cy_mlkem_begin(&self.work, set, self.slots);
    (void)rng;
    for (unsigned i = 0; i < hashed; i++) {
        const uint8_t *ek = cy_mlkem_secret_key(set, ((const cyclotome_decaps_item *)items[i])->sk).t.encoded;
        self.jobs[i] = (cy_bundle_job){self.ahead[i].derived, ek, ek};
    }
    cy_hash_bundle(self.jobs, hashed, (cy_bundle_shape){CY_SHA3_256, SYMBOL, 0, cy_mlkem_ek_size(set)});
    for (unsigned i = 0; i < hashed; i++) {
        const cyclotome_decaps_item *item = items[i];
        self.jobs[i] =
            (cy_bundle_job){self.ahead[i].derived + SYMBOL, cy_mlkem_secret_key(set, item->sk).z, item->ct};
    }
    cy_hash_bundle(self.jobs, hashed,
                   (cy_bundle_shape){CY_SHAKE256, SYMBOL, SYMBOL, cy_mlkem_ciphertext_size(set)});

    for (unsigned i = 0; i < count; i++) {
        cyclotome_decaps_item *item = items[i];
        const cy_mlkem_key key = cy_mlkem_secret_key(set, item->sk);
        self.work.out_of_range = 0;
        item->status =
            cy_mlkem_decaps(&self.work, item->ss, item->ct, &key, hashed ? self.ahead[i].derived : NULL);
        if (item->status != CYCLOTOME_OK)
            cyclotome_wipe(item->ss, SYMBOL);
    }
    end(&self, count, guard);
}

cy_group_calls cy_mlkem_group_calls(const cyclotome_kem *kem)
{
#define MATCH(id, ID, name, ...)                  \
    static const cy_mlkem_set id = {__VA_ARGS__}; \
    if (kem == &cy_kem_##id)                      \
        return (cy_group_calls){&(id), {keygen, encaps, decaps}};
    CY_MLKEM_SETS(MATCH)
    return (cy_group_calls){NULL, {NULL}};
}
#endif
