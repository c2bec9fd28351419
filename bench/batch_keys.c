/* Times sntrup761 keys made one at a time and 32 at a time, in turns, from a trivial generator. */
#include <cyclotome/cyclotome.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum { BATCH = 32, TURNS = 100 };
#define TARGET 3.0

static int fill(void *state, uint8_t *out, size_t len)
{
    uint64_t *word = state;
    for (size_t done = 0; done < len; done += sizeof *word) {
        *word = *word * 6364136223846793005U + 1442695040888963407U;
        memcpy(out + done, word, len - done < sizeof *word ? len - done : sizeof *word);
    }
    return 0;
}

static double microseconds(void)
{
    struct timespec now;
    (void)timespec_get(&now, TIME_UTC);
    return 1e6 * (double)(now.tv_sec % 1000000) + 1e-3 * (double)now.tv_nsec;
}

int main(void)
{
    static uint8_t pks[BATCH][CYCLOTOME_SNTRUP761_PUBLIC_KEY_SIZE],
        sks[BATCH][CYCLOTOME_SNTRUP761_SECRET_KEY_SIZE];
    cyclotome_keygen_item items[BATCH];
    for (unsigned i = 0; i < BATCH; i++)
        items[i] = (cyclotome_keygen_item){.pk = pks[i], .sk = sks[i]};
    const cyclotome_kem *kem = cyclotome_kem_find("sntrup761");
    uint64_t state = 1;
    const cyclotome_rng rng = {fill, &state};
    double alone = 1e9, together = 1e9;
    for (unsigned turn = 0; turn < TURNS; turn++) {
        const double start = microseconds();
        for (unsigned i = 0; i < 4; i++)
            if (cyclotome_sntrup761_keygen(pks[i], sks[i], &rng))
                return 1;
        const double middle = microseconds();
        if (cyclotome_kem_keygen_batch(kem, items, BATCH, &rng))
            return 1;
        const double each = (microseconds() - middle) / (int)BATCH, one = (middle - start) / 4;
        alone = one < alone ? one : alone;
        together = each < together ? each : together;
    }
    return printf("sntrup761 on %s, best of %d: %.1f us a key alone, %.1f in a batch of %d: %.2fx, target "
                  "%.2fx: %s\n",
                  cyclotome_backend(), TURNS, alone, together, BATCH, alone / together, TARGET,
                  alone >= TARGET * together ? "met" : "MISSED") < 0;
}
