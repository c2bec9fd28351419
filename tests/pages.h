/* Memory between pages that fault. The includer defines _DEFAULT_SOURCE first. */
#ifndef TESTS_PAGES_H
#define TESTS_PAGES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define PAGE ((size_t)sysconf(_SC_PAGESIZE))

static inline size_t whole_pages(size_t size)
{
    return (size + PAGE - 1) / PAGE * PAGE;
}

/* Zeroed memory that ends where a fault begins or, every fourth time, starts where one ends. It is never
 * freed. */
static inline void *fenced(size_t size)
{
    static _Thread_local unsigned turn;
    uint8_t *pages = mmap(NULL, whole_pages(size) + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + PAGE, whole_pages(size), PROT_READ | PROT_WRITE) != 0)
        abort();
    return pages + PAGE + (++turn % 4 == 0 ? 0 : whole_pages(size) - size);
}

/* For memory from `fenced`. */
static inline void make_read_only(void *memory, size_t size)
{
    if (mprotect((uint8_t *)memory - (uintptr_t)memory % PAGE, (uintptr_t)memory % PAGE + size, PROT_READ) !=
        0)
        abort();
}

#endif
