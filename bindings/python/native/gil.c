/* Passing the GIL between threads whose calls take microseconds.
 *
 * A thread that finds the GIL taken goes to sleep, and waking it costs more than a whole ML-KEM call. The
 * holder is often between two calls of this module, and about to let go. So a thread first waits a moment
 * for that, awake. */
#include "native.h"

#include <stdatomic.h>
#include <time.h>

#define PATIENCE_NS 10000

/* Whether a call of this module took the GIL, and none has released it since. Only a hint. */
static atomic_bool taken;

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

static bool claim(void)
{
    return !atomic_load_explicit(&taken, memory_order_relaxed) &&
           !atomic_exchange_explicit(&taken, true, memory_order_relaxed);
}

PyThreadState *cy_py_release_gil(void)
{
    PyThreadState *thread = PyEval_SaveThread();
    atomic_store_explicit(&taken, false, memory_order_relaxed);
    return thread;
}

void cy_py_take_gil(PyThreadState *thread)
{
    bool claimed = claim();
    const int64_t deadline = claimed ? 0 : nanoseconds() + PATIENCE_NS;
    while (!claimed && nanoseconds() < deadline)
        claimed = claim();
    PyEval_RestoreThread(thread);
    if (!claimed)
        atomic_store_explicit(&taken, true, memory_order_relaxed);
}
