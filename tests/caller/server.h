/* The table of functions that server.c can call. caller/prototypes.py writes it from the headers. */
#ifndef TESTS_CALLER_SERVER_H
#define TESTS_CALLER_SERVER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t (*call)(const uintptr_t *arguments);
    bool returns_text;
} server_function;

extern const server_function server_functions[];

#endif
