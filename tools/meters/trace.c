#include "trace.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_WINDOW = 192 * 1024, PAINT = 0xA5 };

/* Bytes written by the first run, and read back by the later ones. */
typedef struct {
    uint8_t *bytes;
    size_t length, capacity, position;
} tape;

bool trace_active;

static tape events, declassified;
static uint8_t first_stack[STACK_WINDOW], stack[STACK_WINDOW];
static bool armed, recording, inside; /* a run stays inside after a difference has ended its trace */
static unsigned traces;
static FILE *results;

static void append(tape *to, const void *in, size_t len)
{
    if (to->length + len > to->capacity) {
        to->capacity = 2 * (to->length + len);
        uint8_t *grown = realloc(to->bytes, to->capacity);
        if (!grown)
            abort();
        to->bytes = grown;
    }
    memcpy(to->bytes + to->length, in, len);
    to->length += len;
}

/* The next `len` bytes, or null after the end. */
static const uint8_t *replay(tape *from, size_t len)
{
    if (from->position + len > from->length)
        return NULL;
    from->position += len;
    return from->bytes + from->position - len;
}

static void report(trace_kind kind, uint32_t pc)
{
    static const char *const names[] = {"branch", "address", "operand", "time"};
    (void)fprintf(results, "%s %u %" PRIu32 "\n", names[kind], traces - 1, pc);
    trace_active = false;
}

void trace_event(trace_kind kind, uint32_t pc, uint32_t value)
{
    const uint32_t event = value + pc * 0x9E3779B1U;
    if (!trace_active)
        return;
    if (recording) {
        append(&events, &event, sizeof event);
        return;
    }
    const uint8_t *expected = replay(&events, sizeof event);
    if (!expected || memcmp(expected, &event, sizeof event) != 0)
        report(kind, pc);
}

static uint32_t window_size(const trace_machine *machine, uint32_t sp)
{
    return sp - machine->stack_floor < STACK_WINDOW ? sp - machine->stack_floor : STACK_WINDOW;
}

void trace_begin(const trace_machine *machine, uint32_t sp)
{
    if (!armed)
        return;
    const uint32_t size = window_size(machine, sp);
    memset(stack, PAINT, size);
    machine->write(sp - size, stack, size);
    armed = false;
    inside = trace_active = true;
}

static void compare_stack(const trace_machine *machine, uint32_t sp)
{
    const uint32_t size = window_size(machine, sp);
    uint32_t count = 0, nearest = 0, deepest = 0;
    machine->read(recording ? first_stack : stack, sp - size, size);
    if (recording)
        return;
    for (uint32_t depth = 1; depth <= size; depth++)
        if (stack[size - depth] != first_stack[size - depth]) {
            nearest = count++ ? nearest : depth;
            deepest = depth;
        }
    if (count)
        (void)fprintf(results, "residue %u %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", traces - 1, count, nearest,
                      deepest);
    if (trace_active)
        (void)fprintf(results, "compared %u\n", traces - 1);
}

static void declassify(const trace_machine *machine, uint32_t pointer, uint32_t len)
{
    trace_event(EVENT_OPERAND, pointer, len);
    for (uint32_t i = 0; i < len && trace_active; i++) {
        uint8_t byte;
        if (recording) {
            machine->read(&byte, pointer + i, 1);
            append(&declassified, &byte, 1);
        } else {
            machine->write(pointer + i, replay(&declassified, 1), 1);
        }
    }
}

void trace_mark(const trace_machine *machine, trace_marker marker, uint32_t sp, uint32_t pointer,
                uint32_t len)
{
    if (marker == MARK_RECORD || marker == MARK_COMPARE) {
        results = machine->results;
        armed = true;
        recording = marker == MARK_RECORD;
        events.position = declassified.position = 0;
        if (recording) {
            events.length = declassified.length = 0;
            traces++;
        }
    } else if (trace_active && marker == MARK_DECLASSIFY) {
        declassify(machine, pointer, len);
    } else if (inside && marker == MARK_STOP) {
        compare_stack(machine, sp);
        inside = trace_active = false;
    }
}
