#include "posix.h"

#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "report.h"

static input inputs[3]; /* as many as a command has operands */
static size_t input_count;

const input *open_input(const char *path)
{
    const bool standard = strcmp(path, "-") == 0;
    if (*path == '\0')
        die("an input's name is empty");
    input *opened = &inputs[input_count];
    opened->name = standard ? "standard input" : path;
    opened->fd = standard ? STDIN_FILENO : open(path, O_RDONLY | O_NOCTTY);
    if (opened->fd < 0 || fstat(opened->fd, &opened->status) != 0)
        die("%s: %s", opened->name, strerror(errno));
    if (S_ISDIR(opened->status.st_mode))
        die("%s: %s", opened->name, strerror(EISDIR));
    for (const input *other = inputs; other < opened; other++)
        if (other->fd == opened->fd ||
            (S_ISFIFO(other->status.st_mode) && same_file(&other->status, &opened->status)))
            die("%s: can be read only once, but is given twice", opened->name);
    input_count++;
    return opened;
}

const input *input_at(const struct stat *file)
{
    for (size_t i = 0; i < input_count; i++)
        if (S_ISREG(file->st_mode) && same_file(file, &inputs[i].status))
            return &inputs[i];
    return NULL;
}

size_t read_input(uint8_t *buffer, size_t capacity, const input *from)
{
    size_t len = 0;
    while (len < capacity) {
        const ssize_t got = read(from->fd, buffer + len, capacity - len);
        if (got == 0)
            break;
        if (got > 0)
            len += (size_t)got;
        else if (errno != EINTR)
            die("%s: %s", from->name, strerror(errno));
    }
    return len;
}

uint8_t *read_whole(size_t *len, const input *from, size_t limit)
{
    const bool sized = S_ISREG(from->status.st_mode) && from->status.st_size > 0;
    if (sized && (uint64_t)from->status.st_size > limit)
        return NULL;
    const size_t most = sized ? (size_t)from->status.st_size : limit;
    uint8_t *bytes = allocate(most + 1);
    *len = read_input(bytes, most + 1, from);
    if (sized && *len > most)
        die("%s: changed while it was being read", from->name);
    return *len <= limit ? bytes : NULL;
}
