/* lint: host */
/* Runs an ATmega1284P program in simavr, and counts the cycles and stack of calls to the functions given.
 * Usage: simulator PROGRAM.elf RESULTS STACK_FLOOR MARKER_ADDRESS{4} FUNCTION_ADDRESS... */
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <simavr/sim_elf.h>

#include "../trace.h"

enum { FAILURE = 125, FLASH_WORDS = 1 << 16, MAX_WATCHES = 256, SPL_PORT = 0x3D, SPH_PORT = 0x3E };
enum { FIRST_ARGUMENT = 24, SECOND_ARGUMENT = 22, POINTER_X = 26, POINTER_Y = 28, POINTER_Z = 30 };

typedef struct {
    uint32_t entry, return_address;
    bool active;
    unsigned entry_sp, lowest_sp;
    uint64_t cycles, instructions;
} call_watch;

static avr_t *avr;
static trace_machine machine;
static uint32_t markers[MARKERS];
static call_watch watches[MAX_WATCHES];
static unsigned watch_count, active_watches;
static struct {
    uint64_t executed, cycles;
} tallies[FLASH_WORDS];

static _Noreturn void fail(const char *reason)
{
    (void)fprintf(stderr, "%s at 0x%x\n", reason, avr ? avr->pc : 0);
    exit(FAILURE);
}

static void log_errors(avr_t *source, const int level, const char *format, va_list arguments)
{
    (void)source;
    if (level <= LOG_ERROR)
        (void)vfprintf(stderr, format, arguments);
}

static void print_byte(avr_irq_t *irq, uint32_t value, void *unused)
{
    (void)irq, (void)unused;
    (void)fputc((int)value, stderr);
}

static void connect_uart(void)
{
    uint32_t flags = 0; /* no echo of its own, and no sleeping in real time while polled */
    avr_irq_t *output = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT);
    avr_ioctl(avr, AVR_IOCTL_UART_SET_FLAGS('0'), &flags);
    if (output)
        avr_irq_register_notify(output, print_byte, NULL);
}

static uint32_t return_address(unsigned sp)
{
    uint32_t word = 0;
    for (unsigned i = 1; i <= avr->address_size && sp + i <= avr->ramend; i++)
        word = word << 8 | avr->data[sp + i];
    return 2 * word;
}

static unsigned register_pair(unsigned low)
{
    return avr->data[low] + 256U * avr->data[low + 1];
}

/* SP is written a byte at a time with OUT, and means nothing between the two writes. */
static bool writes_half_of_sp(unsigned opcode)
{
    const unsigned port = (opcode >> 5 & 0x30) | (opcode & 0x0F);
    return (opcode & 0xF800) == 0xB800 && (port == SPL_PORT || port == SPH_PORT);
}

static bool is_call(unsigned opcode)
{
    return (opcode & 0xFE0E) == 0x940E || (opcode & 0xF000) == 0xD000 || opcode == 0x9509;
}

/* The register pair that holds the address which an instruction accesses, or 0. */
static unsigned pointer_of(unsigned opcode)
{
    static const uint8_t by_mode[16] = {0,         POINTER_Z, POINTER_Z, 0,         POINTER_Z, POINTER_Z,
                                        POINTER_Z, POINTER_Z, 0,         POINTER_Y, POINTER_Y, 0,
                                        POINTER_X, POINTER_X, POINTER_X, R_SPL};
    if ((opcode & 0xD000) == 0x8000) /* LDD and STD */
        return opcode & 8 ? POINTER_Y : POINTER_Z;
    if ((opcode & 0xFC00) == 0x9000) /* LD, ST, LPM, PUSH and POP */
        return by_mode[opcode & 15];
    return (opcode & 0xFFEF) == 0x95C8 ? POINTER_Z : 0; /* LPM and ELPM into r0 */
}

static void read_memory(uint8_t *out, uint32_t address, uint32_t len)
{
    memcpy(out, avr->data + address, len);
}

static void write_memory(uint32_t address, const uint8_t *in, uint32_t len)
{
    memcpy(avr->data + address, in, len);
}

/* After the instruction `opcode` at `pc`, which took `cycles`. Every skip or taken branch takes two or more,
 * and no instruction's time depends on anything else. */
static void trace(uint32_t pc, unsigned opcode, uint64_t cycles)
{
    const unsigned sp = register_pair(R_SPL) + 1;
    if (cycles > 1)
        trace_event(EVENT_BRANCH, pc, avr->pc);
    if (is_call(opcode) && !trace_active)
        trace_begin(&machine, sp);
    for (trace_marker marker = 0; cycles > 1 && marker < MARKERS; marker++)
        if (avr->pc == markers[marker])
            trace_mark(&machine, marker, sp, register_pair(FIRST_ARGUMENT), register_pair(SECOND_ARGUMENT));
}

static void observe(call_watch *watch, unsigned sp, uint64_t executed)
{
    if (watch->active && avr->pc == watch->return_address && sp > watch->entry_sp) {
        (void)fprintf(machine.results, "call %td %" PRIu64 " %" PRIu64 " %u 0\n", watch - watches,
                      (uint64_t)(avr->cycle - watch->cycles), executed - watch->instructions,
                      watch->entry_sp - watch->lowest_sp + avr->address_size);
        watch->active = false;
        active_watches--;
    }
    if (!watch->active && avr->pc == watch->entry) {
        *watch = (call_watch){watch->entry, return_address(sp), true, sp, sp, avr->cycle, executed};
        active_watches++;
    }
    if (sp < watch->lowest_sp)
        watch->lowest_sp = sp;
}

static void step(unsigned opcode)
{
    const uint32_t pc = avr->pc;
    const uint64_t before = avr->cycle;
    if (trace_active && pointer_of(opcode))
        trace_event(EVENT_ADDRESS, pc, register_pair(pointer_of(opcode)));
    avr_run(avr);
    if (active_watches) {
        tallies[pc / 2].executed++;
        tallies[pc / 2].cycles += avr->cycle - before;
    }
    if (markers[MARK_RECORD])
        trace(pc, opcode, avr->cycle - before);
}

static void run(void)
{
    bool half_written = false;
    unsigned sp = avr->ramend;
    for (uint64_t executed = 0; avr->state != cpu_Done; executed++) {
        if (avr->state != cpu_Running || avr->pc >= avr->flashend)
            fail("the program crashed or slept with interrupts on");
        if (!half_written)
            sp = register_pair(R_SPL);
        if (sp + 1 < machine.stack_floor || sp > avr->ramend)
            fail("the stack overflowed");
        for (unsigned i = 0; i < watch_count; i++)
            observe(&watches[i], sp, executed);
        const unsigned opcode = avr->flash[avr->pc] + 256U * avr->flash[avr->pc + 1];
        half_written ^= writes_half_of_sp(opcode);
        step(opcode);
    }
}

static void load(const char *path)
{
    static elf_firmware_t firmware;
    avr_global_logger_set(log_errors);
    if (!freopen("/dev/null", "w", stdout)) /* libsimavr prints while it loads */
        fail("cannot silence simavr");
    avr = avr_make_mcu_by_name("atmega1284p");
    if (!avr || elf_read_firmware(path, &firmware) != 0 || firmware.flashsize > avr->flashend + 1)
        fail("cannot load the program");
    avr_init(avr);
    avr_load_firmware(avr, &firmware);
    connect_uart();
}

static uint32_t number(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 0);
}

int main(int argc, char **argv)
{
    if (argc < 4 + MARKERS || argc > 4 + MARKERS + MAX_WATCHES)
        fail("wrong number of arguments");
    machine = (trace_machine){read_memory, write_memory, number(argv[3]), fopen(argv[2], "w")};
    if (!machine.results)
        fail("cannot write the results");
    for (int i = 0; i < MARKERS; i++)
        markers[i] = number(argv[4 + i]);
    for (int i = 4 + MARKERS; i < argc; i++)
        watches[watch_count++].entry = number(argv[i]);
    load(argv[1]);
    run();
    for (unsigned word = 0; word < FLASH_WORDS; word++)
        if (tallies[word].executed)
            (void)fprintf(machine.results, "tally %u %" PRIu64 " %" PRIu64 " 0\n", 2 * word,
                          tallies[word].executed, tallies[word].cycles);
    return fclose(machine.results) == 0 ? avr->data[FIRST_ARGUMENT] : FAILURE;
}
