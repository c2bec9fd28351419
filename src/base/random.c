/* The caller's generator, or the system's. Nothing is buffered, so forked children never repeat bytes. */
#include <cyclotome/base.h>

#if defined(__linux__)
#include <errno.h>
#include <sys/random.h>

static cyclotome_status system_random(uint8_t *out, size_t len)
{
    while (len > 0) {
        const ssize_t got = getrandom(out, len, 0);
        if (got < 0 && errno == EINTR)
            continue;
        if (got <= 0)
            return CYCLOTOME_RNG_FAILED;
        out += got;
        len -= (size_t)got;
    }
    return CYCLOTOME_OK;
}
#elif defined(__APPLE__) || defined(__FreeBSD__) || defined(__OpenBSD__) || defined(__NetBSD__)
void arc4random_buf(void *out, size_t len); /* <stdlib.h> hides it in strict C */

static cyclotome_status system_random(uint8_t *out, size_t len)
{
    arc4random_buf(out, len);
    return CYCLOTOME_OK;
}
#else
static cyclotome_status system_random(const uint8_t *out, size_t len)
{
    (void)out;
    (void)len;
    return CYCLOTOME_NO_RNG;
}
#endif

cyclotome_status cyclotome_random(uint8_t *out, size_t len, const cyclotome_rng *rng)
{
    cyclotome_status status;
    if ((!out && len > 0) || (rng && !rng->fill))
        status = CYCLOTOME_BAD_ARGUMENT;
    else if (rng)
        status = rng->fill(rng->state, out, len) == 0 ? CYCLOTOME_OK : CYCLOTOME_RNG_FAILED;
    else
        status = system_random(out, len);
    if (status != CYCLOTOME_OK)
        cyclotome_wipe(out, len);
    return status;
}
