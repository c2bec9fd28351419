#include "posix.h"

#include "suggest.h"

#include <ctype.h>
#include <string.h>

#include "report.h"

#define LONGEST 32

/* Keeps letters and digits, in lower case. */
static size_t simplify(char out[LONGEST], const char *name)
{
    size_t len = 0;
    for (; *name && len < LONGEST; name++)
        if (isalnum((unsigned char)*name))
            out[len++] = (char)tolower((unsigned char)*name);
    return len;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, changes and swaps of neighbours. */
static size_t edits(const char *a, size_t a_len, const char *b, size_t b_len)
{
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= a_len; i++) {
        for (size_t j = 0; j <= b_len; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                least(least(cost[i - 1][j], cost[i][j - 1]) + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_len][b_len];
}

void suggest(suggestion *so_far, const char *name)
{
    char typed[LONGEST], meant[LONGEST];
    const size_t typed_len = simplify(typed, so_far->typed), meant_len = simplify(meant, name);
    const size_t shared = least(typed_len, meant_len);
    size_t distance = edits(typed, typed_len, meant, meant_len);
    if (shared >= 3 && memcmp(typed, meant, shared) == 0) /* "ML-KEM", "encapsulate" */
        distance = least(distance, 1);
    if (distance > least(2, typed_len / 3) || (so_far->count > 0 && distance > so_far->distance))
        return;
    if (distance < so_far->distance)
        so_far->count = 0;
    so_far->distance = distance;
    if (so_far->count < COUNT(so_far->best))
        so_far->best[so_far->count++] = name;
}

static const char *append(const char *text, const char *more)
{
    return joined(text, strlen(text), more);
}

const char *suggestion_text(const suggestion *found, const char *otherwise)
{
    if (found->count == 0)
        return append("; ", otherwise);
    const char *text = append("; did you mean ", found->best[0]);
    for (size_t i = 1; i < found->count; i++)
        text = append(append(text, i + 1 < found->count ? ", " : " or "), found->best[i]);
    return append(text, "?");
}
