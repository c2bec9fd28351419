/* What a command looks like, and how its arguments are read. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stddef.h>

/* In the order of the help. */
typedef enum {
    OPTION_OUTPUT,
    OPTION_PUB,
    OPTION_SECRET,
    OPTION_SEED,
    OPTION_CONTEXT,
    OPTION_CONTEXT_HEX,
    OPTION_DETERMINISTIC,
    OPTION_PREHASH,
    OPTION_MU,
    OPTION_PADDING,
    OPTION_HASH,
    OPTION_SALT_LENGTH,
    OPTION_LABEL,
    OPTION_LABEL_HEX,
    OPTION_FORM,
    OPTION_DER,
    OPTION_RAW,
    OPTION_SCHEME,
    OPTION_Q,
    OPTION_MODULUS,
    OPTION_SMALL,
    OPTION_COLUMNS,
    OPTION_STRATEGY,
    OPTION_COMPARE,
    OPTION_SECONDS,
    OPTION_FORCE,
    OPTION_COUNT
} option_id;

#define TAKES(name) (1U << OPTION_##name)

typedef struct {
    char *options[OPTION_COUNT]; /* null if absent; a flag's own text if it has no value */
    char **operands;
    size_t operand_count;
} arguments;

typedef struct {
    const char *name;
    const char *operands[3]; /* those that must be given */
    bool takes_schemes;      /* any number of scheme names may follow */
    unsigned options;        /* TAKES(...) | ... */
    const char *output;      /* what -o names, if it must be given */
    const char *summary, *details, *examples;
    int (*run)(const arguments *given);
} command;

/* Reads the words after the command's name, or dies. False if they ask for help. */
bool parse_arguments(arguments *given, const command *chosen, char **words, size_t count);

/* Dies if both were given. */
void forbid_together(const arguments *given, option_id a, option_id b);

/* Dies if any of TAKES(...) | ... was given. */
void forbid_for(const arguments *given, unsigned options, const char *scheme);

void print_command_help(const command *chosen);

#endif
