/* lint: host */
#include "engine.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    bool active;
    unsigned depth;
    uint32_t entry_sp, lowest_sp;
    uint64_t cycles, instructions, variable;
} call_watch;

typedef struct {
    uint64_t executed, cycles, variable;
} tally;

table_header header;
instruction *table;
const instruction *previous;
FILE *results;
uint64_t now;
uint32_t sp;

static const instruction **last_target;
static call_watch *watches;
static tally *tallies;
static uint64_t executed, variable;
static uint32_t return_addresses[MAX_DEPTH];
static unsigned depth, active_watches;

void fail(const char *reason, uint32_t address)
{
    (void)fprintf(stderr, "%s at 0x%" PRIx32 "\n", reason, address);
    _Exit(FAILURE);
}

bool load_table(const char *table_path, const char *results_path)
{
    FILE *file = fopen(table_path, "rb");
    if (!file)
        return false;
    bool loaded = fread(&header, sizeof header, 1, file) == 1;
    table = calloc(header.instructions + 1, sizeof *table);
    last_target = (const instruction **)calloc(header.instructions, sizeof *last_target);
    tallies = calloc(header.instructions, sizeof *tallies);
    watches = calloc(header.watches + 1, sizeof *watches);
    results = fopen(results_path, "w");
    sp = header.stack_top;
    loaded = loaded && table && last_target && tallies && watches && results &&
             fread(table, sizeof *table, header.instructions, file) == header.instructions;
    return fclose(file) == 0 && loaded;
}

void meter_finish(void)
{
    for (uint32_t i = 0; i < header.instructions; i++)
        if (tallies[i].executed)
            (void)fprintf(results, "tally %" PRIu32 " %" PRIu64 " %" PRIu64 " %" PRIu64 "\n",
                          table[i].address, tallies[i].executed, tallies[i].cycles, tallies[i].variable);
    (void)fclose(results);
}

static int compare_address(const void *key, const void *entry)
{
    uint32_t a = *(const uint32_t *)key, b = ((const instruction *)entry)->address;
    return (a > b) - (a < b);
}

const instruction *find(uint32_t address)
{
    return bsearch(&address, table, header.instructions, sizeof *table, compare_address);
}

void note_stack_use(uint32_t address)
{
    for (uint32_t i = 0; i < header.watches; i++)
        if (address < watches[i].lowest_sp)
            watches[i].lowest_sp = address;
}

void set_sp(uint32_t value)
{
    sp = value;
    note_stack_use(value);
}

void charge(const instruction *insn, unsigned cycles)
{
    now += cycles;
    if (active_watches)
        tallies[insn - table].cycles += cycles;
}

void count_variable(const instruction *insn)
{
    variable++;
    if (active_watches)
        tallies[insn - table].variable++;
}

static void close_watches(void)
{
    for (uint32_t i = 0; i < header.watches; i++) {
        call_watch *watch = &watches[i];
        if (!watch->active || watch->depth <= depth)
            continue;
        (void)fprintf(results, "call %" PRIu32 " %" PRIu64 " %" PRIu64 " %" PRIu32 " %" PRIu64 "\n", i,
                      now - watch->cycles, executed - watch->instructions, watch->entry_sp - watch->lowest_sp,
                      variable - watch->variable);
        watch->active = false;
        active_watches--;
    }
}

/* Keeps a shadow stack of return addresses, so that tail calls are measured too. */
void follow_branch(const instruction *branch, const instruction *target)
{
    if (branch->flags & CALL) {
        if (depth == MAX_DEPTH)
            fail("calls nested too deeply", branch->address);
        return_addresses[depth++] = branch->address + branch->size;
    } else if (branch->flags & INDIRECT) {
        for (unsigned level = depth; level-- > 0;)
            if (return_addresses[level] == target->address) {
                depth = level;
                close_watches();
                return;
            }
    }
}

void count(const instruction *insn)
{
    if (insn->watch && !watches[insn->watch - 1].active) {
        watches[insn->watch - 1] = (call_watch){true, depth, sp, sp, now, executed, variable};
        active_watches++;
    }
    executed++;
    if (active_watches)
        tallies[insn - table].executed++;
}

bool branched_to(const instruction *insn)
{
    if (!previous)
        return false;
    if (insn->address == previous->address + previous->size)
        return false;
    if (!(previous->flags & BRANCH))
        fail("exception or interrupt (neither is modelled)", previous->address);
    return true;
}

/* One cycle more to fetch a 32-bit target that straddles two words. */
unsigned refill_cycles(const instruction *branch, const instruction *target)
{
    return branch->refill + (target->size == 4 && target->address % 4 != 0 ? 1U : 0U);
}

/* The divider yields four quotient bits a cycle. */
unsigned divide_cycles(uint32_t dividend, uint32_t divisor)
{
    if (!dividend || !divisor)
        return 2;
    int bits = __builtin_clz(divisor) - __builtin_clz(dividend);
    return bits < 0 ? 3 : 5 + (unsigned)bits / 4;
}

const instruction *locate(uint32_t address)
{
    if (previous && previous[1].address == address)
        return previous + 1;
    const instruction **cached = &last_target[previous ? previous - table : 0];
    if (!*cached || (*cached)->address != address)
        *cached = find(address);
    if (!*cached)
        fail("executing bytes that are not code in the ELF file", address);
    return *cached;
}
