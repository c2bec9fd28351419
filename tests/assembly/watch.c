/* Says after main what watch.S saw. */
/* lint: host -DALWAYS_AT_BOUND=0 */
#include "assembly/watch.h"

#include <stdint.h>
#include <stdio.h>

typedef struct {
    void (*kernel)(void);
    uintptr_t ran_at_bound, damage;
    const char *name;
} record;

extern record watch_records[]; /* up to one with no name */
bool at_bound = ALWAYS_AT_BOUND;

int real_main(int argc, char **argv) __asm__("__real_main");
int watched_main(int argc, char **argv) __asm__("__wrap_main");

int watched_main(int argc, char **argv)
{
    int status = real_main(argc, argv);
    for (const record *each = watch_records; each->name; each++) {
        if (each->damage) {
            printf("lost a register: %s\n", each->name);
            status = 1;
        } else if (each->ran_at_bound) {
            printf("at its bound: %s\n", each->name);
        }
    }
    return status;
}
