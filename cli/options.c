#include "posix.h"

#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "report.h"
#include "suggest.h"

static const struct {
    const char *name;
    char letter;
    const char *value, *help;
} known[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"--output", 'o', "FILE", "where to write; - is standard output"},
    [OPTION_PUB] = {"--pub", 0, "FILE", "write the public key too"},
    [OPTION_SECRET] = {"--secret", 0, "FILE", "write the shared secret there, as bytes, and print nothing"},
    [OPTION_SEED] = {"--seed", 0, "HEX", "derive the key from this seed; other users may see it in `ps`"},
    [OPTION_CONTEXT] = {"--context", 0, "TEXT", "up to 255 bytes that name the signature's purpose"},
    [OPTION_CONTEXT_HEX] = {"--context-hex", 0, "HEX", "the same, in hexadecimal"},
    [OPTION_DETERMINISTIC] = {"--deterministic", 0, NULL,
                              "use no randomness: the same input gives the same signature"},
    [OPTION_PREHASH] = {"--prehash", 0, "HASH", "HashML-DSA, with SHA-256, SHA-512, SHA3-256, SHAKE256, ..."},
    [OPTION_MU] = {"--mu", 0, NULL, "FILE is not the message but its mu; see `cyclotome help mu`"},
    [OPTION_PADDING] = {"--padding", 0, "NAME", "RSA's: pkcs1 (the default) or pss to sign, oaep to encrypt"},
    [OPTION_HASH] = {"--hash", 0, "HASH", "RSA's: SHA-256 (the default), SHA-384, SHA-512, SHA3-256, ..."},
    [OPTION_SALT_LENGTH] = {"--salt-length", 0, "N",
                            "PSS's; by default the digest's to sign, and any to verify"},
    [OPTION_LABEL] = {"--label", 0, "TEXT", "what the ciphertext is for; both sides must give the same"},
    [OPTION_LABEL_HEX] = {"--label-hex", 0, "HEX", "the same, in hexadecimal"},
    [OPTION_FORM] = {"--form", 0, "FORM",
                     "seed (the default), expanded or both; see `cyclotome help convert`"},
    [OPTION_DER] = {"--der", 0, NULL, "write DER, not PEM"},
    [OPTION_RAW] = {"--raw", 0, NULL, "keys are bare bytes, not key files; reading one needs --scheme"},
    [OPTION_SCHEME] = {"--scheme", 0, "NAME",
                       "the scheme of the key that is read, which may then be bare bytes"},
    [OPTION_Q] = {"--q", 0, "N", "the modulus of the coefficients, from 2 to 2^62"},
    [OPTION_MODULUS] = {"--modulus", 0, "TEXT", "a monic polynomial of degree 1 to 131072"},
    [OPTION_SMALL] = {"--small", 0, "N", "right operands have coefficients from -N to N"},
    [OPTION_COLUMNS] = {"--columns", 0, "N", "plan for matrices of this many columns"},
    [OPTION_STRATEGY] = {"--strategy", 0, "NAME", "use this one, or the best whose name starts so"},
    [OPTION_COMPARE] = {"--compare", 0, NULL, "list the strategies, and time each"},
    [OPTION_SECONDS] = {"--seconds", 0, "N", "how long to time each operation (0.1)"},
    [OPTION_FORCE] = {"--force", 'f', NULL, "replace files that exist"},
};

static size_t required_operands(const command *chosen)
{
    size_t count = 0;
    while (count < COUNT(chosen->operands) && chosen->operands[count])
        count++;
    return count;
}

static void print_usage(FILE *stream, const command *chosen)
{
    fprintf(stream, "Usage: cyclotome %s", chosen->name);
    for (size_t i = 0; i < required_operands(chosen); i++)
        fprintf(stream, " %s", chosen->operands[i]);
    if (chosen->output)
        fprintf(stream, " -o %s", chosen->output);
    fprintf(stream, "%s%s\n", chosen->takes_schemes ? " [SCHEME...]" : "",
            chosen->options ? " [OPTIONS]" : "");
}

void print_command_help(const command *chosen)
{
    print_usage(stdout, chosen);
    printf("\n%s\n%s", chosen->details, chosen->options ? "Options:\n" : "");
    for (unsigned id = 0; id < OPTION_COUNT; id++) {
        if (!(chosen->options >> id & 1))
            continue;
        const int width = (known[id].letter ? printf("  -%c, ", known[id].letter) : printf("      ")) +
                          (int)strlen(known[id].name);
        printf("%s %-*s%s\n", known[id].name, 24 - width, known[id].value ? known[id].value : "",
               known[id].help);
    }
    printf("%sExamples:\n%s", chosen->options ? "\n" : "", chosen->examples);
}

/* Dies unless the command has an option of that name, such as "--force" or "-f". */
static option_id find_option(const command *chosen, const char *name)
{
    suggestion near = {.typed = name};
    for (unsigned id = 0; id < OPTION_COUNT; id++) {
        const bool allowed = chosen->options >> id & 1;
        if (strcmp(name, known[id].name) == 0 || (name[1] == known[id].letter && name[2] == '\0')) {
            if (!allowed)
                die("%s takes no %s; see `cyclotome help %s`", chosen->name, name, chosen->name);
            return (option_id)id;
        }
        if (allowed)
            suggest(&near, known[id].name);
    }
    die("%s: unknown option %s%s", chosen->name, name, suggestion_text(&near, "--help lists the options"));
}

/* Reads the option in words[0]: --name, --name=VALUE, -x or -xVALUE. Says how many words it took. */
static size_t parse_option(arguments *given, const command *chosen, char **words, size_t count)
{
    char *word = words[0];
    const bool is_long = word[1] == '-';
    const size_t name_len = is_long ? strcspn(word, "=") : 2;
    char *value = word[name_len] ? word + name_len + (word[name_len] == '=') : NULL;
    const option_id id = find_option(chosen, joined(word, name_len, ""));
    /* OpenSSL's -out and -output would otherwise name files "ut" and "utput". */
    if (!is_long && strncmp(word, "-out", 4) == 0)
        die("%s: unknown option %s; did you mean -o?", chosen->name, word);
    if (given->options[id])
        die("%s: %s is given twice", chosen->name, known[id].name);
    if (!known[id].value && value)
        die("%s: %s takes no value", chosen->name, known[id].name);
    const bool takes_next = known[id].value && !value;
    /* Only a context or a label is free text; after any other option, "--force" means that the value was
     * forgotten. */
    if (takes_next &&
        (count < 2 || (id != OPTION_CONTEXT && id != OPTION_LABEL && strncmp(words[1], "--", 2) == 0)))
        die("%s: %s needs a value (%s)", chosen->name, word, known[id].value);
    given->options[id] = takes_next ? words[1] : value ? value : word;
    return takes_next ? 2 : 1;
}

static void check_complete(const arguments *given, const command *chosen)
{
    const size_t required = required_operands(chosen);
    if (given->operand_count < required)
        complain("%s: %s is missing", chosen->name, chosen->operands[given->operand_count]);
    else if (given->operand_count > required && !chosen->takes_schemes)
        complain("%s: unexpected argument %s", chosen->name, given->operands[required]);
    else if (chosen->output && !given->options[OPTION_OUTPUT])
        complain("%s: -o %s is missing (-o - is standard output)", chosen->name, chosen->output);
    else
        return;
    print_usage(stderr, chosen);
    exit(EXIT_UNUSABLE);
}

bool parse_arguments(arguments *given, const command *chosen, char **words, size_t count)
{
    *given = (arguments){.operands = (char **)allocate(count * sizeof(char *))};
    bool options_ended = false;
    for (size_t i = 0; i < count;) {
        if (options_ended || words[i][0] != '-' || words[i][1] == '\0') {
            given->operands[given->operand_count++] = words[i++];
        } else if (strcmp(words[i], "--") == 0) {
            options_ended = true;
            i++;
        } else if (strcmp(words[i], "--help") == 0 || strcmp(words[i], "-h") == 0) {
            return false;
        } else {
            i += parse_option(given, chosen, words + i, count - i);
        }
    }
    check_complete(given, chosen);
    return true;
}

void forbid_together(const arguments *given, option_id a, option_id b)
{
    if (given->options[a] && given->options[b])
        die("%s and %s cannot be used together", known[a].name, known[b].name);
}

void forbid_for(const arguments *given, unsigned options, const char *scheme)
{
    for (unsigned id = 0; id < OPTION_COUNT; id++)
        if (options >> id & 1 && given->options[id])
            die("%s is not for %s keys", known[id].name, scheme);
}
