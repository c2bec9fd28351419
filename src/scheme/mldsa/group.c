/* ML-DSA on a group of items. Their public keys are hashed side by side. Otherwise each runs as in a single
 * call, in one workspace, while the next item's matrix is sampled in the lanes that it leaves idle. */
#include "scheme/group.h"

#include "base/ct.h"
#include "hash/bundle.h"
#include "scheme/mldsa/sets.h"
#include "scheme/mldsa/steps.h"
#include "scheme/mldsa/work.h"

#ifdef CY_SCHEDULED
typedef struct {
    cy_mldsa_work work;
    cy_fan fans[2];
    uint8_t *matrices; /* two, which items take in turn */
    const uint8_t *rho[CY_GROUP_SIZE];
    unsigned count;
} group;

static void queue_matrix(group *self, unsigned i)
{
    cy_mldsa_work *work = &self->work;
    const size_t size = CY_MLDSA_MATRIX_SPACE(work->set->k, cy_mldsa_columns(work));
    cy_mldsa_matrix_fan(&self->fans[i % 2], (void *)(self->matrices + i % 2 * size), work);
    self->fans[i % 2].seed = self->rho[i];
    cy_lanes_defer(&work->lanes, &self->fans[i % 2]);
}

/* Readies the workspace for item `i`, whose key is `key`. */
static cy_mldsa_work *turn_to(group *self, unsigned i, const uint8_t *key)
{
    cy_mldsa_work *work = &self->work;
    if (i == 0)
        queue_matrix(self, 0);
    else
        cy_mldsa_settle(work);
    if (i + 1 < self->count)
        queue_matrix(self, i + 1);
    work->matrix = &self->fans[i % 2];
    work->next_matrix = i + 1 < self->count ? &self->fans[(i + 1) % 2] : NULL;
    work->key.bytes = key;
    work->status = CYCLOTOME_OK;
    return work;
}

static void begin(group *self, const cy_mldsa_set *set, cy_mldsa_purpose purpose, void *space,
                  size_t secret_space, unsigned count)
{
    cy_mldsa_begin(&self->work, set, space, purpose);
    cy_lanes_lend(&self->work.lanes, &self->work.room);
    self->work.grouped = true;
    self->matrices = (uint8_t *)space + secret_space;
    self->count = count;
}

/* tr = H(pk), for jobs that have the key as both inputs. */
static void hash_keys(group *self, const cy_bundle_job jobs[], unsigned count)
{
    const cy_mldsa_set *set = self->work.set;
    cy_hash_bundle(jobs, count,
                   (cy_bundle_shape){CY_SHAKE256, cy_mldsa_tr_size(set), 0, cy_mldsa_t1_at(set->k)},
                   &self->work.room);
}

static void keygen(const cy_mldsa_set *set, void *space, void *const items[], unsigned count,
                   const cyclotome_rng *rng)
{
    const uint8_t shape[] = {set->k, set->l};
    struct {
        uint8_t xi[CY_MLDSA_SYMBOL], rho[CY_MLDSA_SYMBOL];
    } seeds[CY_GROUP_SIZE];
    cy_bundle_job jobs[CY_GROUP_SIZE];
    group self;
    const cy_guard guard = cy_guard_enter();
    begin(&self, set, CY_MLDSA_KEYING, space, CY_MLDSA_KEYGEN_SPACE(set->k, set->l), count);
    for (unsigned i = 0; i < count; i++) {
        ((cyclotome_keygen_item *)items[i])->status = cyclotome_random(seeds[i].xi, CY_MLDSA_SYMBOL, rng);
        jobs[i] = (cy_bundle_job){seeds[i].rho, seeds[i].xi, shape};
        self.rho[i] = seeds[i].rho;
    }
    cy_hash_bundle(
        jobs, count,
        (cy_bundle_shape){CY_SHAKE256, CY_MLDSA_SYMBOL, CY_MLDSA_SYMBOL, set->dilithium ? 0 : sizeof shape},
        &self.work.room);
    for (unsigned i = 0; i < count; i++)
        cy_declassify(seeds[i].rho, CY_MLDSA_SYMBOL); /* part of the public key */

    unsigned made = 0;
    for (unsigned i = 0; i < count; i++) {
        const cyclotome_keygen_item *item = items[i];
        cy_mldsa_work *work = turn_to(&self, i, NULL);
        work->status = item->status;
        memcpy(work->seeds.seed, seeds[i].xi, CY_MLDSA_SYMBOL);
        cy_mldsa_run_keygen(work, item->pk, item->sk);
        if (item->status == CYCLOTOME_OK)
            jobs[made++] = (cy_bundle_job){item->sk + CY_MLDSA_TR_AT, item->pk, item->pk};
    }
    hash_keys(&self, jobs, made);
    cyclotome_wipe(seeds, sizeof seeds);
    cy_mldsa_end(&self.work, guard, CY_MLDSA_KEYGEN_SPACE(set->k, set->l));
}

#define MESSAGE(item)                                                     \
    &(cy_mldsa_message){CY_MLDSA_PURE,   CYCLOTOME_SHAKE256, (item)->msg, \
                        (item)->msg_len, (item)->context,    (item)->context_len}

static void sign(const cy_mldsa_set *set, void *space, void *const items[], unsigned count,
                 const cyclotome_rng *rng)
{
    group self;
    const cy_guard guard = cy_guard_enter();
    begin(&self, set, CY_MLDSA_SIGNING, space, CY_MLDSA_SIGNING_SPACE(set->k, set->l), count);
    for (unsigned i = 0; i < count; i++)
        self.rho[i] = ((const cyclotome_sign_item *)items[i])->sk;
    for (unsigned i = 0; i < count; i++) {
        cyclotome_sign_item *item = items[i];
        cy_mldsa_run_sign(turn_to(&self, i, item->sk), item->sig, MESSAGE(item), rng);
        item->status = self.work.status;
    }
    cy_mldsa_end(&self.work, guard, CY_MLDSA_SIGNING_SPACE(set->k, set->l));
}

static void verify(const cy_mldsa_set *set, void *space, void *const items[], unsigned count,
                   const cyclotome_rng *rng)
{
    uint8_t tr[CY_GROUP_SIZE][CY_MLDSA_WIDE];
    cy_bundle_job jobs[CY_GROUP_SIZE];
    group self;
    (void)rng;
    begin(&self, set, CY_MLDSA_VERIFYING, space, CY_MLDSA_BASE_SPACE(set->k, set->l), count);
    for (unsigned i = 0; i < count; i++) {
        self.rho[i] = ((const cyclotome_verify_item *)items[i])->pk;
        jobs[i] = (cy_bundle_job){tr[i], self.rho[i], self.rho[i]};
    }
    hash_keys(&self, jobs, count);
    for (unsigned i = 0; i < count; i++) {
        cyclotome_verify_item *item = items[i];
        memcpy(self.work.mu, tr[i], cy_mldsa_tr_size(set));
        cy_mldsa_run_verify(turn_to(&self, i, item->pk), item->sig, MESSAGE(item));
        item->status = self.work.status;
    }
}

/* Each set supplies storage of its own size. */
#define DEFINE_CALL(id, call, size)                                                                         \
    static void id##_##call(const void *set, void *const items[], unsigned count, const cyclotome_rng *rng) \
    {                                                                                                       \
        CY_ALIGNED int32_t space[(size) / sizeof(int32_t)];                                                 \
        call(set, space, items, count, rng);                                                                \
    }
#define DEFINE_CALLS(id, ID, name, k, l, ...)                                              \
    DEFINE_CALL(id, keygen, CY_MLDSA_KEYGEN_SPACE(k, l) + 2 * CY_MLDSA_MATRIX_SPACE(k, l)) \
    DEFINE_CALL(id, sign, CY_MLDSA_SIGNING_SPACE(k, l) + 2 * CY_MLDSA_MATRIX_SPACE(k, l))  \
    DEFINE_CALL(id, verify, CY_MLDSA_BASE_SPACE(k, l) + 2 * CY_MLDSA_MATRIX_SPACE(k, (l) + 1))
CY_MLDSA_SETS(DEFINE_CALLS)

cy_group_calls cy_mldsa_group_calls(const cyclotome_sig *scheme)
{
#define MATCH(id, ID, name, ...)                  \
    static const cy_mldsa_set id = {__VA_ARGS__}; \
    if (scheme == &cy_sig_##id)                   \
        return (cy_group_calls){&(id), {id##_keygen, id##_sign, id##_verify}};
    CY_MLDSA_SETS(MATCH)
    return (cy_group_calls){NULL, {NULL}};
}
#endif
