/* Makes the calls that caller/library.py sends down a pipe, so that one Python test can run natively, under a
 * sanitizer or in an emulator. Each buffer lies against a page that faults, with canaries on its other side.
 */
#define _DEFAULT_SOURCE
#include <cyclotome/base.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "caller/server.h"
#include "caller/taint.h"

enum { MAX_ARGUMENTS = 12, MAX_DRAWS = 128, SLOT_SIZE = 1 << 19, GUARD_SIZE = 1 << 16, CANARY_SIZE = 64 };
enum { WATCHED_STACK = 1 << 18, PAINT = 0xC7 };
enum { NUMBER, INPUT, OUTPUT, RNG, READER };

typedef struct {
    uint32_t function, argument_count, watch_stack, seconds;
} request;

/* Followed by `len` bytes and, if `has_mask`, as many that say which are secret. */
typedef struct {
    uint64_t number; /* for a callback: the call that fails, counted from 1 */
    uint32_t kind, len, has_mask;
    int32_t offset; /* from the lower guard page; if negative, ~offset bytes are left below the upper one */
} argument_header;

typedef struct {
    argument_header header;
    uint8_t *slot, *data, *original, *mask;
    size_t used;
    uint32_t calls, draws[MAX_DRAWS];
    cyclotome_rng rng;
    cyclotome_reader reader;
} argument;

static argument arguments[MAX_ARGUMENTS];
static uint8_t stack_copy[WATCHED_STACK];

#ifdef CY_CT_CHECK
void cy_declassify(const void *value, size_t len)
{
    UNTAINT(value, len);
}
#endif

static void require(bool condition, const char *fault)
{
    if (!condition) {
        fprintf(stderr, "%s\n", fault);
        _exit(1);
    }
}

static void receive(void *out, size_t len)
{
    require(fread(out, 1, len, stdin) == len, "the request is cut short");
}

static void send_field(const void *data, size_t len)
{
    const uint32_t prefix = (uint32_t)len;
    fwrite(&prefix, sizeof prefix, 1, stdout);
    fwrite(data, 1, len, stdout);
}

/* A callback that fails has written its output all the same, as a real one may have. */
static int fill(void *state, uint8_t *out, size_t len)
{
    argument *source = state;
    require(source->calls < MAX_DRAWS && len <= source->header.len - source->used, "too much was drawn");
    memcpy(out, source->data + source->used, len);
    source->used += len;
    source->draws[source->calls++] = (uint32_t)len;
    return source->calls == source->header.number;
}

static int read_key(void *state, uint8_t *out, size_t offset, size_t len)
{
    argument *source = state;
    require(offset <= source->header.len && len <= source->header.len - offset, "a read outside the key");
    memcpy(out, source->data + offset, len);
    return ++source->calls == source->header.number ? -1 : 0;
}

static void allocate(argument *arg)
{
    uint8_t *pages = mmap(NULL, 2 * GUARD_SIZE + 3 * SLOT_SIZE, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    require(pages != MAP_FAILED, "out of memory");
    arg->slot = pages + GUARD_SIZE;
    arg->original = arg->slot + SLOT_SIZE + GUARD_SIZE;
    arg->mask = arg->original + SLOT_SIZE;
    require(mprotect(pages, GUARD_SIZE, PROT_NONE) == 0, "no guard page");
    require(mprotect(arg->slot + SLOT_SIZE, GUARD_SIZE, PROT_NONE) == 0, "no guard page");
}

static uint8_t *canaries_start(const argument *arg)
{
    return arg->header.offset < 0 ? arg->data - CANARY_SIZE : arg->slot;
}

static uint8_t *canaries_end(const argument *arg)
{
    return arg->header.offset < 0 ? arg->slot + SLOT_SIZE : arg->data + arg->header.len + CANARY_SIZE;
}

static uintptr_t receive_argument(argument *arg)
{
    const argument_header *header = &arg->header;
    receive(&arg->header, sizeof arg->header);
    if (header->kind == NUMBER)
        return (uintptr_t)header->number;
    require(header->len <= SLOT_SIZE - 4 * CANARY_SIZE, "the argument is too long");
    arg->data = header->offset < 0 ? arg->slot + SLOT_SIZE - ~header->offset - header->len
                                   : arg->slot + header->offset;
    memset(canaries_start(arg), PAINT, (size_t)(canaries_end(arg) - canaries_start(arg)));
    receive(arg->original, header->len);
    memcpy(arg->data, arg->original, header->len);
    if (header->has_mask) {
        receive(arg->mask, header->len);
        for (size_t i = 0; i < header->len; i++)
            if (arg->mask[i])
                TAINT(arg->data + i, 1);
    }
    arg->used = arg->calls = 0;
    arg->rng = (cyclotome_rng){fill, arg};
    arg->reader = (cyclotome_reader){read_key, arg};
    if (header->kind == RNG)
        return (uintptr_t)&arg->rng;
    return header->kind == READER ? (uintptr_t)&arg->reader : (uintptr_t)arg->data;
}

static void answer_argument(argument *arg)
{
    const argument_header *header = &arg->header;
    if (header->kind == NUMBER)
        return;
    for (size_t i = 0; header->has_mask && i < header->len; i++)
        arg->mask[i] = is_tainted(arg->data + i);
    UNTAINT(arg->data, header->len);
    for (const uint8_t *byte = canaries_start(arg); byte < arg->data; byte++)
        require(*byte == PAINT, "a write below a buffer");
    for (const uint8_t *byte = arg->data + header->len; byte < canaries_end(arg); byte++)
        require(*byte == PAINT, "a write past a buffer");

    if (header->kind == OUTPUT) {
        send_field(arg->data, header->len);
        send_field(arg->mask, header->has_mask ? header->len : 0);
    } else {
        require(memcmp(arg->data, arg->original, header->len) == 0, "a write to an input");
    }
    if (header->kind == RNG)
        send_field(arg->draws, arg->calls * sizeof arg->draws[0]);
    if (header->kind == READER)
        send_field(&arg->calls, sizeof arg->calls);
}

/* Paints the stack below its own frame, makes the call, and copies what the call left there. It calls nothing
 * else, since that would write to the same place. */
static __attribute__((noinline)) uintptr_t call_watched(const server_function *function,
                                                        const uintptr_t *values)
{
    volatile uint8_t *top = __builtin_alloca(16), *copy = stack_copy;
    __asm__("" : "+r"(top));
    volatile uint8_t *const bottom = top - WATCHED_STACK;
    for (size_t i = WATCHED_STACK - 32; i-- > 0;)
        bottom[i] = PAINT;
    const uintptr_t result = function->call(values);
    for (size_t i = 0; i < WATCHED_STACK; i++)
        copy[i] = bottom[i];
    return result;
}

static void serve(const request *asked)
{
    const server_function *function = &server_functions[asked->function];
    uintptr_t values[MAX_ARGUMENTS];
    require(asked->argument_count <= MAX_ARGUMENTS, "too many arguments");
    for (size_t i = 0; i < asked->argument_count; i++)
        values[i] = receive_argument(&arguments[i]);

    alarm(asked->seconds);
    const uintptr_t result = asked->watch_stack ? call_watched(function, values) : function->call(values);
    alarm(0);

    /* Writing the result makes a taint checker insist that it is public. */
    if (function->returns_text)
        send_field(result ? (const char *)result : "", result ? strlen((const char *)result) : 0);
    else
        send_field(&result, sizeof result);
    for (size_t i = 0; i < asked->argument_count; i++)
        answer_argument(&arguments[i]);
    if (asked->watch_stack) {
        size_t untouched = 0;
        while (untouched < WATCHED_STACK && stack_copy[untouched] == PAINT)
            untouched++;
        require(untouched > 0, "the call went below the watched stack");
        send_field(stack_copy + untouched, WATCHED_STACK - untouched);
    }
    fflush(stdout);
}

int main(void)
{
    for (size_t i = 0; i < MAX_ARGUMENTS; i++)
        allocate(&arguments[i]);
    for (request asked; fread(&asked, sizeof asked, 1, stdin) == 1;)
        serve(&asked);
    return 0;
}
