/* A file is written under a temporary name beside its own, and gets that name only when every output is
 * complete. Pipes and devices cannot be taken back, so they are written between those two steps. */
#include "posix.h"

#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "input.h"
#include "report.h"

struct output {
    const char *name; /* for messages */
    unsigned flags;
    const void *bytes;
    size_t len;
    bool exists;
    struct stat status; /* its own if it exists, otherwise its directory's */

    int stream;      /* an open pipe, device or inherited descriptor; -1 for a file */
    bool redirected; /* the stream was an empty file, as a shell makes for `> file` */

    const char *path, *base; /* with links resolved; its last part */
    char *temporary, *backup;
    volatile sig_atomic_t staged;
    bool backed_up, name_changed;
};

static output outputs[2]; /* as many as a command has */
static size_t output_count;

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

static void remove_temporaries(void)
{
    for (size_t i = 0; i < output_count; i++) {
        if (outputs[i].staged)
            unlink(outputs[i].temporary);
        if (outputs[i].backed_up)
            unlink(outputs[i].backup);
    }
}

static void undo(output *out)
{
    if (out->redirected && ftruncate(out->stream, 0) == 0)
        lseek(out->stream, 0, SEEK_SET);
    if (out->name_changed && !out->exists)
        unlink(out->path);
    if (out->name_changed && out->backed_up) {
        out->backed_up = false;
        if (rename(out->backup, out->path) != 0)
            complain("%s: its former contents are in %s", out->name, out->backup);
    }
}

static _Noreturn void give_up(const output *failed)
{
    const int cause = errno;
    for (size_t i = 0; i < output_count; i++)
        undo(&outputs[i]);
    remove_temporaries();
    die("%s: cannot write: %s", failed->name, strerror(cause));
}

/* The inherited descriptor that a path stands for, or -1. Opening these anew would lose their position. */
static int named_descriptor(const char *path)
{
    static const char *const directories[] = {"/dev/fd/", "/proc/self/fd/"};
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0)
        return STDERR_FILENO;
    for (size_t i = 0; i < COUNT(directories); i++) {
        const size_t len = strlen(directories[i]);
        if (strncmp(path, directories[i], len) != 0)
            continue;
        const size_t digits = strspn(path + len, "0123456789");
        if (digits > 0 && digits < 6 && path[len + digits] == '\0')
            return (int)strtol(path + len, NULL, 10);
    }
    return -1;
}

static void plan_stream(output *out)
{
    if (out->stream < 0 || fstat(out->stream, &out->status) != 0)
        die("%s: cannot write: %s", out->name, strerror(errno));
    out->exists = true;
    if (out->flags & OUTPUT_BINARY && isatty(out->stream))
        die("%s: will not write binary data to a terminal; name a file, or redirect it", out->name);
}

static void plan_file(output *out, const char *path)
{
    if (out->exists && S_ISDIR(out->status.st_mode))
        die("%s: %s", out->name, strerror(EISDIR));
    if (out->exists && !S_ISREG(out->status.st_mode))
        die("%s: not a file, a pipe or a character device", out->name);
    if (!out->exists && lstat(path, &out->status) == 0)
        die("%s: a symbolic link that leads nowhere", out->name);

    char *resolved = out->exists ? realpath(path, NULL) : NULL;
    out->path = resolved ? joined(resolved, strlen(resolved), "") : path;
    free(resolved);
    const char *slash = strrchr(out->path, '/');
    out->base = slash ? slash + 1 : out->path;
    const size_t directory_len = (size_t)(out->base - out->path);
    const char *directory = joined(out->path, directory_len, ".");
    if (access(directory, W_OK | X_OK) != 0 || (!out->exists && stat(directory, &out->status) != 0))
        die("%s: cannot write: %s", out->name, strerror(errno));
    out->temporary = joined(out->path, directory_len, ".cyclotome-XXXXXX");
}

static bool collide(const output *a, const output *b)
{
    if (a->exists != b->exists || !same_file(&a->status, &b->status))
        return false;
    /* /dev/null and a terminal can take both. */
    return a->exists ? !S_ISCHR(a->status.st_mode) : strcmp(a->base, b->base) == 0;
}

output *plan_output(const char *path, unsigned flags)
{
    path = path ? path : "-";
    if (*path == '\0')
        die("an output's name is empty");
    output *out = &outputs[output_count];
    *out = (output){.name = strcmp(path, "-") == 0 ? "standard output" : path, .flags = flags};
    out->stream = named_descriptor(path);
    if (out->stream >= 0) {
        plan_stream(out);
    } else {
        out->exists = stat(path, &out->status) == 0;
        if (!out->exists && errno != ENOENT)
            die("%s: cannot write: %s", out->name, strerror(errno));
        if (out->exists && (S_ISCHR(out->status.st_mode) || S_ISFIFO(out->status.st_mode))) {
            out->stream = open(path, O_WRONLY | O_NOCTTY);
            plan_stream(out);
        } else {
            plan_file(out, path);
        }
    }

    if (out->exists && input_at(&out->status))
        die("%s: is also an input; write to another file", out->name);
    for (const output *other = outputs; other < out; other++)
        if (collide(other, out))
            die("%s: two outputs would go there; name a file for each", out->name);
    if (out->stream < 0 && out->exists && !(flags & OUTPUT_REPLACE))
        die("%s: already exists; --force replaces it", out->name);
    output_count++;
    return out;
}

void fill_output(output *planned, const void *bytes, size_t len)
{
    planned->bytes = bytes;
    planned->len = len;
}

static void write_all(int fd, const output *out)
{
    for (size_t done = 0; done < out->len;) {
        const ssize_t wrote = write(fd, (const char *)out->bytes + done, out->len - done);
        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            give_up(out);
    }
}

static void write_temporary(output *out)
{
    const int fd = mkstemp(out->temporary); /* mode 0600 */
    if (fd < 0)
        give_up(out);
    out->staged = true;
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(fd, out->flags & OUTPUT_SECRET ? 0600 : 0666 & ~mask); /* FAT has no modes to set */
    write_all(fd, out);
    if ((fsync(fd) != 0 && errno != EINVAL) || close(fd) != 0)
        give_up(out);
}

static void write_stream(output *out)
{
    struct stat now;
    out->redirected = fstat(out->stream, &now) == 0 && S_ISREG(now.st_mode) && now.st_size == 0;
    if (out->flags & OUTPUT_SECRET && out->redirected)
        fchmod(out->stream, 0600);
    write_all(out->stream, out);
}

/* Takes a name only if it is still free. */
static bool place_new(output *out)
{
    if (link(out->temporary, out->path) == 0)
        return true;
    /* A file system without links: claim the name, then move in. */
    const int claim = open(out->path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (claim < 0)
        return false;
    out->name_changed = true;
    close(claim);
    return rename(out->temporary, out->path) == 0;
}

/* Keeps the old file under a second name, in case another output fails. */
static bool place_over(output *out)
{
    out->backup = joined(out->temporary, strlen(out->temporary), ".old");
    if (link(out->path, out->backup) != 0) { /* without links, the name is vacant for a moment */
        if (rename(out->path, out->backup) != 0)
            return false;
        out->name_changed = true;
    }
    out->backed_up = true;
    return rename(out->temporary, out->path) == 0;
}

static void on_fatal_signal(int number)
{
    remove_temporaries();
    signal(number, SIG_DFL);
    raise(number);
}

/* Catches the signals that end the program, and gives their set. */
static sigset_t catch_fatal_signals(void)
{
    sigset_t fatal;
    sigemptyset(&fatal);
    for (size_t i = 0; i < COUNT(fatal_signals); i++) {
        struct sigaction action;
        sigaddset(&fatal, fatal_signals[i]);
        if (sigaction(fatal_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
            action.sa_handler = on_fatal_signal;
            sigaction(fatal_signals[i], &action, NULL);
        }
    }
    return fatal;
}

void commit_outputs(void)
{
    output *const end = outputs + output_count;
    /* Only a stream can block, so only there may a signal cut in. */
    const sigset_t fatal = catch_fatal_signals();
    sigset_t usual;
    sigprocmask(SIG_BLOCK, &fatal, &usual);
    for (output *out = outputs; out < end; out++)
        if (out->stream < 0)
            write_temporary(out);

    sigprocmask(SIG_SETMASK, &usual, NULL);
    for (output *out = outputs; out < end; out++)
        if (out->stream >= 0)
            write_stream(out);

    sigprocmask(SIG_BLOCK, &fatal, NULL);
    for (output *out = outputs; out < end; out++) {
        if (out->stream < 0 && !(out->exists ? place_over(out) : place_new(out)))
            give_up(out);
        out->name_changed = out->stream < 0;
    }
    remove_temporaries();
    output_count = 0;
    sigprocmask(SIG_SETMASK, &usual, NULL);
}
