#include "base/config.h"
#include "hash/sha2.h"

#if defined(CY_X86_64) && !defined(CY_X86_EMULATION)
#include "arch/x86/target.h"
CY_AVX2_BEGIN
#define COMPRESS cy_sha512_compress_two_avx2
#define ROTATE(x, counts) ((x) >> (counts) | (x) << (64 - (counts)))
#define XOR3(a, b, c) ((a) ^ (b) ^ (c))
#define XOR_AND(a, b, c) ((a) ^ ((b) & (c)))
#include "hash/sha2_64_two.inc"
CY_TARGET_END
#endif
