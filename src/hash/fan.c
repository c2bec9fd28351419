#include "hash/fan.h"

unsigned cy_sink_bytes(void *out, unsigned progress, const uint8_t *block, const cy_fan *fan)
{
    const size_t done = (size_t)progress * fan->rate, left = fan->size - done;
    memcpy((uint8_t *)out + done, block, cy_unbounded(cy_min(fan->rate, left)));
    return left <= fan->rate ? CY_SINK_FULL : progress + 1;
}

void *cy_fan_start_stream(cy_fan *fan, cy_keccak *state)
{
    const uint32_t tail = fan->nonce | (uint32_t)(CY_SHAKE128 >> 8) << 8 * fan->nonce_len;
    cy_keccak_clear(state);
#ifdef CY_DISPATCH
    const uint8_t *seed = fan->seed;
    const size_t seed_len = fan->seed_len;
    memcpy(state->bytes, seed, 32); /* two pieces, which may overlap */
    memcpy(state->bytes + seed_len - 32, seed + seed_len - 32, 32);
    cy_store64(state->bytes + seed_len, tail);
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
