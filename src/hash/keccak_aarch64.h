/* Keccak-f[1600] in AArch64 assembly. States are distinct, except that those of x2 may be the same. */
#ifndef CY_HASH_KECCAK_AARCH64_H
#define CY_HASH_KECCAK_AARCH64_H

#include "hash/keccak.h"

void cy_keccak_x1_aarch64(cy_keccak *a, const uint64_t constants[24]);
void cy_keccak_x3_neon(cy_keccak *a, cy_keccak *b, cy_keccak *c, const uint64_t constants[24]);

/* These need the SHA-3 extension. */
void cy_keccak_x2_sha3(const uint64_t constants[24], cy_keccak *b, cy_keccak *c);
void cy_keccak_x3_sha3(cy_keccak *a, cy_keccak *b, cy_keccak *c, const uint64_t constants[24]);

#endif
