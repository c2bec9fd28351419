/* Each other C file of this folder is a ring, and enters its subjects in a SUBJECTS { ... } block. */
#ifndef BENCH_MULTIPLIERS_SUBJECT_H
#define BENCH_MULTIPLIERS_SUBJECT_H

#include <stdbool.h>

#define SUBJECTS __attribute__((constructor)) static void enter_subjects(void)

/* Times run(argument). Subjects with the same `row` are compared. The pointers must stay valid. */
void subject(const char *row, const char *multiplier, bool is_default, void (*run)(const void *argument),
             const void *argument);

#endif
