/* Linked into the command with --wrap. It is killed at call number KILL_AT, halfway through if that is a
 * write. */
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

ssize_t __real_write(int fd, const void *bytes, size_t len),
    __wrap_write(int fd, const void *bytes, size_t len);
int __real_link(const char *from, const char *to), __wrap_link(const char *from, const char *to);
int __real_rename(const char *from, const char *to), __wrap_rename(const char *from, const char *to);

static bool is_due(void)
{
    static long calls;
    const char *due = getenv("KILL_AT");
    return due && ++calls == strtol(due, NULL, 10);
}

ssize_t __wrap_write(int fd, const void *bytes, size_t len)
{
    return is_due() ? __real_write(fd, bytes, len / 2) + raise(SIGKILL) : __real_write(fd, bytes, len);
}

int __wrap_link(const char *from, const char *to)
{
    return is_due() ? raise(SIGKILL) : __real_link(from, to);
}

int __wrap_rename(const char *from, const char *to)
{
    return is_due() ? raise(SIGKILL) : __real_rename(from, to);
}
