/* The little of DER (X.690) that key files need. */
#ifndef CY_KEYFILE_DER_H
#define CY_KEYFILE_DER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CY_DER_INTEGER = 0x02,
    CY_DER_BIT_STRING = 0x03,
    CY_DER_OCTET_STRING = 0x04,
    CY_DER_NULL = 0x05,
    CY_DER_OID = 0x06,
    CY_DER_UTF8_STRING = 0x0C,
    CY_DER_SEQUENCE = 0x30,
    CY_DER_FIELD_0 = 0x80, /* [0] around bytes */
    CY_DER_FIELD_1 = 0x81,
    CY_DER_NESTED_0 = 0xA0 /* [0] around other elements */
};

/* A run of bytes still to be read. It decodes base64 as it goes, so no copy of a file is ever made.
 * A copy of a reader reads on independently. */
typedef struct {
    const uint8_t *at;
    size_t left;
    bool base64;         /* the text at `at` is known to spell `left` bytes; see pem.h */
    unsigned bits, held; /* the low `held` of `bits` are decoded and not yet read */
} cy_der;

/* The tag of the next element, or 0 at the end. */
uint8_t cy_der_peek(const cy_der *der);

/* Steps over the next element and gives its contents, unless that is null.
 * False, with nothing read, if the element has another tag, is not DER or is cut short. */
bool cy_der_take(cy_der *contents, cy_der *der, uint8_t tag);

/* These need len <= der->left. The second declassifies what it reads. */
void cy_der_read_secret(uint8_t *out, cy_der *der, size_t len);
void cy_der_read_public(uint8_t *out, cy_der *der, size_t len);

/* Whether exactly these bytes are left, which is all that it reveals. */
bool cy_der_equals(cy_der der, const uint8_t *bytes, size_t len);

/* Writes backwards, so that each length is known before its header. With a null `end` it only counts. */
typedef struct {
    uint8_t *end;
    size_t size;
} cy_der_writer;

void cy_der_prepend(cy_der_writer *writer, const void *bytes, size_t len);

/* Makes one element, of under 64 KiB, of all that was written since writer->size was `mark`. */
void cy_der_wrap(cy_der_writer *writer, uint8_t tag, size_t mark);

void cy_der_prepend_element(cy_der_writer *writer, uint8_t tag, const void *contents, size_t len);

#endif
