/* Compares runs that differ only in their secrets, for both emulators; boards/trace.h is the program's side.
 *
 * The first run is recorded. Each later one must produce the same events, and leave the same bytes on the
 * stack. What the first run declassified is written over what a later one declassifies: the runs then agree
 * in everything public, and any remaining difference comes from a secret. */
#ifndef METERS_TRACE_H
#define METERS_TRACE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum { MARK_RECORD, MARK_COMPARE, MARK_STOP, MARK_DECLASSIFY, MARKERS } trace_marker;
typedef enum { EVENT_BRANCH, EVENT_ADDRESS, EVENT_OPERAND, EVENT_TIME } trace_kind;

/* The emulated machine. */
typedef struct {
    void (*read)(uint8_t *out, uint32_t address, uint32_t len);
    void (*write)(uint32_t address, const uint8_t *in, uint32_t len);
    uint32_t stack_floor;
    FILE *results;
} trace_machine;

extern bool trace_active;

/* Call with the stack pointer and the first two arguments when a marker is entered. MARK_RECORD and
 * MARK_COMPARE only arm the tracer: trace_begin starts it, at the next call. */
void trace_mark(const trace_machine *machine, trace_marker marker, uint32_t sp, uint32_t pointer,
                uint32_t len);

/* Call when any function is called, with the lowest stack address that is in use. */
void trace_begin(const trace_machine *machine, uint32_t sp);

/* Call while `trace_active`, for each value that the instruction at `pc` shows to an observer. */
void trace_event(trace_kind kind, uint32_t pc, uint32_t value);

#endif
