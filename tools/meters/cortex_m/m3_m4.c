/* lint: format-only */
/* The Cortex-M3 and M4, as a hook in Unicorn. */
#include <unicorn/unicorn.h>

#include "engine.h"

static uc_engine *emulator;

static uint32_t read_register(uc_engine *uc, unsigned number)
{
    uint32_t value;
    int name = UC_ARM_REG_R0 + (int)number;
    if (number >= 13)
        name = number == 13 ? UC_ARM_REG_SP : UC_ARM_REG_LR;
    uc_reg_read(uc, name, &value);
    return value;
}

/* The M3 forms 16 x 16-bit partial products and skips those with a zero factor. */
static unsigned long_multiply_cycles(uint32_t flags, uint32_t a, uint32_t b)
{
    bool accumulates = flags & ACCUMULATES;
    unsigned products = ((a >> 16 != 0) + (a << 16 != 0)) * ((b >> 16 != 0) + (b << 16 != 0));
    if (products == 4)
        return accumulates ? 7 : 5;
    if (products == 0 || (a | b) >> 16 == 0)
        return 3;
    return (accumulates ? 5 : 4) + ((flags & SIGNED) && b >> 31);
}

static uint32_t magnitude(uint32_t flags, uint32_t value)
{
    return (flags & SIGNED) && value >> 31 ? -value : value;
}

/* An unaligned access is split into two or three, and no longer overlaps its neighbour. */
static int unaligned_cycles(uc_engine *uc, const instruction *insn)
{
    uint32_t address = read_register(uc, insn->rn) + (uint32_t)insn->offset;
    if (insn->flags & INDEXED)
        address += read_register(uc, insn->rm) << insn->shift;
    if (address % insn->alignment == 0)
        return 0;
    return insn->alignment == 4 && address % 2 ? 3 : 2;
}

/* What `insn` loses or gains by coming straight after `before`. */
static int neighbour_cycles(const instruction *before, const instruction *insn)
{
    if (insn->flags & (LOAD | STORE)) {
        if (before->writes & insn->reads)
            return 1; /* addresses are formed a stage early */
        if ((before->flags & (STORE | SINGLE | WRITEBACK)) == (STORE | SINGLE | WRITEBACK))
            return 1; /* such a store delivers its data late and still holds the bus */
        bool after_load = (before->flags & (LOAD | SINGLE)) == (LOAD | SINGLE);
        bool plain = (insn->flags & (SINGLE | WRITEBACK)) == SINGLE;
        return after_load && plain && !(before->updates & insn->reads) ? -1 : 0;
    }
    if (insn->flags & IF_THEN)
        return before->size == 2 && !(before->flags & BRANCH) ? -1 : 0;
    if ((insn->flags & MLA) && (before->flags & (LONG_MULTIPLY | ACCUMULATES)) == LONG_MULTIPLY)
        return (before->writes & insn->late_reads) && !(before->writes & insn->reads) ? -1 : 0;
    return 0;
}

static void read_memory(uint8_t *out, uint32_t address, uint32_t len)
{
    uc_mem_read(emulator, address, out, len);
}

static void write_memory(uint32_t address, const uint8_t *in, uint32_t len)
{
    uc_mem_write(emulator, address, in, len);
}

static void trace_registers(uc_engine *uc, trace_kind kind, const instruction *insn, uint64_t mask)
{
    for (mask &= 0x7FFF; mask; mask &= mask - 1)
        trace_event(kind, insn->address, read_register(uc, (unsigned)__builtin_ctzll(mask)));
}

/* An instruction that an IT block skips is no event. It shows in the time, if that differs. */
static void trace(uc_engine *uc, const instruction *insn, bool after_branch)
{
    static uint64_t start;
    const trace_machine machine = {read_memory, write_memory, header.stack_floor, results};
    if (previous && (previous->flags & BRANCH)) {
        trace_event(EVENT_BRANCH, previous->address, insn->address);
        trace_event(EVENT_TIME, previous->address, (uint32_t)(now - start));
    }
    if (after_branch && (previous->flags & CALL) && !trace_active) {
        trace_begin(&machine, sp);
        start = now;
    }
    for (trace_marker marker = 0; after_branch && marker < MARKERS; marker++)
        if (insn->address == header.markers[marker])
            trace_mark(&machine, marker, sp, read_register(uc, 0), read_register(uc, 1));
    if (trace_active && (insn->flags & (LOAD | STORE)))
        trace_registers(uc, EVENT_ADDRESS, insn, insn->reads);
    if (trace_active && (insn->flags & (LONG_MULTIPLY | DIVIDE)))
        trace_registers(uc, EVENT_OPERAND, insn, insn->reads | insn->late_reads);
}

static void step(uc_engine *uc, uint64_t address, uint32_t size, void *unused)
{
    static const instruction *block_end; /* last instruction of the current IT block */
    (void)size, (void)unused;
    const instruction *insn = locate((uint32_t)address);
    if (previous && (previous->flags & SP_WRITTEN))
        set_sp(read_register(uc, 13));

    /* Unicorn does not report the instructions an IT block skips. Each takes one cycle. */
    bool skipped = false;
    while (previous < block_end && previous + 1 != insn) {
        count(++previous);
        charge(previous, 1);
        skipped = true;
    }
    int cycles = insn->cycles;
    const bool after_branch = branched_to(insn);
    if (after_branch) {
        charge(previous, refill_cycles(previous, insn));
        follow_branch(previous, insn);
        block_end = NULL;
    } else if (previous && !skipped) {
        cycles += neighbour_cycles(previous, insn);
    }
    if (header.markers[MARK_RECORD])
        trace(uc, insn, after_branch);
    count(insn);
    if (insn->alignment > 1)
        cycles += unaligned_cycles(uc, insn);
    if (insn->flags & IF_THEN)
        block_end = insn + insn->beats;
    if (insn->flags & (LONG_MULTIPLY | DIVIDE)) {
        uint32_t a = read_register(uc, insn->rn), b = read_register(uc, insn->rm);
        cycles =
            (int)(insn->flags & DIVIDE ? divide_cycles(magnitude(insn->flags, a), magnitude(insn->flags, b))
                                       : long_multiply_cycles(insn->flags, a, b));
        count_variable(insn);
    }
    charge(insn, (unsigned)cycles);
    previous = insn;
}

EXPORTED bool meter_attach(uc_engine *uc, const char *table_path, const char *results_path)
{
    uc_hook hook;
    emulator = uc;
    return load_table(table_path, results_path) &&
           uc_hook_add(uc, &hook, UC_HOOK_CODE, (void *)step, NULL, 1, 0) == UC_ERR_OK;
}
