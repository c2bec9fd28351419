#include "hash/fan.h"

bool cy_sink_bytes(const cy_fan *fan, void *out, unsigned *progress, const uint8_t *block)
{
    const size_t len = cy_min(fan->rate, fan->size - *progress);
    memcpy((uint8_t *)out + *progress, block, cy_unbounded(len));
    *progress += (unsigned)len;
    return *progress == fan->size;
}

void *cy_fan_start_stream(cy_fan *fan, cy_keccak *state)
{
    const uint32_t tail = fan->nonce | (uint32_t)(CY_SHAKE128 >> 8) << 8 * fan->nonce_len;
    cy_keccak_clear(state);
#ifdef CY_DISPATCH
    for (size_t i = 0; i < fan->seed_len; i += 8)
        cy_store64(state->bytes + i, cy_load64(fan->seed + i));
    cy_store64(state->bytes + fan->seed_len, tail);
    state->bytes[fan->rate - 1] = 0x80;
#else
    const uint8_t tail_bytes[3] = {(uint8_t)tail, (uint8_t)(tail >> 8), (uint8_t)(tail >> 16)};
    cy_keccak_xor(state, 0, fan->seed, fan->seed_len);
    cy_keccak_xor(state, fan->seed_len, tail_bytes, sizeof tail_bytes);
    cy_keccak_xor_byte(state, fan->rate - 1U, 0x80);
#endif

    void *out = (uint8_t *)fan->out + (size_t)fan->size * fan->position++;
    fan->started++;
    fan->nonce = (uint16_t)(fan->nonce + fan->step);
    if (++fan->column == fan->columns) {
        fan->position = (uint8_t)(fan->position + fan->gap);
        fan->nonce = (uint16_t)(fan->nonce + fan->row_step - fan->columns * fan->step);
        fan->column = 0;
    }
    return out;
}
