/* clang-format off */
/* What the kernels for q = 8380417 share. Users name `q` and `temp`. */
.set Q, 8380417
.set MINUS_Q_INVERSE, -58728449                 /* mod 2^32 */
.set SIZE, 1024

/* The kernels with long multiplies are the only ones of the M4, and those for public data on the M3. */
#ifdef CY_CORTEX_M4
#define LONG(name) cy_r8380417_##name##_m4
#else
#define LONG(name) cy_r8380417_##name##_m3_vartime
#endif

#define load_value ldr
#define store_value str

/* Takes off floor(x / 2^23) q, which leaves 0 to 2^23, give or take x / 2^10. Not negative if x >= -q. */
.macro reduce x
    asr     temp, \x, #23
    mls     \x, temp, q, \x
.endm

.macro add_q_if_negative x
    and     temp, q, \x, asr #31
    add     \x, \x, temp
.endm
