/* Runs one subject of bench/multipliers: that of ROW by MULTIPLIER, or by the default if that is empty. */
/* lint: aarch64 -DROW="" -DMULTIPLIER="" */
#include <string.h>

#include "../multipliers/subject.h"

void timed_product(void (*run)(const void *argument), const void *argument);

__attribute__((noinline)) void timed_product(void (*run)(const void *argument), const void *argument)
{
    run(argument);
}

static bool found;

void subject(const char *row, const char *multiplier, bool is_default, void (*run)(const void *argument),
             const void *argument)
{
    if (strcmp(row, ROW) == 0 && (MULTIPLIER[0] ? strcmp(multiplier, MULTIPLIER) == 0 : is_default)) {
        timed_product(run, argument);
        found = true;
    }
}

int main(void)
{
    return !found;
}
