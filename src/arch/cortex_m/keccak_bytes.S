/* void cy_keccak_xor(cy_keccak *state, size_t offset, const uint8_t *in, size_t len)
 * void cy_keccak_extract(uint8_t *out, const cy_keccak *state, size_t offset, size_t len)
 *
 * Between the bytes of FIPS 202, at any address, and the form of keccak_form.inc. Needs offset + len <= 200.
 * Timing: branches and addresses depend on the pointers, `offset` and `len` alone. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_CORTEX_M
#include "arch/cortex_m/asm.inc"
#include "arch/cortex_m/keccak_form.inc"

lane .req r0; skip .req r1; bytes .req r2; len .req r3; low .req r4; high .req r5; temp .req r6; spin .req r7
spins .req r12; count .req lr

/* The spins of the even and the odd half of each lane. */
    .section .rodata.cy_keccak_spins, "a", %progbits
    .balign 2
.Lspins:
  .irp y, 0, 1, 2, 3, 4
    .irp x, 0, 1, 2, 3, 4
      .irp h, 0, 1
    find_lane_spin \x, \y, \h
    .byte   .Lspin
      .endr
    .endr
  .endr

/* Exchanges the bit of a position that is worth `distance` with the bit that says low or high. */
.macro exchange distance, mask, lo=low, hi=high
    eor     temp, \hi, \lo, lsr #\distance
    and     temp, temp, #\mask
    eor     \lo, \lo, temp, lsl #\distance
    eors    \hi, temp
.endm

.macro exchange_halves lo, hi
    lsrs    temp, \lo, #16
    bfi     \lo, \hi, #16, #16
    bfi     \hi, temp, #0, #16
.endm

/* Five exchanges rotate the six bits of a position, which leaves the even bits in low and the odd in high. */
.macro interleave
    exchange_halves low, high
    exchange 8, 0x00FF00FF
    exchange 4, 0x0F0F0F0F
    exchange 2, 0x33333333
    exchange 1, 0x55555555
.endm

/* The way back, but for exchange_halves. */
.macro deinterleave_halves lo, hi
    exchange 1, 0x55555555, \lo, \hi
    exchange 2, 0x33333333, \lo, \hi
    exchange 4, 0x0F0F0F0F, \lo, \hi
    exchange 8, 0x00FF00FF, \lo, \hi
.endm

/* With the offset in `skip`: finds the first lane, and leaves the offset within it. */
.macro seek
    load_address spins, .Lspins
    lsrs    temp, skip, #3
    add     lane, lane, temp, lsl #3
    add     spins, spins, temp, lsl #1
    and     skip, skip, #7
.endm

/* count = the bytes wanted of this lane, taken off len. */
.macro count_part
    rsb     count, skip, #8
    cmp     count, len
    it      hi
    movhi   count, len
    sub     len, len, count
.endm

.macro load_bytewise word, offset
    ldrb    \word, [bytes, #\offset]
    ldrb    temp, [bytes, #\offset + 1]
    ldrb    spin, [bytes, #\offset + 2]
    ldrb    count, [bytes, #\offset + 3]
    orr     \word, \word, temp, lsl #8
    orr     \word, \word, spin, lsl #16
    orr     \word, \word, count, lsl #24
.endm

begin_function cy_keccak_xor
    push    {r4-r7, lr}
    seek
    cbnz    skip, 3f
    subs    len, #8
    blo     2f
1:  lsls    temp, bytes, #30                    /* a whole lane */
    bne     5f
    ldm     bytes!, {low, high}
6:  interleave
    ldrh    spin, [spins], #2
    ldr     temp, [lane]
    ldr     count, [lane, #4]
    rors    low, spin
    lsrs    spin, #8
    rors    high, spin
    eors    temp, low
    eor     count, count, high
    str     count, [lane, #4]
    str     temp, [lane], #8
    subs    len, #8
    bhs     1b
2:  adds    len, #8
3:  cbz     len, 7f                             /* part of a lane, last byte first */
    count_part
    movs    low, #0
    movs    high, #0
    add     spin, bytes, count
4:  lsls    high, #8
    orr     high, high, low, lsr #24
    ldrb    temp, [spin, #-1]!
    orr     low, temp, low, lsl #8
    cmp     spin, bytes
    bne     4b
    add     bytes, count
    lsls    skip, #3                            /* shifts by 32 or more, or by a negative number, give 0 */
    lsls    high, skip
    rsb     temp, skip, #32
    lsr     temp, low, temp
    orrs    high, temp
    sub     temp, skip, #32
    lsl     temp, low, temp
    orrs    high, temp
    lsls    low, skip
    movs    skip, #0
    b       6b
5:  load_bytewise low, 0
    load_bytewise high, 4
    adds    bytes, #8
    b       6b
7:  pop     {r4-r7, pc}
end_function cy_keccak_xor

#ifndef CY_SMALL_STACK
.macro unspin word, index, h
    find_lane_spin \index%5, \index/5, \h
  .if .Lspin
    ror     \word, \word, #32 - .Lspin
  .endif
.endm

/* Writes out the lane that is in lo and hi, and loads the one before it. */
.macro extract_lane index, lo, hi, next_lo, next_hi
.Llane_\index:
    unspin  \lo, \index, 0
    unspin  \hi, \index, 1
    deinterleave_halves \lo, \hi
#ifdef __ARM_FEATURE_DSP
    pkhbt   temp, \lo, \hi, lsl #16
    pkhtb   \hi, \hi, \lo, asr #16
#else
    exchange_halves \lo, \hi
#endif
  .if \index
    ldr     \next_lo, [lane, #8 * \index - 8]
    ldr     \next_hi, [lane, #8 * \index - 4]
  .endif
    str     \hi, [bytes, #8 * \index + 4]
#ifdef __ARM_FEATURE_DSP
    str     temp, [bytes, #8 * \index]
#else
    str     \lo, [bytes, #8 * \index]
#endif
.endm

/* Most output is up to 21 whole lanes from the start, to an aligned address. Straight code for that runs
 * from the last lane to the first, and is entered at the last one wanted. */
.macro extract_block_or_go_on
    orr     temp, skip, bytes, lsl #30
    orrs    temp, temp, len, lsl #29
    bne     .Lany_bytes
    sub     count, len, #8
    cmp     count, #20 * 8
    bhi     .Lany_bytes
    add     temp, lane, count
    ldm     temp, {low, high}
    mov     skip, low
    mov     len, high
    lsr     count, count, #3
    tbh     [pc, count, lsl #1]
.Lentries:
  .irp index, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20
    .hword  (.Llane_\index - .Lentries) / 2
  .endr
  .irp index, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    .if \index & 1
    extract_lane \index, skip, len, low, high
    .else
    extract_lane \index, low, high, skip, len
    .endif
  .endr
    pop     {r4-r7, pc}
.Lany_bytes:
.endm
#endif

begin_function cy_keccak_extract
    push    {r4-r7, lr}
    mov     temp, r0
    mov     lane, r1
    mov     skip, r2
    mov     bytes, temp
#ifndef CY_SMALL_STACK
    extract_block_or_go_on
#endif
    seek
    cbz     len, 5f
1:  ldrh    spin, [spins], #2
    ldm     lane!, {low, high}
    negs    temp, spin
    rors    low, temp
    lsrs    spin, #8
    negs    temp, spin
    rors    high, temp
    deinterleave_halves low, high
    exchange_halves low, high
    orrs    temp, skip, bytes, lsl #30
    bne     2f
    cmp     len, #8
    blo     2f
    stm     bytes!, {low, high}
    subs    len, #8
    bne     1b
5:  pop     {r4-r7, pc}
2:  count_part                                  /* part of a lane, or an odd address */
    add     count, count, bytes
3:  subs    skip, #1
    it      mi
    strbmi  low, [bytes], #1
    lsrs    low, #8
    orr     low, low, high, lsl #24
    lsrs    high, #8
    cmp     bytes, count
    bne     3b
    movs    skip, #0
    cmp     len, #0
    bne     1b
    pop     {r4-r7, pc}
end_function cy_keccak_extract
#endif
