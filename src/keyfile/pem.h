/* PEM (RFC 7468): read as editors and tools leave it, written in the strict form. */
#ifndef CY_KEYFILE_PEM_H
#define CY_KEYFILE_PEM_H

#include "keyfile/der.h"

typedef struct {
    const uint8_t *at, *end;
} cy_text;

#define CY_PEM_LABEL_SIZE 48

/* Moves past the next BEGIN line and gives its label; false if there is none. */
bool cy_pem_find(char label[CY_PEM_LABEL_SIZE], cy_text *text);

/* After cy_pem_find: checks the base64 and the END line, moves past them and gives a reader of the bytes. */
bool cy_pem_open(cy_der *body, cy_text *text, const char *label);

/* After cy_pem_find, for a block that does not open: whether it has the headers of OpenSSL's old encryption.
 */
bool cy_pem_is_encrypted(cy_text text);

size_t cy_pem_size(const char *label, size_t der_len);

/* Encodes in place: `file` has cy_pem_size bytes, the last `der_len` of which are the DER. */
void cy_pem_encode(uint8_t *file, const char *label, size_t der_len);

#endif
