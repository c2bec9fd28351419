/* Cuts the caller's memory into aligned parts. Without memory it only measures. */
#ifndef CY_PLAN_ARENA_H
#define CY_PLAN_ARENA_H

#include <stddef.h>
#include <stdint.h>

#include "base/config.h"

#define CY_LINE ((size_t)64)

typedef struct {
    uint8_t *base;
    size_t used;
} cy_arena;

CY_INLINE size_t cy_whole_lines(size_t size)
{
    return (size + CY_LINE - 1) & ~(CY_LINE - 1);
}

/* The memory must have CY_LINE bytes more than is taken. */
CY_INLINE cy_arena cy_arena_in(void *memory)
{
    return (cy_arena){memory ? (uint8_t *)memory + (0 - (uintptr_t)memory) % CY_LINE : NULL, 0};
}

CY_INLINE void *cy_arena_take(cy_arena *arena, size_t size)
{
    uint8_t *part = arena->base ? arena->base + arena->used : NULL;
    arena->used += cy_whole_lines(size);
    return part;
}

/* Item `index` of an array whose type is known only by its size. */
#define CY_AT(array, index, size) ((uint8_t *)(array) + (size_t)(index) * (size))

#endif
