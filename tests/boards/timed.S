/* Fixed instructions for test_meters.py. Each line's comment is its price on the M3, M4 or AVR. */
#ifdef __AVR__
.macro function name
    .global \name
    .type \name, @function
\name:
.endm

function outer
    push    r28                     /* 2 */
    ldi     r28, 3                  /* 1 */
1:  rcall   inner                   /* 3 */
    dec     r28                     /* 1 */
    brne    1b                      /* 2 if taken, or 1 */
    pop     r28                     /* 2 */
    ret                             /* 4 */

function inner
    mul     r24, r24                /* 2 */
    clr     r1                      /* 1 */
    ret                             /* 4 */

function main
    rcall   outer
    clr     r24
    ret
#else
    .syntax unified
    .thumb
.macro function name
    .balign 4
    .global \name
    .type \name, %function
\name:
.endm

function outer
    push    {r4, lr}                /* 3 */
    movs    r4, #3                  /* 1 */
1:  bl      inner                   /* 2 */
    subs    r4, #1                  /* 1 */
    bne     1b                      /* 2 if taken, or 1 */
    pop     {r4, pc}                /* 3, and 3 to refill */

function inner
    sub     sp, #16                 /* 1 */
    mvn     r0, #0                  /* 1 */
    str     r0, [sp]                /* 1 */
    ldr     r1, [sp]                /* 2 */
    ldr     r2, [sp]                /* 1, straight after a load */
    umull   r0, r3, r1, r2          /* 5 on the M3 with these operands, 1 on the M4 */
    mla     r0, r1, r2, r1          /* 2 on the M3, 1 on the M4 */
    cmp     r1, r2                  /* 1 */
    it      ne                      /* 0, folded */
    addne   r0, #1                  /* 1, though skipped */
    add     sp, #16                 /* 1 */
    bx      lr                      /* 3 */

function main
    push    {r4, lr}
    bl      outer
    movs    r0, #0
    pop     {r4, pc}
#endif
