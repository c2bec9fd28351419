/* The per-instruction half of the Cortex-M meter. It follows execution through a table of decoded
 * instructions. m3_m4.c and m55.c add the timings that depend on neighbours, operands and branches. */
#ifndef METERS_CORTEX_M_ENGINE_H
#define METERS_CORTEX_M_ENGINE_H

#include "../trace.h"

#define EXPORTED __attribute__((visibility("default")))

/* The flags mirror instruction.py, and the two records table.py. */
enum {
    LOAD = 1 << 0,
    STORE = 1 << 1,
    SINGLE = 1 << 2,
    WRITEBACK = 1 << 3,
    BRANCH = 1 << 4,
    CALL = 1 << 5,
    INDIRECT = 1 << 6,
    LOOP_END = 1 << 7,
    IF_THEN = 1 << 8,
    PAIRS = 1 << 9,
    LONG_MULTIPLY = 1 << 10,
    DIVIDE = 1 << 11,
    SIGNED = 1 << 12,
    ACCUMULATES = 1 << 13,
    MLA = 1 << 14,
    SP_WRITTEN = 1 << 15,
    SP_COMPUTED = 1 << 16,
    SP_BASED = 1 << 17,
    INDEXED = 1 << 18,
};
enum { PIPES = 4, MAX_DEPTH = 4096, FAILURE = 125 };

typedef struct {
    uint64_t reads, late_reads, writes, updates; /* register masks; updates are written-back bases */
    uint32_t address, flags;
    int32_t sp_change, offset;
    uint16_t watch; /* 1 + index of the measured function that starts here, or 0 */
    uint8_t size, cycles, latency, pipe, beats, refill, rn, rm, shift, alignment, padding[4];
} instruction;

typedef struct {
    uint32_t instructions, watches, stack_floor, stack_top;
    uint32_t markers[MARKERS]; /* addresses, or 0 */
} table_header;

extern table_header header;
extern instruction *table;
extern const instruction *previous;
extern FILE *results;
extern uint64_t now;
extern uint32_t sp;

_Noreturn void fail(const char *reason, uint32_t address);
bool load_table(const char *table_path, const char *results_path);
EXPORTED void meter_finish(void);

/* The instruction at `address`, or null. `locate` is the same for the one after `previous`, and faster. */
const instruction *find(uint32_t address);
const instruction *locate(uint32_t address);

void note_stack_use(uint32_t address);
void set_sp(uint32_t value);

/* Each executed instruction is counted once, and charged any number of times. */
void count(const instruction *insn);
void count_variable(const instruction *insn);
void charge(const instruction *insn, unsigned cycles);

bool branched_to(const instruction *insn);
void follow_branch(const instruction *branch, const instruction *target);
unsigned refill_cycles(const instruction *branch, const instruction *target);
unsigned divide_cycles(uint32_t dividend, uint32_t divisor);

#endif
