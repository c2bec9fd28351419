/* Which AArch64 kernel permutes how many Keccak states. */
#include "hash/keccak.h"

#if defined(CY_AARCH64) && !defined(CY_NO_ASM)
#include "hash/keccak_aarch64.h"
#include "hash/keccak_tables.h"

/* Without the SHA-3 extension two states are faster one after the other than in the halves of vectors. */
static void permute_neon(cy_keccak *const states[], unsigned count)
{
    if (count == 3) {
        cy_keccak_x3_neon(states[0], states[1], states[2], cy_keccak_round_constants);
        return;
    }
    if (count == 2)
        cy_keccak_x1_aarch64(states[1], cy_keccak_round_constants);
    cy_keccak_x1_aarch64(states[0], cy_keccak_round_constants);
}

const cy_keccak_kernels cy_keccak_neon = {permute_neon, 3, 3, NULL};

#ifdef __APPLE__
/* Apple's cores run the SHA-3 instructions on every vector pipe, so even one state belongs there. */
static void permute_sha3(cy_keccak *const states[], unsigned count)
{
    cy_keccak_x2_sha3(cy_keccak_round_constants, states[0], states[count - 1]);
}

const cy_keccak_kernels cy_keccak_neon_sha3 = {permute_sha3, 2, 2, NULL};
#else
/* Arm's cores mostly have one pipe for them, which leaves time for a third state on the scalar pipes. */
static void permute_sha3(cy_keccak *const states[], unsigned count)
{
    if (count == 3)
        cy_keccak_x3_sha3(states[0], states[1], states[2], cy_keccak_round_constants);
    else if (count == 2)
        cy_keccak_x2_sha3(cy_keccak_round_constants, states[0], states[1]);
    else
        cy_keccak_x1_aarch64(states[0], cy_keccak_round_constants);
}

const cy_keccak_kernels cy_keccak_neon_sha3 = {permute_sha3, 3, 3, NULL};
#endif

#elif defined(CY_AARCH64) /* no assembly: the shared rounds on two lanes */
#include <arm_neon.h>

#define KECCAK_ROUNDS rounds_x2
#define KECCAK_WORD uint64x2_t
#define KECCAK_ROTATE(a, bits) vsraq_n_u64(vshlq_n_u64(a, bits), a, 64 - (bits))
#define KECCAK_CONSTANT vld1q_dup_u64
#define KECCAK_CHI(a, b, c) veorq_u64(a, vbicq_u64(c, b))
#include "hash/keccak_rounds.inc"

static void permute(cy_keccak *const states[], unsigned count)
{
    if (count == 1) {
        cy_keccak_permute_portable(states[0]);
        return;
    }
    uint64x2_t words[25];
    for (unsigned i = 0; i < 25; i++)
        words[i] = vcombine_u64(vld1_u64(&states[0]->words[i]), vld1_u64(&states[1]->words[i]));
    rounds_x2(words, false);
    for (unsigned i = 0; i < 25; i++) {
        vst1_u64(&states[0]->words[i], vget_low_u64(words[i]));
        vst1_u64(&states[1]->words[i], vget_high_u64(words[i]));
    }
}

const cy_keccak_kernels cy_keccak_neon = {permute, 2, 2, NULL};
const cy_keccak_kernels cy_keccak_neon_sha3 = {permute, 2, 2, NULL};
#endif
