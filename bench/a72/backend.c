/* Chooses the back end that BACKEND names, before anything is timed. */
/* lint: aarch64 -DBACKEND="neon" */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */
#include <cyclotome/base.h>
#include <stdlib.h>
#include <string.h>

__attribute__((constructor)) static void choose_backend(void)
{
    if (setenv("CYCLOTOME_BACKEND", BACKEND, 1) != 0 || strcmp(cyclotome_backend(), BACKEND) != 0)
        exit(3);
}
