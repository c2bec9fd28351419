/* Writing, all or nothing. A command plans its outputs before it does any work, fills them, and commits them
 * together. No file is half-written, none is replaced unasked, and a failure leaves all as they were. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

enum {
    OUTPUT_SECRET = 1, /* for its owner's eyes alone */
    OUTPUT_BINARY = 2, /* not for a terminal */
    OUTPUT_REPLACE = 4
};

typedef struct output output;

/* Dies if the path cannot or must not be written. Null and "-" are standard output. */
output *plan_output(const char *path, unsigned flags);

/* The bytes must last until the commit. */
void fill_output(output *planned, const void *bytes, size_t len);

void commit_outputs(void);

#endif
