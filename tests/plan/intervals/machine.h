/* An interval machine for the planner's engines, at every width of lane and with any number of moduli.
 *
 * A lane holds no number but a handle, which names an interval, so the planner's copies and transpositions
 * run unchanged. An operation gives SPOILT if it might overflow, leave its domain or read SPOILT. So a result
 * that is not SPOILT was computed with no overflow for any operands. */
#ifndef TESTS_PLAN_INTERVALS_MACHINE_H
#define TESTS_PLAN_INTERVALS_MACHINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

__extension__ typedef __int128 number;

/* The first three stand for 0, for any of [0, q), and for any of (-q, q). */
enum { ZERO, CANONICAL, LOOSE, SPOILT };

/* Whose bounds a modular product has, as the vector headers state them. */
typedef enum {
    ROUNDED,     /* 16-bit lanes, and Neon */
    FLOORED,     /* other signed 32-bit lanes */
    UNSIGNED,    /* arch/x86/unsigned32.h */
    BIASED,      /* portable 64-bit lanes, and IFMA */
    BIASED_ROUGH /* other 64-bit lanes */
} contract;

typedef struct {
    unsigned lane_bits, radix_bits;
    contract kind;
    bool used;
} lane_type;

typedef enum { ADD, SUB, DIFFERENCE, FOLD, ADD_IF_NEGATIVE, MULMOD, REDUCE } operation;

/* Forgets all handles. */
void machine_start(uint64_t q);
int64_t machine_constant(number value);
/* Whether a handle names only numbers in [0, q). */
bool machine_is_canonical(int64_t handle);

/* Works on `count` lanes. The modular operations take q in `b`, but for a difference, which takes it in `q`.
 */
void machine_apply(lane_type *type, operation what, void *out, const void *a, const void *b, int64_t q,
                   size_t count);

/* A sum of long products is held as its largest size, or as -1 if it is spoilt. */
number machine_mac(const lane_type *type, number sum, int64_t a, int64_t b);
int64_t machine_reduce_sum(const lane_type *type, number sum, int64_t q);

#endif
