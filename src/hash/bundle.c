#include "hash/bundle.h"

#include <cyclotome/base.h>

#ifdef CY_SCHEDULED
typedef struct {
    CY_ALIGNED cy_sponge sponge;
} lane;

static void hash_together(lane lanes[], const cy_bundle_job jobs[], unsigned count,
                          const cy_bundle_shape *shape)
{
    cy_keccak *states[CY_KECCAK_MAX_LANES];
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
        cy_keccak_backends[cy_backend()]->permute(states, count);
    }
    for (unsigned i = 0; i < count; i++)
        cy_keccak_extract(jobs[i].out, states[i], 0, shape->out_len);
}

void cy_hash_bundle(const cy_bundle_job jobs[], unsigned count, cy_bundle_shape shape)
{
    lane lanes[CY_KECCAK_MAX_LANES];
    const unsigned width = cy_keccak_backends[cy_backend()]->wide;
    for (unsigned done = 0; done < count; done += width)
        hash_together(lanes, jobs + done, (unsigned)cy_min(width, count - done), &shape);
    cyclotome_wipe(lanes, width * sizeof *lanes);
}
#endif
