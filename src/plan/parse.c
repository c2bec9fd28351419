/* Reads a polynomial as people type it: terms [NUMBER] [*] [LETTER [^ or ** NUMBER]] between signs. */
#include <cyclotome/plan.h>
#include <string.h>

#include "plan/field.h"

#ifdef CY_LARGE_OBJECTS
typedef struct {
    const char *at;
    char letter; /* 0 until one is seen */
    cy_field q;
} reader;

static char peek(reader *in)
{
    while (*in->at == ' ' || (*in->at >= '\t' && *in->at <= '\r'))
        in->at++;
    return *in->at;
}

static bool accept(reader *in, const char *token)
{
    const bool found = peek(in) && strncmp(in->at, token, strlen(token)) == 0;
    in->at += found ? strlen(token) : 0;
    return found;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool accept_letter(reader *in)
{
    const char lower = (char)(peek(in) | 0x20);
    if (lower < 'a' || lower > 'z' || (in->letter && lower != in->letter))
        return false;
    in->letter = lower;
    in->at++;
    return true;
}

/* An exponent past the limit is given as one more than the limit. Braces, as in LaTeX, are allowed. */
static bool read_exponent(reader *in, size_t *exponent)
{
    const bool braced = accept(in, "{");
    if (!is_digit(peek(in)))
        return false;
    for (*exponent = 0; is_digit(*in->at); in->at++) {
        *exponent = 10 * *exponent + (size_t)(*in->at - '0');
        *exponent = *exponent > CYCLOTOME_RING_MAX_DEGREE ? CYCLOTOME_RING_MAX_DEGREE + 1 : *exponent;
    }
    return !braced || accept(in, "}");
}

static bool read_term(reader *in, uint64_t *coefficient, size_t *exponent)
{
    const bool numbered = is_digit(peek(in));
    for (*coefficient = !numbered; is_digit(*in->at); in->at++)
        *coefficient = cy_field_add(&in->q, cy_field_mul(&in->q, *coefficient, 10 % in->q.q),
                                    (uint64_t)(*in->at - '0') % in->q.q);
    const bool times = numbered && accept(in, "*");
    *exponent = accept_letter(in);
    if (*exponent == 0)
        return numbered && !times;
    return !(accept(in, "^") || accept(in, "**")) || read_exponent(in, exponent);
}

/* Gives the highest exponent, and adds the terms to `modulus` if there is one. */
static bool read_terms(reader *in, int64_t *modulus, size_t *degree)
{
    *degree = 0;
    for (bool first = true; first || peek(in); first = false) {
        const bool minus = accept(in, "-") || accept(in, "\xE2\x88\x92"); /* the typographer's, in UTF-8 */
        uint64_t coefficient;
        size_t exponent;
        if (!(minus || accept(in, "+") || first) || !read_term(in, &coefficient, &exponent))
            return false;
        *degree = exponent > *degree ? exponent : *degree;
        if (modulus)
            modulus[exponent] = (int64_t)cy_field_sub(&in->q, (uint64_t)modulus[exponent],
                                                      minus ? coefficient : in->q.q - coefficient);
    }
    return true;
}

cyclotome_status cyclotome_ring_parse(int64_t *modulus, size_t *degree, size_t capacity, const char *text,
                                      uint64_t q)
{
    if (!degree || !text)
        return CYCLOTOME_BAD_ARGUMENT;
    *degree = 0;
    if (q < 2 || q > CYCLOTOME_RING_MAX_Q)
        return CYCLOTOME_RING_BAD_Q;
    reader in = {text, 0, cy_field_of(q)};
    if (!read_terms(&in, NULL, degree)) {
        *degree = (size_t)(in.at - text);
        return CYCLOTOME_RING_BAD_TEXT;
    }
    if (*degree < 1 || *degree > CYCLOTOME_RING_MAX_DEGREE)
        return CYCLOTOME_RING_BAD_DEGREE;
    if (!modulus)
        return CYCLOTOME_OK;
    if (capacity <= *degree)
        return CYCLOTOME_SHORT_BUFFER;
    memset(modulus, 0, (*degree + 1) * sizeof *modulus);
    in.at = text;
    read_terms(&in, modulus, degree);
    return CYCLOTOME_OK;
}
#endif
