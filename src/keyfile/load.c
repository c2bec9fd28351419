/* Finds the one key that a file means. */
#include <string.h>

#include "base/guard.h"
#include "keyfile/format.h"
#include "keyfile/pem.h"

enum { PRIVATE = 1, PUBLIC = 2, CERTIFICATE = 4 };

#define MOST_COPIES 8 /* of a key in one file, since each costs as much as making it */

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static unsigned kind_of_label(const char *label)
{
    if (ends_with(label, CY_LABEL_PRIVATE))
        return PRIVATE;
    if (ends_with(label, CY_LABEL_PUBLIC))
        return PUBLIC;
    return strcmp(label, "CERTIFICATE") == 0 ? CERTIFICATE : 0;
}

static unsigned kind_of_key(const cy_key *key)
{
    if (key->sk.known)
        return PRIVATE;
    return key->form == CYCLOTOME_FORM_CERTIFICATE ? CERTIFICATE : PUBLIC;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* What a label rules out by itself. Such blocks may have headers, so their bodies are left unread. */
static cy_outcome judge_label(const char *label, bool shuns_rsa)
{
    static const char *const ours[] = {CY_LABEL_PRIVATE, CY_LABEL_PUBLIC, CY_LABEL_OWN_PRIVATE,
                                       CY_LABEL_OWN_PUBLIC, "CERTIFICATE"};
    for (size_t i = 0; i < sizeof ours / sizeof *ours; i++)
        if (strcmp(label, ours[i]) == 0)
            return cy_plainly(CYCLOTOME_OK);
    if (!shuns_rsa && (strcmp(label, CY_LABEL_RSA_PRIVATE) == 0 || strcmp(label, CY_LABEL_RSA_PUBLIC) == 0))
        return cy_plainly(CYCLOTOME_OK);
    if (starts_with(label, "ENCRYPTED "))
        return cy_plainly(CYCLOTOME_FILE_ENCRYPTED);
    return cy_because(CYCLOTOME_FILE_UNKNOWN_ALGORITHM,
                      "unsupported algorithm: the PEM label names another kind of key, such as EC or SSH");
}

static cy_outcome read_block(cy_key *key, cy_text *text, const char *label)
{
    cy_der body, fields;
    cy_outcome outcome = judge_label(label, cy_key_shuns_rsa(key));
    if (outcome.status != CYCLOTOME_OK)
        return outcome;
    const cy_text start = *text;
    if (!cy_pem_open(&body, text, label))
        return cy_plainly(cy_pem_is_encrypted(start) ? CYCLOTOME_FILE_ENCRYPTED : CYCLOTOME_FILE_BAD_PEM);
    if (!cy_der_take(&fields, &body, CY_DER_SEQUENCE) || body.left > 0)
        return cy_plainly(CYCLOTOME_FILE_BAD_DER);
    outcome = cy_key_decode(key, fields);
    key->encoding = CYCLOTOME_PEM;
    if (outcome.status == CYCLOTOME_OK && kind_of_key(key) != kind_of_label(label))
        return cy_because(CYCLOTOME_FILE_BAD_PEM, "the PEM label does not say what the block holds");
    return outcome;
}

/* A further block must be the same key, and is kept if it knows more of it. Not inlined, so that only a file
 * of several keys pays for the stack. */
static CY_NOINLINE cy_outcome merge_block(cy_key *key, cy_text *text, const char *label)
{
    cy_key other = {.shuns_rsa = key->shuns_rsa};
    cy_outcome outcome = read_block(&other, text, label);
    if (outcome.status == CYCLOTOME_OK && !cy_keys_agree(key, &other))
        outcome = cy_plainly(CYCLOTOME_FILE_SEVERAL_KEYS);
    if (outcome.status == CYCLOTOME_OK && other.sk.known + other.seed.known > key->sk.known + key->seed.known)
        *key = other;
    cyclotome_wipe(&other, sizeof other);
    return outcome;
}

static bool is_not_for_us(cy_outcome outcome)
{
    return outcome.status == CYCLOTOME_FILE_ENCRYPTED || outcome.status == CYCLOTOME_FILE_UNKNOWN_ALGORITHM;
}

/* Reads the blocks of those kinds. One that is not for this library is an error only if no other is. */
static cy_outcome scan_blocks(cy_key *key, cy_text text, unsigned kinds)
{
    cy_outcome result = cy_plainly(CYCLOTOME_FILE_NO_KEY);
    char label[CY_PEM_LABEL_SIZE];
    unsigned copies = 0;
    while (cy_pem_find(label, &text)) {
        if (!(kind_of_label(label) & kinds))
            continue;
        const bool found = result.status == CYCLOTOME_OK;
        const cy_outcome outcome = found ? merge_block(key, &text, label) : read_block(key, &text, label);
        if (outcome.status != CYCLOTOME_OK && !is_not_for_us(outcome))
            return outcome;
        if (outcome.status == CYCLOTOME_OK && ++copies > MOST_COPIES)
            return cy_because(CYCLOTOME_FILE_SEVERAL_KEYS, "the file repeats its key more than eight times");
        if (!found)
            result = outcome;
    }
    return result;
}

/* An RSA key beside another is the classical half of a bundle, and is passed over unread. */
static cy_outcome read_blocks(cy_key *key, cy_text text, unsigned kinds)
{
    key->shuns_rsa = true;
    const cy_outcome outcome = scan_blocks(key, text, kinds);
    key->shuns_rsa = false;
    return is_not_for_us(outcome) ? scan_blocks(key, text, kinds) : outcome;
}

static cy_outcome read_pem(cy_key *key, cy_text text, unsigned wanted)
{
    const cy_outcome outcome = read_blocks(key, text, wanted);
    if (outcome.status != CYCLOTOME_FILE_NO_KEY)
        return outcome;
    const cy_outcome lesser = read_blocks(key, text, ~wanted);
    return wanted == PRIVATE && lesser.status == CYCLOTOME_FILE_SEVERAL_KEYS
               ? cy_plainly(CYCLOTOME_NO_SECRET_KEY)
               : lesser;
}

/* A shell or an editor may have added a line end. */
static bool only_line_ends(cy_der rest)
{
    while (rest.left > 0 && (rest.at[rest.left - 1] == '\n' || rest.at[rest.left - 1] == '\r'))
        rest.left--;
    return rest.left == 0;
}

/* Whether a file that is no whole SEQUENCE starts like a key in DER, as text never does. */
static bool starts_like_der(const uint8_t *file, size_t len)
{
    return len > 2 && file[0] == CY_DER_SEQUENCE &&
           (file[1] == 0x81 || file[1] == 0x82 || file[2] == CY_DER_INTEGER || file[2] == CY_DER_UTF8_STRING);
}

static cy_outcome read_file(cy_key *key, const uint8_t *file, size_t len, unsigned wanted)
{
#if SIZE_MAX > CYCLOTOME_KEY_MAX_FILE_SIZE
    if (len > CYCLOTOME_KEY_MAX_FILE_SIZE)
        return cy_plainly(CYCLOTOME_FILE_TOO_LARGE);
#endif
    if (len == 0)
        return cy_because(CYCLOTOME_FILE_NO_KEY, "the file is empty");
    cy_der rest = {.at = file, .left = len}, fields;
    if (cy_der_take(&fields, &rest, CY_DER_SEQUENCE) && only_line_ends(rest)) {
        key->encoding = CYCLOTOME_DER;
        const cy_outcome outcome = cy_key_decode(key, fields);
        if (outcome.status != CYCLOTOME_FILE_BAD_DER || starts_like_der(file, len))
            return outcome;
    }
    if (starts_like_der(file, len))
        return cy_plainly(CYCLOTOME_FILE_BAD_DER);
    return read_pem(key, (cy_text){file, file + len}, wanted);
}

static cyclotome_status load(cy_key *key, const char **reason, const uint8_t *file, size_t len,
                             unsigned wanted)
{
    const cy_guard guard = cy_guard_enter();
    cyclotome_wipe(key, sizeof(cyclotome_key));
    cy_outcome outcome = cy_plainly(CYCLOTOME_BAD_ARGUMENT);
    if (key && (file || len == 0)) {
        outcome = read_file(key, file, len, wanted);
        if (outcome.status == CYCLOTOME_OK && wanted == PRIVATE && !key->sk.known)
            outcome = cy_plainly(CYCLOTOME_NO_SECRET_KEY);
    }
    cy_zero_on_failure(outcome.status, key, sizeof(cyclotome_key));
    if (reason)
        *reason = outcome.reason ? outcome.reason : cyclotome_strerror(outcome.status);
    cy_guard_leave(guard);
    return outcome.status;
}

cyclotome_status cyclotome_key_load(cyclotome_key *key, const char **reason, const uint8_t *file,
                                    size_t file_len)
{
    return load((cy_key *)key, reason, file, file_len, PRIVATE | PUBLIC);
}

cyclotome_status cyclotome_key_load_private(cyclotome_key *key, const char **reason, const uint8_t *file,
                                            size_t file_len)
{
    return load((cy_key *)key, reason, file, file_len, PRIVATE);
}
