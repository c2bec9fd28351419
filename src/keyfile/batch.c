/* Many new keys at once. Each draws and keeps its seed, and the scheme's batch call then draws those seeds.
 */
#include <cyclotome/batch.h>
#include <string.h>

#include "base/guard.h"
#include "keyfile/key.h"

#define GROUP_SIZE 16

typedef struct {
    cyclotome_key_item *items[GROUP_SIZE];
    size_t count, replayed;
} group;

static void settle(cyclotome_key_item *item, cyclotome_status status)
{
    item->status = status;
    cy_zero_on_failure(status, item->key, sizeof *item->key);
}

static int replay_seed(void *state, uint8_t *out, size_t len)
{
    group *seeded = state;
    memcpy(out, cyclotome_key_bytes(NULL, seeded->items[seeded->replayed++]->key, CYCLOTOME_FORM_SEED), len);
    return 0;
}

static void expand(group *seeded)
{
    cyclotome_keygen_item pairs[GROUP_SIZE];
    const cyclotome_rng seeds = {replay_seed, seeded};
    cy_key *key = NULL;
    for (size_t i = 0; i < seeded->count; i++) {
        key = (cy_key *)seeded->items[i]->key;
        cy_key_mark_known(key, CYCLOTOME_FORM_SEED);
        pairs[i] =
            (cyclotome_keygen_item){.pk = key->bytes + key->pk.offset, .sk = key->bytes + key->sk.offset};
    }
    const cyclotome_status status = key->kem
                                        ? cyclotome_kem_keygen_batch(key->kem, pairs, seeded->count, &seeds)
                                        : cyclotome_sig_keygen_batch(key->sig, pairs, seeded->count, &seeds);
    for (size_t i = 0; i < seeded->count; i++)
        settle(seeded->items[i], status);
    seeded->count = seeded->replayed = 0;
}

/* Only ML-KEM and ML-DSA gain from a batch, and all that they draw is the seed, in one call. */
static bool choose_for_group(cyclotome_key *key, const char *scheme)
{
    cyclotome_wipe(key, sizeof *key);
    return key && cy_key_choose((cy_key *)key, scheme) && strncmp(cyclotome_key_scheme(key), "ML-", 3) == 0;
}

cyclotome_status cyclotome_key_generate_batch(cyclotome_key_item *items, size_t count, const char *scheme,
                                              const cyclotome_rng *rng)
{
    group seeded = {.count = 0};
    if (!items && count > 0)
        return CYCLOTOME_BAD_ARGUMENT;
    for (size_t i = 0; i < count; i++) {
        cy_key *key = (cy_key *)items[i].key;
        if (choose_for_group(items[i].key, scheme)) {
            settle(&items[i], cyclotome_random(key->bytes + key->seed.offset, key->seed.size, rng));
            if (items[i].status == CYCLOTOME_OK)
                seeded.items[seeded.count++] = &items[i];
        } else {
            items[i].status = cyclotome_key_generate(items[i].key, scheme, rng);
        }
        if (seeded.count == GROUP_SIZE || (seeded.count > 0 && i + 1 == count))
            expand(&seeded);
    }
    for (size_t i = 0; i < count; i++)
        if (items[i].status != CYCLOTOME_OK)
            return items[i].status;
    return CYCLOTOME_OK;
}
