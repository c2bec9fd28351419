/* void cy_keccak_permute(cy_keccak *state). Twin: cy_keccak_permute_portable.
 *
 * A round is two passes over the state. The first goes lane by lane: theta, rho and pi, from the state into
 * a frame on the stack. The second goes slice by slice (a slice is byte z of every lane): chi and iota, back
 * into the state, gathering the column parities for the next theta.
 * No branch or address depends on the state. The frame is left for the caller's guard to wipe. */
#include "arch/asm_notes.h"
#include "base/config.h"

#ifdef CY_AVR
#include "arch/avr/asm.h"
#include "hash/keccak_avr_tables.inc"

ROUNDS = 24

/* Z points into the state, and Y into the frame, whose rows hold one slice after another. Its sixth row is
 * the parities. */
#define STATE(x, y) (40 * (y) + 8 * (x))
#define FRAME(x, y) (40 * (y) + (x))
FRAME_STRIDE = 5
PARITIES = 5
FRAME_SIZE = 240

/* Both passes */
zero = 26

/* The first pass */
bank_a = 2                              /* 8 bytes each: a column's parity and theta's effect, in turn */
bank_b = 10
lane = 18                               /* 8 bytes */
sixteen = 27

/* The second pass */
row = 2                                 /* 5 bytes */
result = 8                              /* 5 bytes */
parity = 14                             /* 5 bytes */
iota = 20                               /* this slice of the round constant */
iota_later = 21                         /* the top bits of the later ones; zero after the last slice */
round_pointer = 22                      /* 2 bytes; on the stack during the first pass */
spare = 24                              /* 2 bytes */

/* A load or store reaches 63 bytes past its pointer. The assembler tracks where each pointer stands, in
 * Y_at and Z_at, and moves it only when an access is out of reach. */
.macro seek pointer, offset
    .if \pointer\()_at != (\offset)
        add_constant 2, \pointer\()_, ((\offset)-\pointer\()_at)
    .endif
    \pointer\()_at = \offset
.endm

.macro reach pointer, offset, span=0
    .if (\offset) < \pointer\()_at || (\offset) + (\span) > \pointer\()_at + 63
        seek \pointer, (\offset)
    .endif
.endm

/* Ends a pass over one slice, so that the same offsets mean the next. */
.macro next_slice
    seek    Y, FRAME_STRIDE
    seek    Z, 1
    Y_at = 0
    Z_at = 0
.endm

.macro after_last_slice
    Y_at = 8 * FRAME_STRIDE
    Z_at = 8
.endm

.macro rotate_lane_left bits
    .rept \bits
        lsl     lane
        .irp z, 1, 2, 3, 4, 5, 6, 7
            rol     lane+\z
        .endr
        adc     lane, zero
    .endr
.endm

.macro rotate_lane_right bits
    mov     r0, lane
    .rept \bits
        lsr     r0
        .irp z, 7, 6, 5, 4, 3, 2, 1, 0
            ror     lane+\z
        .endr
    .endr
.endm

/* lane = (the lane at Z + offset ^ effect) <<< 4. Times 16, each byte falls into two halves. */
.macro load_rotated_by_four offset, effect
    .irp z, 0, 2, 4, 6, 1, 3, 5, 7
        ldd     r0, Z+\offset+\z
        eor     r0, \effect+\z
        mul     r0, sixteen
        .if \z % 2 == 0
            movw    lane+\z, product
        .else
            or      lane+\z, product
            or      lane+(\z+1)%8, product+1
        .endif
    .endr
.endm

/* Theta, rho and pi on lane (x, y). The stores rotate by whole bytes, which leaves -3 to 4 bits. */
.macro move_lane x, y, rotation, effect
    whole_bytes = (\rotation + 3) / 8
    bits = \rotation - 8 * whole_bytes
    reach   Z, STATE(\x, \y), 7
    from = STATE(\x, \y) - Z_at
    .if bits == 4
        load_rotated_by_four from, \effect
    .else
        load_at 8, lane, Z, from
        chain   eor, eor, 8, lane, \effect
        .if bits > 0
            rotate_lane_left bits
        .elseif bits < 0
            rotate_lane_right (-bits)
        .endif
    .endif
    to = FRAME(\y, (2 * \x + 3 * \y) % 5)
    reach   Y, to, (7*FRAME_STRIDE)
    .irp z, 0, 1, 2, 3, 4, 5, 6, 7
        std     Y+to-Y_at+FRAME_STRIDE*((\z+whole_bytes)%8), lane+\z
    .endr
.endm

.macro load_parity to, x
    reach   Y, FRAME(\x, PARITIES), (7*FRAME_STRIDE)
    load_at 8, \to, Y, (FRAME(\x, PARITIES)-Y_at), FRAME_STRIDE
.endm

/* Moves column x, given the parity of column x - 1 in `left`. Leaves that of x + 1 in `right`, ready for
 * column x + 2. The rotations are rho's, for y = 0 to 4. */
.macro move_column x, left, right, rotations:vararg
    load_parity \right, ((\x+1)%5)
    copy    8, lane, \right
    rotate_lane_left 1
    chain   eor, eor, 8, \left, lane
    next_y = 0
    .irp rotation, \rotations
        move_lane \x, next_y, \rotation, \left
        next_y = next_y + 1
    .endr
.endm

/* Chi's ~a & b is a plain AND or OR if exactly one operand is held complemented. With these six lanes
 * complemented from the first round to the last, that is so for four of the five pairs in every row. */
.macro complement_lanes
    .irp index, 1, 2, 8, 12, 17, 20
        reach   Z, (8*\index)
        ldd     r0, Z+8*\index-Z_at
        com     r0
        std     Z+8*\index-Z_at, r0
    .endr
.endm

/* A row's bytes stand in registers starting from x = `first`, so that the pair which needs a complement is
 * the last byte and the first. Chi leaves lane x in the register after it. */
#define PLACE(x, first) (((x) + 5 - (first)) % 5)
FIRST_OF_ROW_0 = 3
#define PARITY(x) (parity + PLACE((x) + 1, FIRST_OF_ROW_0))

/* Chi on one slice of row y. The pairs take the operations `even`, `odd`, `even`, `odd` and `last`.
 * `flip` names the byte to complement for the last pair: the first, the last, or the last before its XOR. */
.macro chi y, first, even, odd, last, flip
    .if \y == 0                         /* the first row starts the parities */
        out = parity
    .else
        out = result
    .endif
    reach   Y, FRAME(0, \y), 4
    .irp place, 0, 1, 2, 3
        ldd     row+\place, Y+FRAME((\first+\place)%5, \y)-Y_at
    .endr
    ldd     out+4, Y+FRAME((\first+4)%5, \y)-Y_at
    copy    4, out, row
    \even   out, row+1
    \odd    out+1, row+2
    \even   out+2, row+3
    \odd    out+3, out+4
    .ifc \flip, last_early
        com     out+4
    .endif
    eor     out, out+4
    chain   eor, eor, 3, (out+1), row
    .ifc \flip, last
        com     out+4
    .endif
    .ifc \flip, first
        com     row
    .endif
    \last   out+4, row
    eor     out+4, row+3
    .if \y == 0
        eor     PARITY(0), iota
    .endif
    .irp x, 0, 1, 2, 3, 4
        reach   Z, STATE(\x, \y)
        std     Z+STATE(\x, \y)-Z_at, out+PLACE(\x+1, \first)
        .if \y > 0
            eor     PARITY(\x), out+PLACE(\x+1, \first)
        .endif
    .endr
.endm

.macro store_parities
    reach   Y, FRAME(0, PARITIES), 4
    .irp x, 0, 1, 2, 3, 4
        std     Y+FRAME(\x, PARITIES)-Y_at, PARITY(\x)
    .endr
.endm

.macro gather_parities
    .irp y, 0, 1, 2, 3, 4
        .irp x, 0, 1, 2, 3, 4
            reach   Z, STATE(\x, \y)
            .if \y == 0
                ldd     PARITY(\x), Z+STATE(\x, \y)-Z_at
            .else
                ldd     r0, Z+STATE(\x, \y)-Z_at
                eor     PARITY(\x), r0
            .endif
        .endr
    .endr
.endm

function cy_keccak_permute
    save_from 2
    movw    Z_, arg0
    in      Y_, SP_LOW
    in      Y_+1, SP_HIGH
    subtract_constant 2, Y_, FRAME_SIZE
    set_stack_pointer
    adiw    Y_, 1
    Y_at = 0
    Z_at = 0
    clr     zero
    ldi     sixteen, 16

    ldi     spare, 8
.Lenter_slice:
    complement_lanes
    gather_parities
    store_parities
    next_slice
    repeat  spare, .Lenter_slice
    load_address round_pointer, cy_keccak_avr_iota

.Lround:
    after_last_slice
    push    round_pointer
    push    round_pointer+1
    load_parity bank_a, 0
    move_column 1, bank_a, bank_b,  1, 44, 10, 45,  2
    move_column 3, bank_b, bank_a, 28, 55, 25, 21, 56
    move_column 0, bank_a, bank_b,  0, 36,  3, 41, 18
    move_column 2, bank_b, bank_a, 62,  6, 43, 15, 61
    move_column 4, bank_a, bank_b, 27, 20, 39,  8, 14
    seek    Y, 0
    seek    Z, 0

    movw    spare, Z_
    pop     Z_+1
    pop     Z_
    load_flash 2, iota
    movw    round_pointer, Z_
    movw    Z_, spare
    rjmp    .Lchi
.Lchi_next:
    clr     iota
    ror     iota
.Lchi:
    chi     y=0, first=FIRST_OF_ROW_0, even=and, odd=or, last=or, flip=last
    chi     y=1, first=4, even=or, odd=and, last=or, flip=first
    chi     y=2, first=4, even=or, odd=and, last=and, flip=last_early
    chi     y=3, first=4, even=and, odd=or, last=or, flip=last_early
    chi     y=4, first=2, even=or, odd=and, last=and, flip=last_early
    store_parities
    next_slice
    lsr     iota_later
    cpse    iota_later, zero
    rjmp    .Lchi_next

    cpi     round_pointer, lo8(cy_keccak_avr_iota + 2 * ROUNDS)
    breq    .Lleave
    rjmp    .Lround

.Lleave:
    after_last_slice
    seek    Z, 0
    ldi     spare, 8
.Lleave_slice:
    complement_lanes
    seek    Z, 1
    Z_at = 0
    repeat  spare, .Lleave_slice
    seek    Y, (FRAME_SIZE-1)
    set_stack_pointer
    restore_and_return 2
end_function cy_keccak_permute
#endif
