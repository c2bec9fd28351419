#include "plan/story.h"

#include <string.h>

#include "plan/field.h"

#ifdef CY_LARGE_OBJECTS
typedef struct {
    char *text;
    size_t capacity, length;
} writer;

static void put(writer *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++, out->length++)
        if (out->length + 1 < out->capacity)
            out->text[out->length] = text[i];
    if (out->capacity > 0)
        out->text[out->length < out->capacity ? out->length : out->capacity - 1] = 0;
}

static void put_text(writer *out, const char *text)
{
    put(out, text, strlen(text));
}

static void put_number(writer *out, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    put(out, digits + first, sizeof digits - first);
}

void cy_append(char *text, size_t capacity, const char *format, const uint64_t *numbers)
{
    writer out = {text, capacity, strlen(text)};
    for (; *format; format++) {
        if (*format == '#') {
            put_number(&out, *numbers++);
        } else if (*format == '~') {
            const uint64_t tenths = (10 * *numbers++ + CY_BIT / 2) / CY_BIT;
            put_number(&out, tenths / 10);
            put_text(&out, ".");
            put_number(&out, tenths % 10);
        } else {
            put(&out, format, 1);
        }
    }
}

void cy_story_step(cy_story *story, unsigned depth, const char *name)
{
    story->count += story->count < CY_MAX_STEPS;
    char *detail = story->details[story->count - 1];
    story->steps[story->count - 1] = (cyclotome_step){depth, name, detail};
    *detail = 0;
}

void cy_story_say(cy_story *story, const char *format, const uint64_t *numbers)
{
    cy_append(story->details[story->count - 1], sizeof *story->details, format, numbers);
}

/* Whether the branch at this depth goes on below step `index`. */
static bool continues(const cy_story *story, size_t index, unsigned depth)
{
    for (size_t later = index + 1; later < story->count && story->steps[later].depth >= depth; later++)
        if (story->steps[later].depth == depth)
            return true;
    return false;
}

size_t cy_story_print(const cy_story *story, char *out, size_t capacity)
{
    writer text = {out, out ? capacity : 0, 0};
    put_text(&text, "");
    for (size_t i = 0; story && i < story->count; i++) {
        const cyclotome_step *step = &story->steps[i];
        for (unsigned depth = 1; depth < step->depth; depth++)
            put_text(&text, continues(story, i, depth) ? "|  " : "   ");
        if (step->depth > 0)
            put_text(&text, continues(story, i, step->depth) ? "+- " : "`- ");
        put_text(&text, step->name);
        put_text(&text, ": ");
        put_text(&text, step->detail);
        put_text(&text, "\n");
    }
    return text.length;
}
#endif
