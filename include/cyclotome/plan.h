/* Exact products in any ring Z_q[x] / (f): name the ring, and get a plan for multiplying in it.
 *
 * A plan lives in memory that the caller gives, must not be moved, and is only read once made, so threads may
 * share it. Each call also takes scratch memory, which it wipes. Either may be at any address. The ring is
 * public; no branch or address depends on the elements. There is no planner on AVR. */
#ifndef CYCLOTOME_PLAN_H
#define CYCLOTOME_PLAN_H

#include <cyclotome/base.h>

CYCLOTOME_BEGIN_DECLS

#define CYCLOTOME_RING_MAX_Q (UINT64_C(1) << 62)
#define CYCLOTOME_RING_MAX_DEGREE 131072

/* What to plan for. Zero is the default for each field after `modulus`. */
typedef struct {
    uint64_t q;             /* from 2 to CYCLOTOME_RING_MAX_Q, prime or not */
    size_t degree;          /* of f, from 1 to CYCLOTOME_RING_MAX_DEGREE */
    const int64_t *modulus; /* the degree + 1 coefficients of f, lowest first; the last is 1 mod q */
    /* Every coefficient of a right operand is congruent to one of at most this size. Products check it. */
    uint64_t small_bound;
    /* The columns of the matrices to plan for. Any number works; more than these may take longer. */
    size_t columns;
    /* A candidate's name, or its first parts up to a slash. Null takes the least modelled cost. */
    const char *strategy;
    uint64_t reserved[4]; /* must be zero */
} cyclotome_ring;

/* Reads a polynomial in one letter, such as "x^761 - x - 1", "X**256 + 1" or "3*x^2 + 2x", and gives its
 * degree and its degree + 1 coefficients in [0, q). With `modulus` null it gives the degree alone.
 * On CYCLOTOME_RING_BAD_TEXT, `*degree` is the offset of the fault. */
CYCLOTOME_CALL cyclotome_ring_parse(int64_t *modulus, size_t *degree, size_t capacity, const char *text,
                                    uint64_t q);

/* A way to multiply. Costs, and names after their first part, differ by back end and may change between
 * releases; results do not. */
typedef struct {
    char name[64]; /* such as "crt/32bit/radix3/sparse" */
    uint64_t cost; /* modelled cycles for one product */
} cyclotome_candidate;

/* Counts the candidates that fit the ring, its bounds and its `strategy`, and writes up to `capacity` of
 * them, cheapest first. */
CYCLOTOME_CALL cyclotome_ring_candidates(cyclotome_candidate *out, size_t *count, size_t capacity,
                                         const cyclotome_ring *ring);

/* Making a plan. */

typedef struct cyclotome_plan cyclotome_plan;

CYCLOTOME_CALL cyclotome_plan_size(size_t *size, const cyclotome_ring *ring);

/* Makes the plan within `workspace`, or gives CYCLOTOME_SHORT_BUFFER. It keeps no pointer into `ring`, and
 * there is nothing to release but the workspace. */
CYCLOTOME_CALL cyclotome_plan_init(const cyclotome_plan **plan, void *workspace, size_t size,
                                   const cyclotome_ring *ring);

/* The scratch bytes for a matrix of that many columns, and with 1 for every other call but inversion. */
CYCLOTOME_API size_t cyclotome_plan_scratch_size(const cyclotome_plan *plan, size_t columns);

/* Reading a plan. */

/* The name of the candidate chosen. */
CYCLOTOME_API const char *cyclotome_plan_strategy(const cyclotome_plan *plan);

/* A node of the decomposition. Its children follow it, one deeper. The words are for people, and may change.
 */
typedef struct {
    unsigned depth;
    const char *name;
    const char *detail; /* sizes, moduli and bounds */
} cyclotome_step;

/* Step 0 is the root. Null after the last. Steps and their words last as long as the plan. */
CYCLOTOME_API const cyclotome_step *cyclotome_plan_step(const cyclotome_plan *plan, size_t index);

/* The steps as a tree in ASCII. Writes at most `capacity` bytes, the last a zero, and returns the whole
 * length without that zero. */
CYCLOTOME_API size_t cyclotome_plan_describe(const cyclotome_plan *plan, char *out, size_t capacity);

/* Elements. Each is `degree` adjacent integers, lowest degree first, aligned for their type. */

typedef enum {
    CYCLOTOME_FORMAT_INT8 = 1,
    CYCLOTOME_FORMAT_UINT8 = 2,
    CYCLOTOME_FORMAT_INT16 = 3,
    CYCLOTOME_FORMAT_UINT16 = 4,
    CYCLOTOME_FORMAT_INT32 = 5,
    CYCLOTOME_FORMAT_UINT32 = 6,
    CYCLOTOME_FORMAT_INT64 = 7,
    CYCLOTOME_FORMAT_UINT64 = 8,
    CYCLOTOME_FORMAT_PREPARED_LEFT = 9, /* not integers: see cyclotome_plan_prepare */
    CYCLOTOME_FORMAT_PREPARED_RIGHT = 10
} cyclotome_format;

/* Any value is taken mod q. A coefficient outside (-q, q) costs time, which shows that there was one. */
typedef struct {
    const void *data;
    cyclotome_format format;
    ptrdiff_t stride; /* bytes from each element to the next; 0 repeats one */
} cyclotome_operands;

/* Coefficients are in [0, q), and the format must hold q - 1. A result may be exactly the operand that it is
 * made from, except in a matrix product; nothing else may overlap. A call that fails on an element's value
 * has written the results before that one; other failures write nothing. */
typedef struct {
    void *data;
    cyclotome_format format;
    ptrdiff_t stride;
} cyclotome_results;

/* Products. CYCLOTOME_RING_NOT_SMALL means that a right operand passes the ring's `small_bound`. */

/* out[i] = left[i] right[i], for i below `count`. An operand that repeats is prepared once. */
CYCLOTOME_CALL cyclotome_plan_mul(const cyclotome_plan *plan, const cyclotome_results *out,
                                  const cyclotome_operands *left, const cyclotome_operands *right,
                                  size_t count, void *scratch, size_t scratch_size);

/* out[i] = the sum of matrix[i * columns + j] vector[j]. The vector is the right operand. */
CYCLOTOME_CALL cyclotome_plan_matvec(const cyclotome_plan *plan, const cyclotome_results *out,
                                     const cyclotome_operands *matrix, const cyclotome_operands *vector,
                                     size_t rows, size_t columns, void *scratch, size_t scratch_size);

/* The bytes of one element in any format, or 0 if that names none. */
CYCLOTOME_API size_t cyclotome_plan_element_size(const cyclotome_plan *plan, cyclotome_format format);

/* Does the part of a product that needs one operand alone. `out` has a prepared format and overlaps nothing.
 * It is aligned to 8 bytes, and fastest at 64. It may be copied, and is as secret as `in`. A plan that was
 * not made in the same way, or the other side of a product, answers CYCLOTOME_NOT_PREPARED. */
CYCLOTOME_CALL cyclotome_plan_prepare(const cyclotome_plan *plan, const cyclotome_results *out,
                                      const cyclotome_operands *in, size_t count, void *scratch,
                                      size_t scratch_size);

/* Transforms, for prime q and f = x^n + 1 or x^n - 1; otherwise CYCLOTOME_RING_NOT_SPLIT.
 *
 * Let m be the largest power of two that divides n and for which there is a root of unity of order 2m (for
 * x^n + 1) or m (for x^n - 1); it must be at least 2. Let z be the least such root, and r(i) be i with its
 * log2(m) bits reversed. Factor i is x^(n/m) - z^(2 r(i) + 1), or x^(n/m) - z^r(i). A transform is the
 * residues modulo each factor in turn, lowest degree first. For their rings this is the NTT of FIPS 203 and
 * 204. */

/* m, or 0 if the ring does not split. */
CYCLOTOME_API size_t cyclotome_plan_factor_count(const cyclotome_plan *plan);

/* The w of factor `index`, which is x^(n/m) - w; or 0 if there is no such factor. */
CYCLOTOME_API uint64_t cyclotome_plan_factor_root(const cyclotome_plan *plan, size_t index);

CYCLOTOME_CALL cyclotome_plan_ntt(const cyclotome_plan *plan, const cyclotome_results *out,
                                  const cyclotome_operands *in, size_t count, void *scratch,
                                  size_t scratch_size);
CYCLOTOME_CALL cyclotome_plan_inverse_ntt(const cyclotome_plan *plan, const cyclotome_results *out,
                                          const cyclotome_operands *in, size_t count, void *scratch,
                                          size_t scratch_size);

/* Inversion, for prime q; otherwise CYCLOTOME_RING_NOT_PRIME. The ring's `small_bound` does not apply. */

CYCLOTOME_API size_t cyclotome_plan_invert_scratch_size(const cyclotome_plan *plan);

/* out[i] = 1 / in[i], or CYCLOTOME_RING_NOT_INVERTIBLE, which is all that is revealed. */
CYCLOTOME_CALL cyclotome_plan_invert(const cyclotome_plan *plan, const cyclotome_results *out,
                                     const cyclotome_operands *in, size_t count, void *scratch,
                                     size_t scratch_size);

CYCLOTOME_END_DECLS

#endif
