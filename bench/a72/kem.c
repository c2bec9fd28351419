/* Runs one KEM for the meter, through the three functions that a contender supplies. */
#include "contender.h"

#ifndef EXCHANGES
#define EXCHANGES 5
#endif

int main(void)
{
    static uint8_t pk[4096], sk[4096], ct[4096], sent[32], received[32];
    for (unsigned i = 0; i < EXCHANGES; i++) {
        if (timed_keygen(pk, sk) != 0 || timed_encaps(ct, sent, pk) != 0 ||
            timed_decaps(received, ct, sk) != 0)
            return 1;
        if (memcmp(sent, received, sizeof sent) != 0)
            return 2;
        record(ct, sizeof ct);
        record(sent, sizeof sent);
    }
    return report();
}
