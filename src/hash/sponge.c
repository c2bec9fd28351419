#include "hash/sponge.h"

void cy_sponge_start(cy_sponge *sponge, cy_sponge_kind kind)
{
    cy_keccak_clear(&sponge->state);
    sponge->rate = (uint8_t)kind;
    sponge->suffix = (uint8_t)(kind >> 8);
    sponge->used = 0;
}

static void make_room(cy_sponge *sponge)
{
    if (sponge->used == sponge->rate) {
        cy_keccak_permute(&sponge->state);
        sponge->used = 0;
    }
}

void cy_sponge_absorb(cy_sponge *sponge, const uint8_t *in, size_t len)
{
    while (len > 0) {
        make_room(sponge);
        const size_t taken = cy_sponge_fill(sponge, in, len);
        in += taken;
        len -= taken;
    }
}

void cy_sponge_pad(cy_sponge *sponge)
{
    make_room(sponge);
    cy_keccak_xor_byte(&sponge->state, sponge->used, sponge->suffix);
    cy_keccak_xor_byte(&sponge->state, sponge->rate - 1U, 0x80);
    sponge->used = sponge->rate;
}

void cy_sponge_squeeze(cy_sponge *sponge, uint8_t *out, size_t len)
{
    while (len > 0) {
        make_room(sponge);
        const size_t given = cy_min(len, (size_t)(sponge->rate - sponge->used));
        cy_keccak_extract(out, &sponge->state, sponge->used, given);
        sponge->used = (uint8_t)(sponge->used + given);
        out += given;
        len -= given;
    }
}
