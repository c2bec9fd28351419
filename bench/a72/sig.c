/* Runs one signature scheme for the meter. Every signer has the same keys and messages and draws only zeros,
 * and so makes the same number of attempts. */
#include "contender.h"

enum { KEYS = 3, MESSAGES = 2 };

int main(void)
{
    static uint8_t pk[2592], sk[4896], sig[4627], message[MESSAGE_BYTES];
    for (unsigned i = 0; i < KEYS; i++) {
        use_zeros(false);
        if (timed_keygen(pk, sk) != 0)
            return 1;
        use_zeros(true);
        for (unsigned j = 0; j < MESSAGES; j++) {
            message[0]++;
            if (timed_sign(sig, message, sk) != 0)
                return 1;
            record(sig, sizeof sig);
        }
        if (timed_verify(sig, message, pk) != 0)
            return 2;
    }
    return report();
}
