#include "hash/keccak.h"

#include "hash/keccak_scalar.inc"

void cy_keccak_permute_portable(cy_keccak *state)
{
    permute_scalar(state);
}
