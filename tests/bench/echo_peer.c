/* A peer that is cyclotome itself, for ML-KEM-512. With FAULT=1 it gives one wrong shared secret. */
#include <cyclotome/mlkem.h>
#include <stdbool.h>
#include <string.h>

#ifndef FAULT
#define FAULT 0
#endif

/* Call and Operation of bench/peers/interface. */
typedef struct {
    uint8_t *pk, *sk, *token;
    size_t token_len;
    uint8_t *ss;
    const uint8_t *msg;
    size_t msg_len;
    uint8_t *random, *prepared;
} call;

typedef bool function(const call *c);

const char *race_about(void);
function *race_find(const char *scheme, unsigned operation);

static int copy(void *tape, uint8_t *out, size_t len)
{
    memcpy(out, tape, len);
    return 0;
}

static bool keygen(const call *c)
{
    return cyclotome_mlkem512_keygen(c->pk, c->sk, &(cyclotome_rng){copy, c->random}) == CYCLOTOME_OK;
}

static bool encaps(const call *c)
{
    return cyclotome_mlkem512_encaps(c->token, c->ss, c->pk, &(cyclotome_rng){copy, c->random}) ==
           CYCLOTOME_OK;
}

static bool decaps(const call *c)
{
    static unsigned calls;
    const bool succeeded = cyclotome_mlkem512_decaps(c->ss, c->token, c->sk) == CYCLOTOME_OK;
    if (++calls == 10)
        c->ss[31] ^= FAULT;
    return succeeded;
}

const char *race_about(void)
{
    return "echo: cyclotome itself";
}

function *race_find(const char *scheme, unsigned operation)
{
    function *const functions[] = {keygen, encaps, decaps};
    return strcmp(scheme, "ML-KEM-512") == 0 && operation < 3 ? functions[operation] : NULL;
}
