/* Linked into the provider with --wrap: notes each operation of the library in the file that WITNESS names.
 */
#include <cyclotome/cyclotome.h>
#include <stdio.h>
#include <stdlib.h>

static void note(const char *operation)
{
    const char *path = getenv("WITNESS");
    FILE *file = path ? fopen(path, "a") : NULL;
    if (file) {
        fprintf(file, "%s\n", operation);
        fclose(file);
    }
}

#define WRAP(name, parameters, arguments)                \
    cyclotome_status __real_cyclotome_##name parameters; \
    cyclotome_status __wrap_cyclotome_##name parameters  \
    {                                                    \
        note(#name);                                     \
        return __real_cyclotome_##name arguments;        \
    }

typedef const void *in;
WRAP(kem_encaps, (in kem, void *ct, void *ss, in pk, size_t len, in rng), (kem, ct, ss, pk, len, rng))
WRAP(kem_decaps, (in kem, void *ss, in ct, size_t ct_len, in sk, size_t len), (kem, ss, ct, ct_len, sk, len))
WRAP(sig_sign_mu, (in scheme, void *sig, in mu, in sk, size_t len, in rng), (scheme, sig, mu, sk, len, rng))
WRAP(sig_verify,
     (in scheme, in sig, size_t sig_len, in msg, size_t msg_len, in text, size_t text_len, in pk, size_t len),
     (scheme, sig, sig_len, msg, msg_len, text, text_len, pk, len))
