#include "hash/bundle.h"

#include "base/guard.h"

#ifdef CY_SCHEDULED
typedef struct {
    CY_ALIGNED cy_sponge sponge;
} lane;

static void hash_together(lane lanes[], const cy_bundle_job jobs[], unsigned count,
                          const cy_bundle_shape *shape, cy_keccak_room *room)
{
    const cy_keccak_kernels *keccak = cy_keccak_backends[cy_backend()];
    cy_keccak *states[CY_KECCAK_CROWD];
    for (unsigned i = 0; i < count; i++) {
        states[i] = &lanes[i].sponge.state;
        cy_sponge_start(&lanes[i].sponge, shape->kind);
        cy_sponge_fill(&lanes[i].sponge, jobs[i].first, shape->first_len);
    }
    bool padded = false;
    for (size_t done = 0, taken = 0; !padded; done += taken) {
        for (unsigned i = 0; i < count; i++) {
            cy_sponge *sponge = &lanes[i].sponge;
            taken = cy_sponge_fill(sponge, jobs[i].second + done, shape->second_len - done);
            padded = sponge->used < sponge->rate;
            if (padded)
                cy_sponge_pad(sponge);
            sponge->used = 0;
        }
        cy_keccak_permute_many(keccak, states, count, room);
    }
    for (unsigned i = 0; i < count; i++)
        cy_keccak_extract(jobs[i].out, states[i], 0, shape->out_len);
}

void cy_hash_bundle(const cy_bundle_job jobs[], unsigned count, cy_bundle_shape shape, cy_keccak_room *room)
{
    const cy_keccak_kernels *keccak = cy_keccak_backends[cy_backend()];
    lane lanes[CY_KECCAK_CROWD];
    for (unsigned left = count, width; left > 0; left -= width, jobs += width) {
        width = (unsigned)cy_min(cy_keccak_is_crowd(keccak, left) ? CY_KECCAK_CROWD : keccak->wide, left);
        hash_together(lanes, jobs, width, &shape, room);
    }
    cyclotome_wipe(lanes, cy_min(count, CY_KECCAK_CROWD) * sizeof *lanes);
    cy_guard_wipe_spills();
}
#endif
