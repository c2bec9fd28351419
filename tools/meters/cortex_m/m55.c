/* lint: host */
/* The Cortex-M55, as a QEMU plugin, because Unicorn has no MVE. */
#include <string.h>

#include "engine.h"

/* The part of QEMU's plugin interface, version 1, that is used here. Debian ships no header. */
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, void *));
void qemu_plugin_register_atexit_cb(uint64_t id, void (*)(uint64_t, void *), void *);
void qemu_plugin_register_vcpu_insn_exec_cb(void *insn, void (*)(unsigned, void *), int, void *);
void qemu_plugin_register_vcpu_mem_cb(void *insn, void (*)(unsigned, uint32_t, uint64_t, void *), int, int,
                                      void *);
size_t qemu_plugin_tb_n_insns(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t index);
uint64_t qemu_plugin_insn_vaddr(const void *insn);
void *qemu_plugin_insn_haddr(const void *insn);
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };
EXPORTED int qemu_plugin_version = 1;

static uint64_t register_ready[64], pipe_free[PIPES];
static bool sp_exact = true, first_access;

static uint64_t later(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static uint64_t ready(uint64_t mask)
{
    uint64_t cycle = 0;
    for (; mask; mask &= mask - 1)
        cycle = later(cycle, register_ready[__builtin_ctzll(mask)]);
    return cycle;
}

static void produce(uint64_t mask, uint64_t cycle)
{
    for (; mask; mask &= mask - 1)
        register_ready[__builtin_ctzll(mask)] = cycle;
}

static bool dual_issues(const instruction *first, const instruction *second)
{
    return first->size == 2 && second->size == 2 && first->cycles == 1 && second->cycles == 1 &&
           ((first->flags | second->flags) & PAIRS) && !(first->flags & BRANCH) &&
           !((first->writes | first->updates) & (second->reads | second->late_reads | second->writes));
}

/* In order: an instruction starts once its operands are ready and its pipe is free. */
static void issue(const instruction *insn, bool after_branch)
{
    static bool paired;
    uint64_t start = later(ready(insn->reads), later(ready(insn->late_reads), 1) - 1);
    start = later(start, pipe_free[insn->pipe]);
    paired = previous && !paired && !after_branch && start < now && dual_issues(previous, insn);
    start = later(start, now - paired);
    unsigned cycles = insn->flags & DIVIDE ? divide_cycles(UINT32_MAX, 1) : insn->cycles;
    if (insn->pipe)
        pipe_free[insn->pipe] = start + insn->beats;
    produce(insn->writes, start + cycles - 1 + insn->latency);
    produce(insn->updates, start + 1);
    charge(insn, (unsigned)(start + cycles - now));
}

/* A plugin can read no register, and is told where memory lies only for code. So boards/trace.c runs one
 * instruction in RAM, and its cy_declassify shows its arguments by loading from both ends of the value. */
static uintptr_t ram_offset;
static unsigned ends_to_come;

static void read_memory(uint8_t *out, uint32_t address, uint32_t len)
{
    memcpy(out, (const void *)(ram_offset + address), len);
}

static void write_memory(uint32_t address, const uint8_t *in, uint32_t len)
{
    memcpy((void *)(ram_offset + address), in, len);
}

static trace_machine machine(void)
{
    return (trace_machine){read_memory, write_memory, header.stack_floor, results};
}

static void trace(const instruction *insn, bool after_branch)
{
    const trace_machine traced = machine();
    if (previous && (previous->flags & BRANCH))
        trace_event(EVENT_BRANCH, previous->address, insn->address);
    if (after_branch && (previous->flags & CALL) && !trace_active)
        trace_begin(&traced, sp);
    for (trace_marker marker = 0; after_branch && marker < MARK_DECLASSIFY; marker++)
        if (insn->address == header.markers[marker])
            trace_mark(&traced, marker, sp, 0, 0);
    if (insn->address == header.markers[MARK_DECLASSIFY])
        ends_to_come = 2;
}

static void take_end(uint32_t address)
{
    static uint32_t start;
    const trace_machine traced = machine();
    if (--ends_to_come > 0)
        start = address;
    else
        trace_mark(&traced, MARK_DECLASSIFY, sp, start, address - start);
}

static void step(unsigned cpu, void *entry)
{
    static const instruction *cached_loop; /* the LE whose loop the core is repeating by itself */
    const instruction *insn = entry;
    (void)cpu;
    bool after_branch = branched_to(insn);
    if (after_branch) {
        if (previous != cached_loop)
            charge(previous, refill_cycles(previous, insn));
        if (previous->flags & LOOP_END)
            cached_loop = previous;
        follow_branch(previous, insn);
    } else if (previous == cached_loop) {
        cached_loop = NULL;
    }
    if (header.markers[MARK_RECORD])
        trace(insn, after_branch);
    count(insn);
    if (insn != cached_loop)
        issue(insn, after_branch);
    if (insn->flags & DIVIDE)
        count_variable(insn);
    if (insn->flags & SP_COMPUTED)
        sp_exact = false;
    else if ((insn->flags & (SP_WRITTEN | SP_BASED)) == SP_WRITTEN && sp_exact)
        set_sp(sp + (uint32_t)insn->sp_change);
    first_access = true;
    previous = insn;
}

/* A plugin cannot read registers, so SP is recovered from the addresses of accesses based on it.
   Between a computed change of SP and the next such access, any access to the stack counts. */
static void access_memory(unsigned cpu, uint32_t info, uint64_t address, void *entry)
{
    const instruction *insn = entry;
    (void)cpu, (void)info;
    trace_event(EVENT_ADDRESS, insn->address, (uint32_t)address);
    if (ends_to_come > 0)
        take_end((uint32_t)address);
    if (address % insn->alignment)
        charge(insn, 1);
    if ((insn->flags & SP_BASED) && first_access) {
        set_sp((uint32_t)address - (uint32_t)insn->offset + (uint32_t)insn->sp_change);
        sp_exact = true;
    } else if (!sp_exact && address >= header.stack_floor && address < header.stack_top) {
        note_stack_use((uint32_t)address);
    }
    first_access = false;
}

static void step_unknown(unsigned cpu, void *address)
{
    (void)cpu;
    fail("executing bytes that are not code in the ELF file", (uint32_t)(uintptr_t)address);
}

static void translate(uint64_t id, void *block)
{
    (void)id;
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
        void *handle = qemu_plugin_tb_get_insn(block, i);
        uint32_t address = (uint32_t)qemu_plugin_insn_vaddr(handle);
        instruction *insn = (instruction *)find(address);
        if (!insn && header.markers[MARK_RECORD] && address >= header.stack_floor) {
            ram_offset = (uintptr_t)qemu_plugin_insn_haddr(handle) - address;
            continue;
        }
        if (!insn) {
            qemu_plugin_register_vcpu_insn_exec_cb(handle, step_unknown, NO_REGISTERS,
                                                   (void *)(uintptr_t)address);
            continue;
        }
        qemu_plugin_register_vcpu_insn_exec_cb(handle, step, NO_REGISTERS, insn);
        if (insn->flags & (LOAD | STORE))
            qemu_plugin_register_vcpu_mem_cb(handle, access_memory, NO_REGISTERS, READS_AND_WRITES, insn);
    }
}

static void finish(uint64_t id, void *unused)
{
    (void)id, (void)unused;
    meter_finish();
}

EXPORTED int qemu_plugin_install(uint64_t id, const void *info, int argc, char **argv)
{
    (void)info;
    if (argc != 2 || !load_table(strchr(argv[0], '=') + 1, strchr(argv[1], '=') + 1))
        return -1;
    qemu_plugin_register_vcpu_tb_trans_cb(id, translate);
    qemu_plugin_register_atexit_cb(id, finish, NULL);
    return 0;
}
