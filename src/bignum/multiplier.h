/* The contract between Montgomery arithmetic and its interchangeable multipliers.
 *
 * A multiplier chooses its own R = 2^r_bits and its own form for a residue, an "element": limbs, chunks or
 * digits, reduced as lazily as it likes. Elements are plain memory, copied and selected as arrays of limbs.
 * The modulus and all residues are secret, except to a `_vartime` multiplier; sizes are public. */
#ifndef CY_BIGNUM_MULTIPLIER_H
#define CY_BIGNUM_MULTIPLIER_H

#include "bignum/limbs.h"

#define CY_MODULUS_MAX_BITS 4096U
#define CY_MOST_ENTRIES 64U /* in a table of powers, whose length is even */

typedef struct cy_multiplier cy_multiplier;

/* Arithmetic modulo one odd m > 1. */
typedef struct {
    const cy_multiplier *multiplier;
    const cy_limb *modulus;
    size_t bits, limbs;    /* of m, exactly */
    cy_limb minus_inverse; /* -1/m mod 2^CY_LIMB_BITS */

    /* Set by the multiplier's `measure`. */
    size_t r_bits;        /* at least `bits`; the more often 2 divides it, the sooner R^2 is found */
    size_t element_limbs; /* elements lie at multiples of this from an address aligned as a room is */
    size_t state_limbs;
    size_t ways; /* 1, except in a pair */

    cy_limb *state;     /* the multiplier's constants and scratch, aligned as a room is; the owner wipes it */
    cy_limb *r_squared; /* an element */
} cy_mont;

/* An output may be the same element as any input. A kernel's own frame must stay within what the guard wipes
 * (base/guard.c), so anything large belongs in `state`. */
struct cy_multiplier {
    /* Sets the three sizes from `bits`, which may be anything from 2 to CY_MODULUS_MAX_BITS. */
    void (*measure)(cy_mont *mont);
    /* Fills `state`. May be null. */
    void (*setup)(const cy_mont *mont);
    /* Changes of form, not of value: from `limbs` limbs below m, and back to the least residue. */
    void (*load)(const cy_mont *mont, cy_limb *element, const cy_limb *integer);
    void (*store)(const cy_mont *mont, cy_limb *integer, const cy_limb *element);
    /* a b / R and a a / R, mod m. */
    void (*multiply)(const cy_mont *mont, cy_limb *out, const cy_limb *a, const cy_limb *b);
    void (*square)(const cy_mont *mont, cy_limb *out, const cy_limb *a);
    /* The table scan: cy_limbs_select, or a faster twin. */
    void (*select)(cy_limb *out, const cy_limb *table, size_t len, size_t count, cy_limb index);
    /* Null, or a multiplier for two moduli at once, which raises powers and needs R^2 given. Its modulus,
     * integers and exponents are two joined, of equal length; its index has a byte for each. It measures
     * r_bits as 0 if they are too long. */
    const cy_multiplier *pair;
};

/* `load` and `store` for elements that are the least residue in limbs, padded with zeros. */
void cy_mont_load_limbs(const cy_mont *mont, cy_limb *element, const cy_limb *integer);
void cy_mont_store_limbs(const cy_mont *mont, cy_limb *integer, const cy_limb *element);

extern const cy_multiplier cy_multiplier_fios; /* portable C */

/* The measured winner on this CPU for a modulus of `bits` bits: among the constant-time multipliers, and
 * among all, for work on public values. */
const cy_multiplier *cy_multiplier_for(size_t bits);
const cy_multiplier *cy_multiplier_for_vartime(size_t bits);

/* For tests and benchmarks: each multiplier that this CPU runs, with its name, and then null. */
const cy_multiplier *cy_multiplier_at(size_t index, const char **name);

#endif
