/* Times a trace from an empty pipeline, placing micro-ops oldest first. pipeline.py supplies the trace, and
 * machine.py the sizes. */
/* lint: host */
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { B, I0, I1, M, L, S, F0, F1, ANY_I, ANY_F };
enum { PIPES = ANY_I, MOST_ENTRIES = 256, MOST_REGISTERS = 8192 };

typedef struct {
    int32_t width, window, queue, vector_writes, vector_renames, recycle, mispredict, fetch_ahead;
} machine;

/* As Uop in crack.py. The numbers of the registers follow it. */
typedef struct {
    int32_t pipe, latency, halves, busy, late, slack, reads, writes;
} uop;

/* Its micro-ops follow it. */
typedef struct {
    int32_t start, end, uops, cycles;
} block;

typedef struct {
    uint8_t busy[PIPES], written; /* the latter counts vector halves */
} cycle;

/* When each entry comes free, oldest first. */
typedef struct {
    int32_t free[MOST_ENTRIES], oldest, size;
} ring;

typedef struct {
    machine sizes;
    cycle *calendar;
    int32_t horizon, ready[MOST_REGISTERS];
    int32_t queues[PIPES][MOST_ENTRIES]; /* when each entry comes free, sorted */
    int32_t last[PIPES];                 /* the latest dispatch to each pipe */
    ring window, renames;
    int32_t now, used, memory, retired, done;
} core;

static int32_t later(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static int32_t peek(const ring *entries, int32_t index)
{
    return entries->free[(entries->oldest + index) % entries->size];
}

static void take(ring *entries, int32_t until)
{
    entries->free[entries->oldest] = until;
    entries->oldest = (entries->oldest + 1) % entries->size;
}

static int32_t free_entries(const core *c, int32_t pipe, int32_t at)
{
    int32_t count = 0;
    while (count < c->sizes.queue && c->queues[pipe][count] <= at)
        count++;
    return count;
}

/* In order. Returns the pipe, to which a micro-op that fits either of two is bound here. */
static int32_t dispatch(core *c, const uop *op)
{
    int32_t pipe = op->pipe;
    const bool accesses = pipe == L || pipe == S;
    int32_t at = c->now + (c->used == c->sizes.width || (c->memory == 2 && accesses));
    at = later(at, peek(&c->window, 0));
    if (op->halves)
        at = later(at, peek(&c->renames, op->halves - 1));
    if (pipe >= ANY_I) {
        pipe = pipe == ANY_F ? F0 : I0;
        if ((c->last[pipe] == at) != (c->last[pipe + 1] == at)) {
            pipe += c->last[pipe] == at; /* the one still unused in this cycle */
        } else {
            at += c->last[pipe] == at; /* the emptier queue, the second on a tie */
            pipe += free_entries(c, pipe, at) <= free_entries(c, pipe + 1, at);
        }
    }
    at += c->last[pipe] == at && pipe != M && !accesses;
    at = later(at, c->queues[pipe][0]);
    if (at > c->now) {
        c->now = at;
        c->used = c->memory = 0;
    }
    c->used++;
    c->memory += accesses;
    c->last[pipe] = at;
    return pipe;
}

/* Books the pipe and a vector write port, if both are free. */
static bool book(core *c, const uop *op, int32_t pipe, int32_t at)
{
    for (int32_t i = 0; i < op->busy; i++)
        if (c->calendar[at + i].busy[pipe])
            return false;
    cycle *done = &c->calendar[at + op->latency];
    if (done->written + op->halves <= c->sizes.vector_writes) {
        done->written = (uint8_t)(done->written + op->halves);
    } else if (done->written < c->sizes.vector_writes && done[-1].written < c->sizes.vector_writes) {
        done->written++; /* one half in each of two cycles */
        done[-1].written++;
    } else {
        return false;
    }
    for (int32_t i = 0; i < op->busy; i++)
        c->calendar[at + i].busy[pipe] = 1;
    return true;
}

/* Issues once the operands are there, and retires in order. Returns the next micro-op. */
static const uop *execute(core *c, const uop *op)
{
    const int32_t pipe = dispatch(c, op), *registers = (const int32_t *)(op + 1);
    int32_t at = c->now + 1;
    for (int32_t i = 0; i < op->reads; i++)
        at = later(at, c->ready[*registers++]);
    if (op->slack)
        at = later(at, c->ready[op->late] - op->slack);
    while (!book(c, op, pipe, at))
        at++;

    int32_t *queue = c->queues[pipe], place = 0;
    for (; place + 1 < c->sizes.queue && queue[place + 1] <= at; place++)
        queue[place] = queue[place + 1];
    queue[place] = at + 1;

    c->done = at + op->latency;
    for (int32_t i = 0; i < op->writes; i++)
        c->ready[*registers++] = c->done;
    c->retired = later(c->retired, c->done);
    take(&c->window, c->retired + c->sizes.recycle);
    for (int32_t i = 0; i < op->halves; i++)
        take(&c->renames, c->retired + c->sizes.recycle);
    return (const uop *)registers;
}

static bool reach(core *c, int32_t cycles)
{
    if (cycles <= c->horizon)
        return true;
    cycle *longer = realloc(c->calendar, 2 * (size_t)cycles * sizeof *longer);
    if (!longer)
        return false;
    memset(longer + c->horizon, 0, (size_t)(2 * cycles - c->horizon) * sizeof *longer);
    c->calendar = longer;
    c->horizon = 2 * cycles;
    return true;
}

int32_t schedule(const machine *sizes, int32_t *blocks, const int32_t *trace, const uint8_t *wrong,
                 int32_t length, int32_t busy[PIPES]);

/* `trace` holds indices into `blocks`, and `wrong` says after which a branch is mispredicted. Adds to each
 * block's cycles and to `busy`. Returns the cycles, or -1 without memory. */
int32_t schedule(const machine *sizes, int32_t *blocks, const int32_t *trace, const uint8_t *wrong,
                 int32_t length, int32_t busy[PIPES])
{
    core c = {.sizes = *sizes, .window.size = sizes->window, .renames.size = sizes->vector_renames};
    memset(c.last, -1, sizeof c.last);
    int32_t fetch = 0, position = 0;
    for (; position < length; position++) {
        block *run = (block *)(blocks + trace[position]);
        if (!reach(&c, later(c.retired, fetch) + 32 * run->uops + 256))
            break;
        if (fetch > c.now) {
            c.now = fetch;
            c.used = c.memory = 0;
        }
        const int32_t before = c.retired;
        const uop *op = (const uop *)(run + 1);
        for (int32_t i = 0; i < run->uops; i++)
            op = execute(&c, op);
        run->cycles += c.retired - before;
        fetch = later(fetch + (run->end - run->start + 15) / 16, c.now - sizes->fetch_ahead);
        if (wrong[position]) {
            fetch = c.done + sizes->mispredict - 2; /* dispatch and issue are the other two */
        } else if (position + 1 < length && ((block *)(blocks + trace[position + 1]))->start != run->end) {
            fetch++; /* a taken branch: one bubble, and the group ends */
            c.used = sizes->width;
        }
    }
    for (int32_t at = 0; at < c.horizon; at++)
        for (int32_t pipe = 0; pipe < PIPES; pipe++)
            busy[pipe] += c.calendar[at].busy[pipe];
    free(c.calendar);
    return position == length ? c.retired : -1;
}
