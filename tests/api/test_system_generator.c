/* Takes the place of Linux's getrandom, to play interruptions, short reads and failures. */
#include <cyclotome/mlkem.h>
#include <errno.h>
#include <sys/types.h>

#include "check.h"

static unsigned calls, fails_at;

ssize_t getrandom(void *out, size_t len, unsigned flags);

/* Every other call is interrupted, and the rest give one byte. */
ssize_t getrandom(void *out, size_t len, unsigned flags)
{
    (void)len, (void)flags;
    errno = ++calls == fails_at ? ENOSYS : EINTR;
    if (calls == fails_at || calls % 2)
        return -1;
    *(uint8_t *)out = (uint8_t)(calls / 2);
    return 1;
}

TEST(interrupted_and_short_reads_are_continued)
{
    uint8_t out[40];
    calls = fails_at = 0;
    CHECK(cyclotome_random(out, sizeof out, NULL) == CYCLOTOME_OK);
    for (size_t i = 0; i < sizeof out; i++)
        CHECK(out[i] == i + 1);
}

TEST(a_failure_at_any_read_gives_no_key)
{
    static const uint8_t zeros[CYCLOTOME_MLKEM512_SECRET_KEY_SIZE];
    uint8_t pk[CYCLOTOME_MLKEM512_PUBLIC_KEY_SIZE], sk[sizeof zeros];
    for (fails_at = 1; fails_at <= 2 * 64; fails_at++) {
        calls = 0;
        memset(sk, 1, sizeof sk);
        CHECK(cyclotome_mlkem512_keygen(pk, sk, NULL) == CYCLOTOME_RNG_FAILED);
        CHECK(memcmp(sk, zeros, sizeof sk) == 0);
    }
}
