/* Loads each file on standard input and describes it in one line. loader.py gives the format. */
#include <cyclotome/keyfile.h>
#include <stdio.h>
#include <stdlib.h>

static void print_hex(const uint8_t *bytes, size_t len)
{
    putchar('|');
    for (size_t i = 0; i < len; i++) {
        putchar("0123456789abcdef"[bytes[i] >> 4]);
        putchar("0123456789abcdef"[bytes[i] & 15]);
    }
}

static void print_saved(const cyclotome_key *key, cyclotome_key_form form, cyclotome_key_encoding encoding)
{
    const size_t size = cyclotome_key_file_size(key, form, encoding);
    uint8_t *file = malloc(size ? size : 1); /* exact, for the sanitizer */
    size_t len;
    const cyclotome_status status = cyclotome_key_save(file, &len, size, key, form, encoding);
    if (status == CYCLOTOME_OK)
        print_hex(file, len);
    else
        printf("|!%d", (int)status);
    free(file);
}

static void describe(int mode, const uint8_t *file, size_t len)
{
    static cyclotome_key key;
    const char *reason;
    const cyclotome_status status =
        (mode == 'p' ? cyclotome_key_load_private : cyclotome_key_load)(&key, &reason, file, len);
    printf("%d|%s|%s|%d|%d", (int)status, reason, status == CYCLOTOME_OK ? cyclotome_key_scheme(&key) : "",
           (int)cyclotome_key_source_form(&key), (int)cyclotome_key_source_encoding(&key));
    for (cyclotome_key_form part = CYCLOTOME_FORM_PUBLIC; part <= CYCLOTOME_FORM_EXPANDED; part++) {
        const uint8_t *bytes = cyclotome_key_bytes(&len, &key, part);
        print_hex(bytes, len);
    }
    for (cyclotome_key_form form = CYCLOTOME_FORM_PUBLIC; mode == 's' && form <= CYCLOTOME_FORM_PKCS1_PRIVATE;
         form++) {
        print_saved(&key, form, CYCLOTOME_PEM);
        print_saved(&key, form, CYCLOTOME_DER);
    }
    putchar('\n');
}

int main(void)
{
    puts(cyclotome_backend());
    for (uint8_t head[4]; fread(head, sizeof head, 1, stdin) == 1;) {
        const size_t len = (size_t)head[1] << 16 | (size_t)head[2] << 8 | head[3];
        uint8_t *file = malloc(len ? len : 1);
        if (file && fread(file, 1, len, stdin) == len)
            describe(head[0], file, len);
        free(file);
    }
    return 0;
}
