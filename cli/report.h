/* Messages, exit codes, and memory that is wiped on every way out. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <cyclotome/base.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

enum {
    EXIT_OK = 0,
    EXIT_REJECTED = 1, /* an invalid signature, or a failed decryption or self-test */
    EXIT_UNUSABLE = 2  /* anything that kept the command from its job */
};

/* Each prints one line on standard error. */
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);
__attribute__((format(printf, 1, 2))) _Noreturn void die(const char *format, ...);

/* Dies unless the call succeeded; `subject` is the file or scheme to blame. */
void must(cyclotome_status status, const char *subject);

/* Zeroed and aligned to 64 bytes. It lasts until the program exits, and is wiped then. */
void *allocate(size_t size);

/* Joins the first `len` characters of `start` and all of `end`, in memory from `allocate`. */
char *joined(const char *start, size_t len, const char *end);

#endif
