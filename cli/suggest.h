/* Finds what a mistyped name was meant to be. */
#ifndef CLI_SUGGEST_H
#define CLI_SUGGEST_H

#include <stddef.h>

/* Start with {.typed = ...} and offer every name that would have been right. */
typedef struct {
    const char *typed;
    const char *best[3]; /* equally close */
    size_t count, distance;
} suggestion;

void suggest(suggestion *so_far, const char *name);

/* "; did you mean A or B?", or "; " and `otherwise` if nothing was close. */
const char *suggestion_text(const suggestion *found, const char *otherwise);

#endif
