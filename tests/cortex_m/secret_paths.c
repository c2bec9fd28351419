/* Links everything that handles a secret, for test_cortex_m.py to disassemble. It is never run. */
#include <cyclotome/cyclotome.h>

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
#ifdef PLANT_A_FAULT
    volatile uint32_t secret = 0;
    secret = planted_remainder(secret);
#endif
    return cyclotome_kem_decaps(kem, bytes, bytes, 0, bytes, 0) != CYCLOTOME_OK ||
           cyclotome_sig_keygen(sig, bytes, bytes, NULL) != CYCLOTOME_OK;
}
