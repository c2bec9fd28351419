/* In a program that watch.py links, every call to an assembly kernel must keep the caller's registers, and
 * counts as a test at the kernel's bound while `at_bound` is set. */
#ifndef TESTS_ASSEMBLY_WATCH_H
#define TESTS_ASSEMBLY_WATCH_H

#include <stdbool.h>

/* Whatever makes a test's inputs says here whether they are at the ends of their stated range. */
extern bool at_bound;

#endif
