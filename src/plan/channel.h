/* The transform modulo one prime, and the proof that its lanes do not overflow.
 *
 * A polynomial mod x^n + 1 or x^n - 1 is dealt into planes, each a polynomial in y = x^planes. An odd radix
 * splits each plane into blocks, and layers of radix 2 split each block down to its leaves. */
#ifndef CY_PLAN_CHANNEL_H
#define CY_PLAN_CHANNEL_H

#include "plan/arena.h"
#include "plan/engine.h"
#include "plan/story.h"

typedef struct {
    const cy_engine *engine;
    size_t planes, block; /* n = planes radix block */
    unsigned radix;
    bool negacyclic;
} cy_shape;

CY_INLINE size_t cy_shape_plane(const cy_shape *shape)
{
    return shape->radix * shape->block;
}

CY_INLINE size_t cy_shape_length(const cy_shape *shape)
{
    return shape->planes * cy_shape_plane(shape);
}

/* The bytes of a polynomial, padded to whole vectors. */
CY_INLINE size_t cy_shape_size(const cy_shape *shape)
{
    return cy_padded(cy_shape_length(shape)) * shape->engine->lane_size;
}

/* Of the root of unity that the prime must have. */
CY_INLINE uint64_t cy_shape_order(const cy_shape *shape)
{
    return (uint64_t)cy_shape_plane(shape) / shape->engine->leaf << shape->negacyclic;
}

typedef struct {
    cy_schedule schedule;
    uint64_t bound; /* of what it gives */
    uint64_t cost;  /* of a plane, in cycles */
    cy_odd_layer odd_layer;
    void *tables;
} cy_direction;

typedef struct {
    cy_field p;
    cy_direction forward, inverse;
} cy_channel;

/* What a lane may hold, and what it may bring to an inverse transform. */
uint64_t cy_lane_room(const cy_engine *engine, uint64_t p);
uint64_t cy_inverse_room(const cy_engine *engine, uint64_t p);

uint64_t cy_mulmod_bound(const cy_engine *engine, uint64_t p, uint64_t bound);

/* Each places the folds for inputs within `bound`: at most p forward, and the inverse's room back. */
void cy_schedule_forward(cy_direction *out, const cy_shape *shape, uint64_t p, uint64_t bound);
void cy_schedule_inverse(cy_direction *out, const cy_shape *shape, uint64_t p, uint64_t bound);

/* The cyclic layer at the powers of a root of that order. */
cy_odd_layer cy_odd_layer_of(const cy_field *p, unsigned radix, uint64_t root);

/* Makes the tables from a root of the shape's order. The inverse will multiply by `scale`. `leaves` is null,
 * or has room for two planes. */
void cy_channel_build(cy_channel *channel, cy_arena *arena, const cy_shape *shape, uint64_t root,
                      uint64_t scale, void *leaves);

/* One plane. The inverse gives lanes within p. */
void cy_channel_forward(const cy_channel *channel, const cy_shape *shape, void *out, const void *in);
void cy_channel_inverse(const cy_channel *channel, const cy_shape *shape, void *out, const void *in);

void cy_channel_explain(const cy_channel *channel, const cy_shape *shape, cy_story *story, unsigned depth);

/* out[j rows + i] = in[i columns + j]. */
void cy_transpose(void *out, const void *in, size_t rows, size_t columns, unsigned lane_size);

#endif
