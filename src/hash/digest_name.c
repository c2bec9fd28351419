#include <cyclotome/hash.h>
#include <stdbool.h>

#include "base/bytes.h"

/* In the order of cyclotome_hash_id, which starts at 1. */
static const char names[][12] = {"SHA-256",  "SHA-384",  "SHA-512",  "SHA-224",  "SHA-512/224", "SHA-512/256",
                                 "SHA3-224", "SHA3-256", "SHA3-384", "SHA3-512", "SHAKE128",    "SHAKE256"};

const char *cyclotome_hash_name(cyclotome_hash_id hash)
{
    return cyclotome_hash_size(hash) ? names[hash - 1] : NULL;
}

static bool is_mark(char c)
{
    return c == '-' || c == '_' || c == '/';
}

/* The next character that counts, in upper case. */
static int next_letter(const char **text)
{
    while (is_mark(**text))
        ++*text;
    const char c = *(*text)++;
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

static bool spells(const char *typed, const char *name)
{
    for (;;) {
        if (name[0] == '-' && name[-1] == 'A' && typed[0] == '2' && is_mark(typed[1]))
            typed++; /* SHA2-256 */
        const int letter = next_letter(&name);
        if (next_letter(&typed) != letter)
            return false;
        if (letter == '\0')
            return true;
    }
}

cyclotome_hash_id cyclotome_hash_find(const char *name)
{
    unsigned id = name ? (unsigned)CY_COUNT(names) : 0;
    while (id > 0 && !spells(name, names[id - 1]))
        id--;
    return (cyclotome_hash_id)id;
}
