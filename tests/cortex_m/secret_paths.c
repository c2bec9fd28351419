/* Links everything that handles a secret, for test_cortex_m.py to disassemble. It is never run. */
#include <cyclotome/cyclotome.h>

#include "ring/r8380417/cortex_m/challenge.h"

#ifdef PLANT_A_FAULT
__attribute__((noinline)) static uint32_t planted_remainder(uint32_t secret)
{
    return secret % 3329;
}
#endif

int main(void)
{
    static uint8_t bytes[8192];
    const cyclotome_kem *volatile kem = cyclotome_kem_find("ML-KEM-768");
    const cyclotome_sig *volatile sig = cyclotome_sig_find("ML-DSA-65");
    typedef void function(void);
    function *const volatile challenge_products[] = {
        (function *)cy_r8380417_prepare_challenge_ntt, (function *)cy_r8380417_prepare_small_ntt,
        (function *)cy_r8380417_multiply_small_ntt, (function *)cy_r8380417_prepare_challenge_nussbaumer,
        (function *)cy_r8380417_multiply_large_nussbaumer};
    (void)challenge_products[0];
#ifdef PLANT_A_FAULT
    volatile uint32_t secret = 0;
    secret = planted_remainder(secret);
#endif
    return cyclotome_modexp(bytes, bytes, 1, bytes, 1, bytes, 1) != CYCLOTOME_OK ||
           cyclotome_kem_decaps(kem, bytes, bytes, 0, bytes, 0) != CYCLOTOME_OK ||
           cyclotome_sig_keygen(sig, bytes, bytes, NULL) != CYCLOTOME_OK;
}
