/* Keccak-f[1600] on one, two and three states. Twin: cy_keccak_permute_portable.
 *   void cy_keccak_x1_aarch64(cy_keccak *a, const uint64_t constants[24])
 *   void cy_keccak_x2_sha3(const uint64_t constants[24], cy_keccak *b, cy_keccak *c)       b may be c
 *   void cy_keccak_x3_neon(cy_keccak *a, cy_keccak *b, cy_keccak *c, const uint64_t constants[24])
 *   void cy_keccak_x3_sha3(cy_keccak *a, cy_keccak *b, cy_keccak *c, const uint64_t constants[24])
 * State a takes the scalar pipes while b and c take the vector pipes. Only logic and fixed shifts see them. */
#include "arch/asm_notes.h"
#include "base/config.h"

#if defined(CY_AARCH64) && !defined(CY_NO_ASM)
#include "arch/neon/asm.h"
#include "hash/keccak_aarch64_state.h"
#include "hash/keccak_aarch64_scalar.h"
#include "hash/keccak_aarch64_vector.h"

/* The frame. */
#define CONSTANTS 0 /* this round's and the last round's */
#define VECTOR_STATES 16
#define SCALAR_STATE 32
#define SAVED_LINK 40
#define SAVED_SCALARS 48
#define SAVED_VECTORS 128
#define FRAME_SIZE (SAVED_VECTORS + CY_SAVED_VECTOR_BYTES)

.macro each_saved_scalar action
    \action x19, x20, SAVED_SCALARS
    \action x21, x22, SAVED_SCALARS + 16
    \action x23, x24, SAVED_SCALARS + 32
    \action x25, x26, SAVED_SCALARS + 48
    \action x27, x28, SAVED_SCALARS + 64
.endm

.macro enter_scalar constants
    sign_return_address
    open_frame FRAME_SIZE
    add     x4, \constants, #23 * 8
    stp     \constants, x4, [sp, #CONSTANTS]
    stp     t0, x30, [sp, #SCALAR_STATE]
    .cfi_rel_offset x30, SAVED_LINK
    each_saved_scalar save_pair
    load_scalar_state
    each_word give_lag
.endm

.macro leave_scalar
    ldr     t0, [sp, #SCALAR_STATE]
    each_word take_lag
    store_scalar_state
    each_saved_scalar restore_pair
    ldr     x30, [sp, #SAVED_LINK]
    .cfi_restore x30
    close_frame FRAME_SIZE
    check_return_address
    ret
.endm

.macro hybrid round, length
    enter_scalar x3
    stp     t1, t2, [sp, #VECTOR_STATES]
    each_saved_vector save_pair, SAVED_VECTORS
    load_vector_states
    .set .Lwoven, 0
    .set .Lshare_start, 0
    .set .Lweave_length, \length
    .balign 16
1:  \round
    b.ne    1b
    .if .Lwoven != \length
        .error "the vector round's length is wrong"
    .endif
    ldp     t1, t2, [sp, #VECTOR_STATES]
    store_vector_states
    each_saved_vector restore_pair, SAVED_VECTORS
    leave_scalar
.endm

CY_FUNCTION cy_keccak_x1_aarch64
    enter_scalar x1
    .balign 16
1:  scalar_window 0, .Lscalar_length
    b.ne    1b
    leave_scalar
CY_END cy_keccak_x1_aarch64

CY_FUNCTION cy_keccak_x3_neon
    hybrid neon_round, .Lneon_length
CY_END cy_keccak_x3_neon

.arch armv8.2-a+sha3

CY_FUNCTION cy_keccak_x2_sha3
    open_frame CY_SAVED_VECTOR_BYTES
    each_saved_vector save_pair, 0
    load_vector_states
    add     t3, t0, #24 * 8
    .set .Lweave_length, 0
    .balign 16
1:  sha3_round
    cmp     t0, t3
    b.ne    1b
    store_vector_states
    each_saved_vector restore_pair, 0
    close_frame CY_SAVED_VECTOR_BYTES
    ret
CY_END cy_keccak_x2_sha3

CY_FUNCTION cy_keccak_x3_sha3
    hybrid sha3_round, .Lsha3_length
CY_END cy_keccak_x3_sha3
#endif
