/* Text is refused at a place within it, or reads the same when written out plainly. A small ring that it
 * names is planned, and must multiply as schoolbook does. The input is q in eight bytes, and then the text.
 */
#include <cyclotome/plan.h>
#include <inttypes.h>

#include "fuzz.h"

#define SMALL_DEGREE 80

__extension__ typedef unsigned __int128 wide;

static void check_plain_form(const int64_t *modulus, size_t degree, uint64_t q)
{
    char *text = malloc(32 * (degree + 1)), *end = text;
    int64_t *again = malloc((degree + 1) * sizeof *again);
    size_t same_degree;
    for (size_t i = 0; i <= degree; i++) {
        CLAIM((uint64_t)modulus[i] < q);
        if (modulus[i] != 0 || i == degree)
            end += snprintf(end, 32, "+%" PRId64 "x^%zu", modulus[i], i);
    }
    CLAIM(cyclotome_ring_parse(again, &same_degree, degree + 1, text, q) == CYCLOTOME_OK &&
          same_degree == degree);
    CLAIM(memcmp(again, modulus, (degree + 1) * sizeof *again) == 0);
    free(again);
    free(text);
}

/* Horner's rule in the ring. */
static void schoolbook(uint64_t *out, const uint64_t *a, const uint64_t *b, const cyclotome_ring *ring)
{
    const uint64_t q = ring->q;
    memset(out, 0, ring->degree * sizeof *out);
    for (size_t i = ring->degree; i-- > 0;) {
        const uint64_t top = out[ring->degree - 1];
        for (size_t j = ring->degree; j-- > 0;)
            out[j] = (uint64_t)(((j > 0 ? out[j - 1] : 0) + (wide)top * (q - (uint64_t)ring->modulus[j]) +
                                 (wide)a[i] * b[j]) %
                                q);
    }
}

static void check_product(const cyclotome_ring *ring)
{
    uint64_t a[SMALL_DEGREE], b[SMALL_DEGREE], product[SMALL_DEGREE], expected[SMALL_DEGREE];
    const cyclotome_plan *plan;
    size_t size;
    const cyclotome_status status = cyclotome_plan_size(&size, ring);
    CLAIM((status == CYCLOTOME_OK) == (ring->modulus[ring->degree] == 1));
    if (status != CYCLOTOME_OK)
        return;
    void *workspace = malloc(size);
    CLAIM(cyclotome_plan_init(&plan, workspace, size, ring) == CYCLOTOME_OK);
    const size_t scratch_size = cyclotome_plan_scratch_size(plan, 1);
    void *scratch = malloc(scratch_size);
    for (size_t i = 0; i < ring->degree; i++) { /* extremes, for centred arithmetic and for unsigned */
        a[i] = ring->q & 2 ? ring->q / 2 : ring->q - 1;
        b[i] = ring->q >> (i + 2) % 64 & 1 ? ring->q - a[i] : a[i];
    }
    CLAIM(cyclotome_plan_mul(plan, &(cyclotome_results){product, CYCLOTOME_FORMAT_UINT64, 0},
                             &(cyclotome_operands){a, CYCLOTOME_FORMAT_UINT64, 0},
                             &(cyclotome_operands){b, CYCLOTOME_FORMAT_UINT64, 0}, 1, scratch,
                             scratch_size) == CYCLOTOME_OK);
    schoolbook(expected, a, b, ring);
    CLAIM(memcmp(product, expected, ring->degree * sizeof *product) == 0);
    free(scratch);
    free(workspace);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input in = {data, size};
    const uint64_t q = take(&in, 8);
    char *text = calloc(in.left + 1, 1);
    size_t degree;
    memcpy(text, in.at, in.left);
    const cyclotome_status status = cyclotome_ring_parse(NULL, &degree, 0, text, q);
    CLAIM(status != CYCLOTOME_RING_BAD_TEXT || degree <= strlen(text));
    if (status == CYCLOTOME_OK) {
        int64_t *modulus = malloc((degree + 1) * sizeof *modulus);
        CLAIM(cyclotome_ring_parse(modulus, &degree, degree, text, q) == CYCLOTOME_SHORT_BUFFER);
        CLAIM(cyclotome_ring_parse(modulus, &degree, degree + 1, text, q) == CYCLOTOME_OK);
        check_plain_form(modulus, degree, q);
        if (degree <= SMALL_DEGREE)
            check_product(&(cyclotome_ring){.q = q, .degree = degree, .modulus = modulus});
        free(modulus);
    }
    free(text);
    return 0;
}
