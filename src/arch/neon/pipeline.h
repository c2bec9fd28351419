/* Software pipelining for assembly kernels. A loop's body is a macro that lists its tasks in their natural
 * order, one starting in each slot. Each instruction says when it runs, and the assembler sorts them, so that
 * the end of one trip overlaps the start of the next. Nothing checks that the order respects dependencies.
 *
 * The includer defines PLACES, the positions in a slot, and DEPTH, the longest delay. The body advances
 * .Lslot after each task. */
#ifndef CY_ARCH_NEON_PIPELINE_H
#define CY_ARCH_NEON_PIPELINE_H
/* clang-format off */

/* Assembles the instruction when its time comes: at `place` in the slot `delay` after its task's own. */
.macro in_slot delay, place, instruction:vararg
    .if (.Lslot + \delay) * PLACES + \place == .Lnow
        \instruction
    .endif
.endm

/* Whether the current task can have an instruction now. Skipping the others only saves assembly time. */
#define UNDER_WAY (.Lnow >= .Lslot * PLACES) && (.Lnow < (.Lslot + DEPTH + 1) * PLACES)

.macro body_at body, time
    .set .Lnow, \time
    .set .Lslot, 0
    \body
.endm

/* Assembles `count` slots from `first`, beside those of the trip that began `overlap` slots before, if any. */
.macro slots body, first, count, overlap=0
    .set .Ltime, (\first) * PLACES
    .rept (\count) * PLACES
        .if \overlap
            body_at \body, (.Ltime + \overlap * PLACES)
        .endif
        body_at \body, .Ltime
        .set .Ltime, .Ltime + 1
    .endr
.endm

/* Runs a body of `tasks` tasks, at least DEPTH, as many times as the register `trips` says, at least once. */
.macro pipeline body, trips, tasks
    slots   \body, 0, DEPTH
    b       2f
1:  slots   \body, 0, DEPTH, \tasks
2:  slots   \body, DEPTH, (\tasks - DEPTH)
    subs    \trips, \trips, #1
    b.ne    1b
    slots   \body, \tasks, DEPTH
.endm

/* clang-format on */
#endif
