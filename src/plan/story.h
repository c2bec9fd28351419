/* The words in which a plan describes itself. */
#ifndef CY_PLAN_STORY_H
#define CY_PLAN_STORY_H

#include <cyclotome/plan.h>

#define CY_MAX_STEPS 44
#define CY_STEP_DETAIL 128

typedef struct {
    size_t count;
    cyclotome_step steps[CY_MAX_STEPS];
    char details[CY_MAX_STEPS][CY_STEP_DETAIL];
} cy_story;

/* Adds to a string of `capacity` bytes, cutting it short if need be. In `format`, # takes the next number,
 * and ~ takes it in units of 1 / CY_BIT. */
void cy_append(char *text, size_t capacity, const char *format, const uint64_t *numbers);

/* Starts a step with a constant name, and adds to the last one's detail. */
void cy_story_step(cy_story *story, unsigned depth, const char *name);
void cy_story_say(cy_story *story, const char *format, const uint64_t *numbers);
#define CY_SAY(story, format, ...) cy_story_say(story, format, (const uint64_t[]){__VA_ARGS__})

size_t cy_story_print(const cy_story *story, char *out, size_t capacity);

#endif
