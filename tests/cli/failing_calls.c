/* Linked into the command with --wrap, to play a file system that fails.
 * NO_LINKS makes every link fail, as on FAT; a file whose name ends in "unlucky" can get no new contents. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

int __real_link(const char *from, const char *to), __wrap_link(const char *from, const char *to);
int __real_rename(const char *from, const char *to), __wrap_rename(const char *from, const char *to);

static int is_unlucky(const char *path)
{
    return strlen(path) >= 7 && strcmp(path + strlen(path) - 7, "unlucky") == 0;
}

int __wrap_link(const char *from, const char *to)
{
    errno = EPERM;
    return getenv("NO_LINKS") || is_unlucky(to) ? -1 : __real_link(from, to);
}

int __wrap_rename(const char *from, const char *to)
{
    errno = EIO;
    return is_unlucky(to) ? -1 : __real_rename(from, to);
}
