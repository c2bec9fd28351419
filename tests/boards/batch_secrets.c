/* Traces the one batch that a board does not take item by item: sntrup's keys share an inversion. */
/* lint: cortex-m4 -Iboards */
#include <cyclotome/cyclotome.h>

#include "known.h"
#include "secrets.h"

static void vary(unsigned variant)
{
    vary_randomness(variant, known_draws, KEYGEN_BYTES - 1); /* so that the second key differs */
}

static void keygen_batch(void)
{
    static uint8_t pk[2][CYCLOTOME_SNTRUP653_PUBLIC_KEY_SIZE], sk[2][CYCLOTOME_SNTRUP653_SECRET_KEY_SIZE];
    static cyclotome_keygen_item items[] = {{.pk = pk[0], .sk = sk[0]}, {.pk = pk[1], .sk = sk[1]}};
    expect_success(cyclotome_kem_keygen_batch(cyclotome_kem_find("sntrup653"), items, 2, &rng));
}

int main(void)
{
    TRACE(vary, keygen_batch);
    return failures != 0;
}
