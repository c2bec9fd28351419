/* Reading files, pipes and standard input. Every failure names the file and exits. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

typedef struct {
    const char *name; /* for messages */
    int fd;
    struct stat status;
} input;

/* "-" is standard input, which can be opened once. Open every input before planning an output. */
const input *open_input(const char *path);

/* The open input that is this regular file, or null. */
const input *input_at(const struct stat *file);

/* Fills the buffer unless the input ends first, and says how many bytes there were. */
size_t read_input(uint8_t *buffer, size_t capacity, const input *from);

/* Reads all of a short input into memory from `allocate`. Null if it has more than `limit` bytes. */
uint8_t *read_whole(size_t *len, const input *from, size_t limit);

static inline bool same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

#endif
