/* lint: format-only */
/* The marks of taint.py, as hooks in Unicorn. Each byte of memory and of a register has one. */
#include <stdlib.h>
#include <string.h>
#include <unicorn/unicorn.h>

#define EXPORTED __attribute__((visibility("default")))

/* These mirror taint.py, and the requests caller/taint.h. */
enum { PUBLIC, FLOW, FLOW_BY_HALF, ZIP, LOAD, STORE, LOAD_MIXED, STORE_MIXED };
enum { MARK, UNMARK, READ_MARK };
enum { REGISTERS = 66, MOST_READS = 8, MOST_WRITES = 4 };
enum { REGION_BITS = 28, MOST_ACCESSES = 1 << 16, CODE_WORDS = 1 << 22, LOW = 0x00FF, HIGH = 0xFF00 };

/* A part of what an instruction does. `detail` is the half of a ZIP, or the bytes for each register of a
 * LOAD or STORE. */
typedef struct {
    uint32_t pc;
    uint8_t kind, detail, read_count, write_count, reads[MOST_READS], writes[MOST_WRITES];
} step;

typedef struct {
    uint32_t size, count;
    step steps[];
} block;

typedef struct {
    uint64_t address;
    uint32_t pc, size;
} memory_access;

static void (*decode)(uint64_t start, uint32_t size), (*report)(uint32_t pc, unsigned detail);
static uint64_t request_address;
static block *blocks[CODE_WORDS];
static const block *running;
static memory_access accesses[MOST_ACCESSES];
static size_t access_count;
static uint16_t marks[REGISTERS];
static uint8_t *shadow;

/* The program, its heap and its stack each have a region. */
static uint8_t *marks_at(uint64_t address)
{
    const size_t region = (size_t)(address >> 36 != 0) + (address >> 39 != 0);
    return shadow + (region << REGION_BITS) + address % (1U << REGION_BITS);
}

EXPORTED void taint_set(uint64_t address, uint64_t len, bool secret)
{
    memset(marks_at(address), secret, len);
}

EXPORTED bool taint_any(uint64_t address, uint64_t len)
{
    return memchr(marks_at(address), true, len) != NULL;
}

static unsigned joined(const step *it)
{
    unsigned mark = 0;
    for (unsigned i = 0; i < it->read_count; i++)
        mark |= marks[it->reads[i]];
    return mark;
}

static uint16_t by_half(unsigned low, unsigned high)
{
    return (uint16_t)((low ? LOW : 0) | (high ? HIGH : 0));
}

static void give(const step *it, uint16_t mark)
{
    for (unsigned i = 0; i < it->write_count; i++)
        marks[it->writes[i]] = mark;
}

static void load(const step *it, const uint8_t *memory)
{
    for (unsigned i = 0; i < it->write_count; i++) {
        unsigned mark = 0;
        for (unsigned byte = 0; byte < it->detail; byte++)
            mark |= (unsigned)*memory++ << byte;
        marks[it->writes[i]] = (uint16_t)mark;
    }
    marks[REGISTERS - 1] = 0; /* the zero register */
}

static void store(const step *it, uint8_t *memory)
{
    for (unsigned i = 0; i < it->read_count; i++)
        for (unsigned byte = 0; byte < it->detail; byte++)
            *memory++ = marks[it->reads[i]] >> byte & 1;
}

/* The instruction's accesses are those from `first` up to `end`. */
static void transfer(const step *it, const memory_access *first, const memory_access *end)
{
    if (it->kind == LOAD) {
        load(it, marks_at(first->address));
    } else if (it->kind == STORE) {
        store(it, marks_at(first->address));
    } else {
        bool secret = joined(it);
        for (; first < end; first++)
            if (it->kind == LOAD_MIXED)
                secret |= taint_any(first->address, first->size);
            else
                taint_set(first->address, first->size, secret);
        give(it, by_half(secret, secret));
    }
}

static void compute(const step *it)
{
    const unsigned mark = joined(it), half = it->detail ? HIGH : LOW;
    if (it->kind == FLOW)
        give(it, by_half(mark, mark));
    else if (it->kind == FLOW_BY_HALF)
        give(it, by_half(mark & LOW, mark & HIGH));
    else if (it->kind == ZIP)
        give(it, by_half(marks[it->reads[0]] & half, marks[it->reads[1]] & half));
    else if (mark)
        report(it->pc, it->detail);
}

/* Catches up with the block that has just run, whose addresses are now known. */
EXPORTED void taint_settle(void)
{
    const memory_access *next = accesses, *const end = accesses + access_count;
    for (uint32_t i = 0; running && i < running->count; i++) {
        const step *it = &running->steps[i];
        if (it->kind < LOAD) {
            compute(it);
            continue;
        }
        const memory_access *first = next;
        while (next < end && next->pc == it->pc)
            next++;
        if (first < next)
            transfer(it, first, next);
    }
    if (next != end) /* an access that no step accounts for */
        abort();
    running = NULL;
    access_count = 0;
}

static uint64_t read_register(uc_engine *uc, int name)
{
    uint64_t value;
    uc_reg_read(uc, name, &value);
    return value;
}

static void serve_request(uc_engine *uc)
{
    const uint64_t request = read_register(uc, UC_ARM64_REG_X0), memory = read_register(uc, UC_ARM64_REG_X1),
                   len = read_register(uc, UC_ARM64_REG_X2);
    if (request == READ_MARK)
        uc_reg_write(uc, UC_ARM64_REG_X0, &(uint64_t){taint_any(memory, len)});
    else
        taint_set(memory, len, request == MARK);
}

static void enter(uc_engine *uc, uint64_t start, uint32_t size, void *unused)
{
    (void)unused;
    taint_settle();
    if (start == request_address)
        serve_request(uc);
    if (start / 4 >= CODE_WORDS)
        abort();
    if (!blocks[start / 4] || blocks[start / 4]->size != size)
        decode(start, size);
    running = blocks[start / 4];
}

static void note_access(uc_engine *uc, uc_mem_type type, uint64_t address, int size, int64_t value,
                        void *unused)
{
    (void)type, (void)value, (void)unused;
    if (access_count == MOST_ACCESSES)
        abort();
    accesses[access_count++] =
        (memory_access){address, (uint32_t)read_register(uc, UC_ARM64_REG_PC), (uint32_t)size};
}

/* What `decode` answers with. */
EXPORTED void taint_define(uint64_t start, uint32_t size, const step *steps, uint32_t count)
{
    block *made = blocks[start / 4] = realloc(blocks[start / 4], sizeof *made + count * sizeof *steps);
    if (!made)
        abort();
    *made = (block){size, count};
    memcpy(made->steps, steps, count * sizeof *steps);
}

EXPORTED bool taint_attach(uc_engine *uc, uint64_t request, void (*decoder)(uint64_t, uint32_t),
                           void (*reporter)(uint32_t, unsigned))
{
    uc_hook hook;
    request_address = request;
    decode = decoder;
    report = reporter;
    shadow = calloc(3, (size_t)1 << REGION_BITS);
    return shadow && uc_hook_add(uc, &hook, UC_HOOK_BLOCK, (void *)enter, NULL, 1, 0) == UC_ERR_OK &&
           uc_hook_add(uc, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE, (void *)note_access, NULL, 1, 0) ==
               UC_ERR_OK;
}
