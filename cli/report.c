#include "posix.h"

#include "report.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "progress.h"

static __attribute__((format(printf, 1, 0))) void print_line(const char *format, va_list arguments)
{
    progress_erase();
    fputs("cyclotome: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
}

void die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line(format, arguments);
    va_end(arguments);
    exit(EXIT_UNUSABLE);
}

void must(cyclotome_status status, const char *subject)
{
    if (status != CYCLOTOME_OK)
        die("%s: %s", subject, cyclotome_strerror(status));
}

typedef struct block {
    struct block *next;
    size_t size;
    _Alignas(64) unsigned char bytes[];
} block;

static block *blocks;

static void release_all(void)
{
    while (blocks) {
        block *next = blocks->next;
        cyclotome_wipe(blocks->bytes, blocks->size);
        free(blocks);
        blocks = next;
    }
}

void *allocate(size_t size)
{
    void *memory;
    if (posix_memalign(&memory, _Alignof(block), sizeof(block) + size) != 0 ||
        (!blocks && atexit(release_all) != 0))
        die("out of memory");
    block *added = memory;
    added->next = blocks;
    added->size = size;
    blocks = added;
    return memset(added->bytes, 0, size);
}

char *joined(const char *start, size_t len, const char *end)
{
    char *text = allocate(len + strlen(end) + 1);
    memcpy(text, start, len);
    memcpy(text + len, end, strlen(end) + 1);
    return text;
}
