#include "keyfile/der.h"

#include <string.h>

#include "keyfile/base64.h"

static uint8_t next_byte(cy_der *der)
{
    der->left--;
    if (!der->base64)
        return *der->at++;
    while (der->held < 8) {
        unsigned sextet;
        if (cy_base64_value(&sextet, *der->at++)) {
            der->bits = der->bits << 6 | sextet;
            der->held += 6;
        } else if (der->at[-1] == '\\') {
            der->at++; /* the n of an escaped line end */
        }
    }
    der->held -= 8;
    return (uint8_t)(der->bits >> der->held);
}

void cy_der_read_secret(uint8_t *out, cy_der *der, size_t len)
{
    for (size_t i = 0; i < len; i++)
        out[i] = next_byte(der);
}

void cy_der_read_public(uint8_t *out, cy_der *der, size_t len)
{
    cy_der_read_secret(out, der, len);
    cy_declassify(out, len); /* tags, lengths, names and public keys */
}

static uint8_t next_public_byte(cy_der *der)
{
    uint8_t byte;
    cy_der_read_public(&byte, der, 1);
    return byte;
}

uint8_t cy_der_peek(const cy_der *der)
{
    cy_der ahead = *der;
    return ahead.left > 0 ? next_public_byte(&ahead) : 0;
}

/* Reads a length in its shortest form, of at most what is left after it. */
static bool read_length(size_t *len, cy_der *der)
{
    uint32_t length = next_public_byte(der);
    if (length >= 0x80) {
        const unsigned count = (unsigned)length - 0x80;
        if (count > 3 || count > der->left || cy_der_peek(der) == 0)
            return false;
        length = 0;
        for (unsigned i = 0; i < count; i++)
            length = length << 8 | next_public_byte(der);
        if (length < 0x80)
            return false;
    }
    *len = (size_t)length;
    return length <= der->left;
}

bool cy_der_take(cy_der *contents, cy_der *der, uint8_t tag)
{
    cy_der rest = *der;
    size_t len;
    if (rest.left < 2 || next_public_byte(&rest) != tag || !read_length(&len, &rest))
        return false;
    if (contents) {
        *contents = rest;
        contents->left = len;
    }
    if (len == rest.left) /* nothing follows, so nothing need be decoded to find it */
        rest.left = len = 0;
    for (; len > 0; len--)
        next_byte(&rest);
    *der = rest;
    return true;
}

bool cy_der_equals(cy_der der, const uint8_t *bytes, size_t len)
{
    if (der.left != len)
        return false;
    unsigned difference = 0;
    for (size_t i = 0; i < len; i++)
        difference |= (unsigned)(next_byte(&der) ^ bytes[i]);
    return !cy_reveal_nonzero(difference); /* a difference refuses the file */
}

void cy_der_prepend(cy_der_writer *writer, const void *bytes, size_t len)
{
    writer->size += len;
    if (writer->end)
        memcpy(writer->end - writer->size, bytes, len);
}

void cy_der_wrap(cy_der_writer *writer, uint8_t tag, size_t mark)
{
    const size_t len = writer->size - mark;
    const size_t long_form = (size_t)(len > 0x7F) + (len > 0xFF);
    const uint8_t digits[2] = {(uint8_t)(len >> 8), (uint8_t)len};
    const uint8_t head[2] = {tag, (uint8_t)(long_form ? 0x80 | long_form : len)};
    cy_der_prepend(writer, digits + 2 - long_form, long_form);
    cy_der_prepend(writer, head, sizeof head);
}

void cy_der_prepend_element(cy_der_writer *writer, uint8_t tag, const void *contents, size_t len)
{
    const size_t mark = writer->size;
    cy_der_prepend(writer, contents, len);
    cy_der_wrap(writer, tag, mark);
}
