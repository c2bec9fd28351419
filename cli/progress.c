#include "posix.h"

#include "progress.h"

#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define MIB (1024.0 * 1024.0)
#define BAR_WIDTH 24

/* An input is long once it has passed either of these. */
#define LONG_BYTES (32 * MIB)
#define LONG_SECONDS 1.0

#define SECONDS_PER_FRAME 0.1

static struct {
    bool wanted;
    double total, done; /* bytes; the total is 0 for a pipe */
    double started, drawn;
    int width; /* of the widest line so far; 0 if there is no bar */
} bar;

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

void progress_start(const input *from)
{
    bar.wanted = isatty(STDERR_FILENO) && !isatty(from->fd);
    bar.total = S_ISREG(from->status.st_mode) ? (double)from->status.st_size : 0;
    bar.started = now();
}

static void draw(double seconds)
{
    char line[96], cells[BAR_WIDTH + 1] = {0};
    const double rate = bar.done / MIB / (seconds > 0 ? seconds : 1);
    int width;
    if (bar.done <= bar.total) {
        for (int i = 0; i < BAR_WIDTH; i++)
            cells[i] = i < BAR_WIDTH * bar.done / bar.total ? '#' : '.';
        width = snprintf(line, sizeof line, "[%s] %3.0f%% of %.0f MiB, %.0f MiB/s", cells,
                         100 * bar.done / bar.total, bar.total / MIB, rate);
    } else {
        width = snprintf(line, sizeof line, "%.0f MiB, %.0f MiB/s", bar.done / MIB, rate);
    }
    bar.width = width > bar.width ? width : bar.width;
    fprintf(stderr, "\r%-*s", bar.width, line);
}

void progress_advance(size_t len)
{
    if (!bar.wanted)
        return;
    bar.done += (double)len;
    const double seconds = now() - bar.started;
    if (bar.width ? seconds >= bar.drawn + SECONDS_PER_FRAME
                  : bar.done >= LONG_BYTES || seconds >= LONG_SECONDS) {
        draw(seconds);
        bar.drawn = seconds;
    }
}

void progress_erase(void)
{
    if (bar.width)
        fprintf(stderr, "\r%*s\r", bar.width, "");
    bar.width = 0;
}
