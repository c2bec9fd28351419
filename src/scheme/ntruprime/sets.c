#include <cyclotome/ntruprime.h>

#include "scheme/kem_calls.h"
#include "scheme/ntruprime/ntruprime.h"
#include "scheme/ntruprime/sets.h"

#define DEFINE_SET(id, ID, letter, core, public_code, p, q, ...)                                  \
    CY_RPRIME_DECLARE_CODES(p);                                                                   \
    _Static_assert(CY_KEM_PREPARED_HEAD + sizeof(cy_ntruprime_key) +                              \
                           3 * sizeof(int16_t) * CY_RPRIME_PREPARED(p) <=                         \
                       sizeof(cyclotome_##id##_prepared_secret_key),                              \
                   "a prepared key has room");                                                    \
    _Static_assert(CY_RPRIME_PREPARED(p) + CY_RPRIME_CODE_SPARE(p) <= CY_NTRUPRIME_SCRATCH(p),    \
                   "coding has room");                                                            \
    _Static_assert(CY_DIVSTEPS_SCRATCH(p) >= CY_NTRUPRIME_SCRATCH(p), "key generation has room"); \
    static const cy_ntruprime_set id = {CY_KEM_SET(id, ID, #id, letter, (p) % 256),               \
                                        &(core),                                                  \
                                        &cy_rprime##p,                                            \
                                        &cy_rprime##p##_##public_code,                            \
                                        &cy_rprime##p##_rounded,                                  \
                                        {q, ((1 << 26) + (q) / 2) / (q), __VA_ARGS__}};           \
    CY_DEFINE_KEM_CALLS(id, ID, NTRUPRIME, ntruprime, p, (letter) == 'p')

#define DEFINE_NTRULPR(id, ID, p, q, w, ...) \
    DEFINE_SET(id, ID, 'l', cy_ntrulpr, rounded, p, q, __VA_ARGS__, w)

#define DEFINE_SNTRUP(id, ID, p, q, w)                                                                \
    DEFINE_SET(id, ID, 'p', cy_sntrup, full, p, q, 0, 0, 0, 0, w)                                     \
    void cy_##id##_keygen_batch(cyclotome_keygen_item *items, size_t count, const cyclotome_rng *rng) \
    {                                                                                                 \
        CY_KEM_WORK(id, NTRUPRIME, keygen, p, true);                                                  \
        cy_sntrup_enter_batch(work, items, count, rng);                                               \
    }

CY_SNTRUP_SETS(DEFINE_SNTRUP)
CY_NTRULPR_SETS(DEFINE_NTRULPR)
