/* What the provider offers: every KEM and signature scheme by name, and TLS groups and signatures. */
#include <openssl/prov_ssl.h>
#include <string.h>

#include "provider.h"

#define NIST_OID(family, arc)                      \
    .oid = "2.16.840.1.101.3.4." #family "." #arc, \
    .der_oid = {6, 9, 0x60, 0x86, 0x48, 1, 0x65, 3, 4, family, arc}
#define MLKEM(level, arc, code, bits)                                                         \
    {"ML-KEM-" #level,                                                                        \
     "ML-KEM-" #level ":MLKEM" #level ":id-alg-ml-kem-" #level ":2.16.840.1.101.3.4.4." #arc, \
     NIST_OID(4, arc),                                                                        \
     .tls_name = "MLKEM" #level,                                                              \
     .tls_code = (code),                                                                      \
     .security_bits = (bits)}
#define MLDSA(level, arc, code, bits)                                                        \
    {                                                                                        \
        "ML-DSA-" #level,                                                                    \
        "ML-DSA-" #level ":MLDSA" #level ":2.16.840.1.101.3.4.3." #arc ":id-ml-dsa-" #level, \
        NIST_OID(3, arc),                                                                    \
        .tls_name = "mldsa" #level,                                                          \
        .tls_code = (code),                                                                  \
        .security_bits = (bits)}

static const algorithm standards[] = {
    MLKEM(512, 1, 0x0200, 128), MLKEM(768, 2, 0x0201, 192), MLKEM(1024, 3, 0x0202, 256),
    MLDSA(44, 17, 0x0904, 128), MLDSA(65, 18, 0x0905, 192), MLDSA(87, 19, 0x0906, 256),
};

static const struct {
    const char *name, *kem;
    curve curve;
    unsigned code, security_bits;
} hybrids[] = {
    {"X25519MLKEM768", "ML-KEM-768", {"X25519", NULL, 32, 32, false}, 0x11EC, 192},
    {"SecP256r1MLKEM768", "ML-KEM-768", {"EC", "P-256", 65, 32, true}, 0x11EB, 192},
    {"SecP384r1MLKEM1024", "ML-KEM-1024", {"EC", "P-384", 97, 48, true}, 0x11ED, 256},
};

static void add(provider *self, algorithm type)
{
    if (self->count < SLOTS && (type.kem || type.sig))
        self->algorithms[self->count++] = type;
}

/* A scheme that is no standard claims only the lowest of NIST's levels. */
static void add_scheme(provider *self, const char *name)
{
    algorithm type = {name, name, .security_bits = 128};
    for (size_t i = 0; i < COUNT(standards); i++)
        if (strcmp(name, standards[i].name) == 0)
            type = standards[i];
    type.kem = cyclotome_kem_find(name);
    type.sig = cyclotome_sig_find(name);
    add(self, type);
}

void list_algorithms(provider *self)
{
    for (size_t i = 0; i < COUNT(hybrids); i++)
        add(self, (algorithm){hybrids[i].name, hybrids[i].name, .kem = cyclotome_kem_find(hybrids[i].kem),
                              .curve = &hybrids[i].curve, .tls_name = hybrids[i].name,
                              .tls_code = hybrids[i].code, .security_bits = hybrids[i].security_bits});
    for (size_t i = 0; cyclotome_sig_at(i); i++)
        add_scheme(self, cyclotome_sig_name(cyclotome_sig_at(i)));
    for (size_t i = 0; cyclotome_kem_at(i); i++)
        add_scheme(self, cyclotome_kem_name(cyclotome_kem_at(i)));
}

#define TEXT(name, value) OSSL_PARAM_utf8_string(name, (char *)(value), strlen(value))

static int announce(const algorithm *type, OSSL_CALLBACK *callback, void *argument)
{
    unsigned code = type->tls_code, bits = type->security_bits, yes = 1;
    int oldest = TLS1_3_VERSION, no_limit = 0, never = -1;
#define VERSIONS                                                                      \
    OSSL_PARAM_int("tls-min-tls", &oldest), OSSL_PARAM_int("tls-max-tls", &no_limit), \
        OSSL_PARAM_int("tls-min-dtls", &never), OSSL_PARAM_int("tls-max-dtls", &never), OSSL_PARAM_END
    const OSSL_PARAM group[] = {
        TEXT(OSSL_CAPABILITY_TLS_GROUP_NAME, type->tls_name),
        TEXT(OSSL_CAPABILITY_TLS_GROUP_NAME_INTERNAL, type->name),
        TEXT(OSSL_CAPABILITY_TLS_GROUP_ALG, type->name),
        OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_ID, &code),
        OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_SECURITY_BITS, &bits),
        OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_IS_KEM, &yes),
        VERSIONS,
    };
    if (type->kem)
        return callback(group, argument);
    /* OpenSSL 3.2 brought these, so the headers of 3.0 have no names for them. */
    const OSSL_PARAM signature[] = {
        TEXT("tls-sigalg-iana-name", type->tls_name),
        TEXT("tls-sigalg-name", type->name),
        TEXT("tls-sigalg-oid", type->oid),
        OSSL_PARAM_uint("tls-sigalg-code-point", &code),
        OSSL_PARAM_uint("tls-sigalg-sec-bits", &bits),
        VERSIONS,
    };
    return callback(signature, argument);
}

int get_capabilities(void *context, const char *capability, OSSL_CALLBACK *callback, void *argument)
{
    const provider *self = context;
    for (const algorithm *type = self->algorithms; type < self->algorithms + self->count; type++)
        if (type->tls_name && OPENSSL_strcasecmp(capability, type->kem ? "TLS-GROUP" : "TLS-SIGALG") == 0 &&
            !announce(type, callback, argument))
            return 0;
    return 1;
}
