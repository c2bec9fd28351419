/* The guard sets DIT around secret work where the CPU has it, and leaves nothing in the scratch registers. */
/* lint: aarch64 -DHAS_DIT */
#include <cyclotome/mlkem.h>

#include "base/guard.h"
#include "base/guard_aarch64.h"
#include "check.h"

#ifdef HAS_DIT
#include <asm/hwcap.h>
#include <sys/auxv.h>

/* QEMU 7 has DIT but does not report it, so this takes the place of the C library's function. */
unsigned long getauxval(unsigned long type)
{
    return type == AT_HWCAP ? HWCAP_SHA3 | HWCAP_DIT : 0;
}

static bool dit_is_set(void)
{
    uint64_t dit;
    __asm__ volatile("mrs %0, " CY_DIT_REGISTER : "=r"(dit));
    return dit != 0;
}

TEST(nested_guards_set_dit_and_restore_the_callers)
{
    CHECK(!dit_is_set());
    const cy_guard outer = cy_guard_enter(), inner = cy_guard_enter();
    CHECK(dit_is_set());
    cy_guard_leave(inner);
    CHECK(dit_is_set());
    cy_guard_leave(outer);
    CHECK(!dit_is_set());
}

static int fill_and_note_dit(void *seen, uint8_t *out, size_t len)
{
    *(bool *)seen = dit_is_set();
    check_fill(out, len);
    return 0;
}

TEST(dit_is_set_during_key_generation_and_clear_after)
{
    uint8_t pk[CYCLOTOME_MLKEM512_PUBLIC_KEY_SIZE], sk[CYCLOTOME_MLKEM512_SECRET_KEY_SIZE];
    bool seen = false;
    CHECK(cyclotome_mlkem512_keygen(pk, sk, &(cyclotome_rng){fill_and_note_dit, &seen}) == CYCLOTOME_OK);
    CHECK(seen && !dit_is_set());
}
#else
TEST(a_cpu_without_dit_is_not_asked_for_it)
{
    CHECK(!(cy_aarch64_features() & CY_AARCH64_DIT));
    cy_guard_leave(cy_guard_enter());
}
#endif

#define SCRATCH_VECTORS "0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31"
#define SCRATCH_GENERAL "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17"

/* Fills the scratch registers with ones, calls `leave`, and gives the OR of what they then hold. */
uint64_t left_in_registers(void (*leave)(cy_guard));
__asm__(".text\n"
        "left_in_registers: stp x19, x30, [sp, -16]!\n"
        "mov x19, x0\n"
        ".irp r," SCRATCH_VECTORS "\n movi v\\r\\().16b, 255\n .endr\n"
        ".irp r," SCRATCH_GENERAL "\n mov x\\r, -1\n .endr\n"
        "mov x0, 0\n"
        "blr x19\n"
        ".irp r," SCRATCH_VECTORS "\n orr v0.16b, v0.16b, v\\r\\().16b\n .endr\n"
        ".irp r," SCRATCH_GENERAL "\n orr x0, x0, x\\r\n .endr\n"
        "umaxv b0, v0.16b\n"
        "fmov x1, d0\n"
        "orr x0, x0, x1\n"
        "ldp x19, x30, [sp], 16\n"
        "ret");

static void do_nothing(cy_guard guard)
{
    (void)guard;
}

TEST(leaving_clears_every_scratch_register)
{
    CHECK(left_in_registers(do_nothing) != 0);
    CHECK(left_in_registers(cy_guard_leave) == 0);
}
