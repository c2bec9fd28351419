#define _POSIX_C_SOURCE 200809L
#include <cyclotome/cyclotome.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"

TEST(a_parent_and_its_forked_children_make_different_keys)
{
    uint8_t pk[3][CYCLOTOME_MLKEM512_PUBLIC_KEY_SIZE], sk[CYCLOTOME_MLKEM512_SECRET_KEY_SIZE];
    int ends[2], status;
    CHECK(cyclotome_mlkem512_keygen(pk[0], sk, NULL) == CYCLOTOME_OK); /* would fill any buffer of entropy */
    CHECK(pipe(ends) == 0);
    for (int i = 1; i < 3; i++) {
        const pid_t child = fork();
        CHECK(child >= 0);
        if (child == 0)
            _exit(cyclotome_mlkem512_keygen(pk[i], sk, NULL) || write(ends[1], pk[i], sizeof pk[i]) < 0);
        CHECK(waitpid(child, &status, 0) == child && status == 0);
        CHECK(read(ends[0], pk[i], sizeof pk[i]) == (ssize_t)sizeof pk[i]);
    }
    CHECK(cyclotome_mlkem512_keygen(pk[0], sk, NULL) == CYCLOTOME_OK);
    for (int i = 0; i < 3; i++)
        CHECK(memcmp(pk[i], pk[(i + 1) % 3], sizeof pk[i]) != 0);
}
