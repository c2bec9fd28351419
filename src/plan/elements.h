/* Between the caller's integers and an engine's lanes. */
#ifndef CY_PLAN_ELEMENTS_H
#define CY_PLAN_ELEMENTS_H

#include "plan/arena.h"
#include "plan/engine.h"

CY_INLINE bool cy_is_integer(cyclotome_format format)
{
    return format >= CYCLOTOME_FORMAT_INT8 && format <= CYCLOTOME_FORMAT_UINT64;
}

CY_INLINE unsigned cy_integer_size(cyclotome_format format)
{
    return 1U << ((unsigned)format - CYCLOTOME_FORMAT_INT8) / 2;
}

CY_INLINE bool cy_is_signed(cyclotome_format format)
{
    return ((unsigned)format - CYCLOTOME_FORMAT_INT8) % 2 == 0;
}

/* Whether the engine can work on the caller's n integers where they lie. */
CY_INLINE bool cy_is_in_lanes(const cy_engine *engine, cyclotome_format format, size_t n)
{
    return cy_integer_size(format) == engine->lane_size && n == cy_padded(n);
}

#define CY_ELEMENT(array, index) ((uint8_t *)(array)->data + (ptrdiff_t)(index) * (array)->stride)

/* Check the arguments that every call has. Operands may be in the format `prepared` too, unless that is 0. */
cyclotome_status cy_check_operands(const cyclotome_operands *in, cyclotome_format prepared);
cyclotome_status cy_check_results(const cyclotome_results *out, uint64_t q);

/* n lanes in [0, q), from any values, slowly. */
void cy_take_reduced(const cy_engine *engine, const cy_field *q, void *lanes, const void *in,
                     cyclotome_format format, size_t n);

/* n lanes in (-q, q), and then zeros up to cy_padded(n). They are `in` itself, or else in `spare`. */
const void *cy_load(const cy_engine *engine, const cy_field *q, void *spare, const void *in,
                    cyclotome_format format, size_t n);

/* Stores n lanes that are within `bound`, and may overwrite them. */
void cy_store(const cy_engine *engine, const cy_field *q, void *out, cyclotome_format format, void *lanes,
              size_t n, uint64_t bound);

#endif
