/* Holds the compiler to a template's order of modular products, a layer of the NTT at a time. Left alone, it
 * follows one chain through the layers to save registers, and the multipliers wait. */
#ifndef CY_ARCH_X86_IN_ORDER_H
#define CY_ARCH_X86_IN_ORDER_H

#if !defined(CY_X86_EMULATION) && !defined(CY_SHADOWED)
CY_INLINE cy_vec cy_x86_in_order(cy_vec a)
{
    __asm__ volatile("" : "+v"(a));
    return a;
}

/* A twiddle is loaded. Knowing its value, the compiler would build it, or spell the product out in shifts. */
CY_INLINE cy_factor cy_x86_hidden_factor(const cy_twiddle *twiddle)
{
    __asm__("" : "+r"(twiddle));
    return cy_factor_splat(twiddle);
}

#define cy_factor_splat cy_x86_hidden_factor
#define cy_vec_mulmod(a, w, q) cy_x86_in_order(cy_vec_mulmod(cy_x86_in_order(a), w, q))
#endif

#endif
