/* What a program gets on an emulated board, besides the C library's printf. The result of main is the
 * emulator's exit status. Every program built by boards.mk includes this. */
#ifndef BOARD_H
#define BOARD_H
#ifndef __ASSEMBLER__

/* The exit status after a fault, such as an unaligned access. */
#define BOARD_FAULT_STATUS 99

void board_print(const char *text);

#ifdef __AVR__
char *getenv(const char *name); /* always null; avr-libc has none */
#endif

#endif
#endif
