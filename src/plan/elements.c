#include "plan/elements.h"

#include <string.h>

#ifdef CY_LARGE_OBJECTS
cyclotome_status cy_check_operands(const cyclotome_operands *in, cyclotome_format prepared)
{
    if (!in || !in->data)
        return CYCLOTOME_BAD_ARGUMENT;
    const bool is_prepared =
        in->format == CYCLOTOME_FORMAT_PREPARED_LEFT || in->format == CYCLOTOME_FORMAT_PREPARED_RIGHT;
    if (is_prepared ? !prepared : !cy_is_integer(in->format))
        return CYCLOTOME_BAD_ARGUMENT;
    if (is_prepared && in->format != prepared)
        return CYCLOTOME_NOT_PREPARED;
    const size_t alignment = is_prepared ? 8 : cy_integer_size(in->format);
    return ((uintptr_t)in->data | (uintptr_t)in->stride) & (alignment - 1) ? CYCLOTOME_BAD_ARGUMENT
                                                                           : CYCLOTOME_OK;
}

cyclotome_status cy_check_results(const cyclotome_results *out, uint64_t q)
{
    if (!out || cy_check_operands(&(cyclotome_operands){out->data, out->format, out->stride}, 0))
        return CYCLOTOME_BAD_ARGUMENT;
    const unsigned bits = 8 * cy_integer_size(out->format) - cy_is_signed(out->format);
    return bits < 62 && (q - 1) >> bits ? CYCLOTOME_RING_NARROW_FORMAT : CYCLOTOME_OK;
}

void cy_take_reduced(const cy_engine *engine, const cy_field *q, void *lanes, const void *in,
                     cyclotome_format format, size_t n)
{
    uint64_t some[32];
    for (size_t done = 0; done < n; done += 32) {
        const size_t count = n - done < 32 ? n - done : 32;
        cy_engine_portable64.take(some, CY_AT(in, done, cy_integer_size(format)), format, count);
        for (size_t i = 0; i < count; i++)
            some[i] = cy_field_reduce(q, some[i], cy_is_signed(format));
        engine->take(CY_AT(lanes, done, engine->lane_size), some, CYCLOTOME_FORMAT_INT64, count);
    }
}

const void *cy_load(const cy_engine *engine, const cy_field *q, void *spare, const void *in,
                    cyclotome_format format, size_t n)
{
    const int64_t most = (int64_t)q->q - 1;
    const void *lanes = in;
    unsigned strays = 0;
    if (!cy_is_in_lanes(engine, format, n)) {
        strays = engine->take(spare, in, format, n);
        if (n < cy_padded(n))
            memset(CY_AT(spare, n, engine->lane_size), 0, (cy_padded(n) - n) * engine->lane_size);
        lanes = spare;
    }
    strays |= engine->outside(lanes, cy_padded(n), cy_is_signed(format) ? -most : 0, most);
    /* The header tells callers that this much is revealed. */
    if (!cy_reveal_nonzero(strays))
        return lanes;
    cy_take_reduced(engine, q, spare, in, format, n);
    return spare;
}

void cy_store(const cy_engine *engine, const cy_field *q, void *out, cyclotome_format format, void *lanes,
              size_t n, uint64_t bound)
{
    const bool direct = cy_is_in_lanes(engine, format, n);
    engine->normalize(direct ? out : lanes, lanes, cy_padded(n), bound, CY_CANONICAL, q);
    if (!direct)
        engine->give(out, format, lanes, n);
}
#endif
