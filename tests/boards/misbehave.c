/* Fails in the way that a macro chooses, to show that the emulators notice. */
/* lint: cortex-m4 avr */
#include "check.h"

#ifdef UNALIGNED
TEST(an_unaligned_load_faults)
{
    static uint32_t words[2];
    __asm__ volatile("ldr r0, [%0, #1]" : : "r"(words) : "r0");
}
#elif defined(DEEP)
TEST(sixteen_kibibytes_of_stack_do_not_fit)
{
    volatile uint8_t large[16384];
    large[0] = 1;
    CHECK(large[0] == 1);
}
#else
TEST(this_claim_is_false_on_purpose)
{
    CHECK(check_random() == 0);
}
#endif
