/* The reader passes over zero bytes, which is all that it takes to read the ASCII in UTF-16 or UTF-32 of
 * either byte order. A byte-order mark is one more piece of text outside the blocks. */
#include "keyfile/pem.h"

#include <string.h>

#include "keyfile/base64.h"

#define LINE_BYTES 48 /* 64 letters */

enum { END_OF_TEXT = -1, LETTER = 256 };

static int next_char(cy_text *text)
{
    while (text->at < text->end && *text->at == 0)
        text->at++;
    return text->at < text->end ? *text->at++ : END_OF_TEXT;
}

/* As next_char, but every base64 letter is just LETTER. */
static int next_mark(cy_text *text)
{
    while (text->at < text->end) {
        unsigned sextet;
        const uint8_t c = *text->at++;
        if (cy_base64_value(&sextet, c))
            return LETTER;
        if (c != 0)
            return c;
    }
    return END_OF_TEXT;
}

static bool skip_word(cy_text *text, const char *word)
{
    cy_text rest = *text;
    for (; *word; word++)
        if (next_char(&rest) != *word)
            return false;
    *text = rest;
    return true;
}

static bool read_label(char label[CY_PEM_LABEL_SIZE], cy_text *text)
{
    for (size_t len = 0; len < CY_PEM_LABEL_SIZE; len++) {
        label[len] = '\0';
        if (skip_word(text, "-----"))
            return true;
        const int c = next_char(text);
        if (c < ' ' || c > '~')
            return false;
        label[len] = (char)c;
    }
    return false;
}

bool cy_pem_find(char label[CY_PEM_LABEL_SIZE], cy_text *text)
{
    unsigned dashes = 0;
    for (int mark; (mark = next_mark(text)) != END_OF_TEXT;) {
        dashes = mark == '-' ? dashes + 1 : 0;
        if (dashes >= 5 && skip_word(text, "BEGIN ") && read_label(label, text))
            return true;
    }
    return false;
}

/* 0xA0, after 0xC2 in UTF-8, is the no-break space that web pages and mail put in. */
static bool is_space(int c)
{
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xC2 || c == 0xA0;
}

/* Steps over the rest of \n or \r, as a key has them after a stay in JSON or an environment variable. */
static bool skip_escape(cy_text *text)
{
    return text->at < text->end && (*text->at == 'n' || *text->at == 'r') && next_char(text);
}

bool cy_pem_open(cy_der *body, cy_text *text, const char *label)
{
    const uint8_t *start = text->at;
    size_t letters = 0, padding = 0;
    for (int mark; (mark = next_mark(text)) != '-';) {
        if (mark == LETTER && padding == 0)
            letters++;
        else if (mark == '=')
            padding++;
        else if (!is_space(mark) && !(mark == '\\' && skip_escape(text)))
            return false;
    }
    *body = (cy_der){.at = start, .left = (letters >> 2) * 3 + ((letters & 3) * 3 >> 2), .base64 = true};
    return (letters & 3) != 1 && padding <= ((0 - letters) & 3) && skip_word(text, "----END ") &&
           skip_word(text, label) && skip_word(text, "-----");
}

bool cy_pem_is_encrypted(cy_text text)
{
    int mark = 0;
    while (mark != '-' && mark != END_OF_TEXT)
        mark = next_mark(&text);
    return skip_word(&text, "Type: 4,ENCRYPTED"); /* after "Proc-" */
}

static size_t boundary_size(const char *word, const char *label)
{
    return strlen(word) + strlen(label) + strlen("-----\n");
}

static uint8_t *put_text(uint8_t *out, const char *text)
{
    while (*text)
        *out++ = (uint8_t)*text++;
    return out;
}

static uint8_t *put_boundary(uint8_t *out, const char *word, const char *label)
{
    return put_text(put_text(put_text(out, word), label), "-----\n");
}

size_t cy_pem_size(const char *label, size_t der_len)
{
    size_t size = boundary_size("-----BEGIN ", label) + boundary_size("-----END ", label);
    for (size_t i = 0; i < der_len; i += 3)
        size += 4;
    for (size_t i = 0; i < der_len; i += LINE_BYTES)
        size++;
    return size;
}

/* The text still to be written is always longer than the DER still to be read, so it never overtakes. */
void cy_pem_encode(uint8_t *file, const char *label, size_t der_len)
{
    const uint8_t *der = file + cy_pem_size(label, der_len) - der_len;
    uint8_t *out = put_boundary(file, "-----BEGIN ", label);
    for (size_t i = 0, line_end = LINE_BYTES; i < der_len; i += 3) {
        const size_t left = der_len - i;
        const unsigned a = der[i], b = left > 1 ? der[i + 1] : 0, c = left > 2 ? der[i + 2] : 0;
        *out++ = cy_base64_letter(a >> 2);
        *out++ = cy_base64_letter((a << 4 | b >> 4) & 63);
        *out++ = left > 1 ? cy_base64_letter((b << 2 | c >> 6) & 63) : '=';
        *out++ = left > 2 ? cy_base64_letter(c & 63) : '=';
        if (left <= 3 || i + 3 == line_end) {
            *out++ = '\n';
            line_end += LINE_BYTES;
        }
    }
    put_boundary(out, "-----END ", label);
}
