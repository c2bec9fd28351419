/* Board support for the ATmega1284P; avr-libc supplies the start-up code and the linker script.
 * Output goes to USART0. Exit leaves the status in r24 and sleeps with interrupts off, which ends a run. */
#include <avr/io.h>
#include <stdio.h>

#include "board.h"

static int put(char byte, FILE *stream)
{
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)byte;
    return 0;
}

void board_print(const char *text)
{
    while (*text)
        put(*text++, stdout);
}

char *getenv(const char *name)
{
    (void)name;
    return NULL;
}

__attribute__((constructor)) static void open_output(void)
{
    /* NOLINTNEXTLINE(cert-fio38-c): this is how avr-libc opens a stream without a heap */
    static FILE output = FDEV_SETUP_STREAM(put, NULL, _FDEV_SETUP_WRITE);
    UCSR0B = 1 << TXEN0;
    stdout = &output;
}

__attribute__((naked, used, section(".init8"))) static void clear_argc(void)
{
    __asm__ volatile("clr r24\n\tclr r25");
}

__attribute__((naked, used, section(".fini1"))) static void halt(void)
{
    __asm__ volatile("cli\n\tsleep");
}
