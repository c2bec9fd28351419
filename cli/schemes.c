#include "posix.h"

#include "schemes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "report.h"
#include "suggest.h"

static scheme from_kem(const cyclotome_kem *kem)
{
    return (scheme){.name = cyclotome_kem_name(kem),
                    .kem = kem,
                    .specification = cyclotome_kem_specification(kem),
                    .pk_size = cyclotome_kem_public_key_size(kem),
                    .sk_size = cyclotome_kem_secret_key_size(kem),
                    .seed_size = cyclotome_kem_seed_size(kem),
                    .output_size = cyclotome_kem_ciphertext_size(kem)};
}

static scheme from_sig(const cyclotome_sig *sig)
{
    return (scheme){.name = cyclotome_sig_name(sig),
                    .sig = sig,
                    .specification = cyclotome_sig_specification(sig),
                    .pk_size = cyclotome_sig_public_key_size(sig),
                    .sk_size = cyclotome_sig_secret_key_size(sig),
                    .seed_size = cyclotome_sig_seed_size(sig),
                    .output_size = cyclotome_sig_signature_size(sig)};
}

/* The sizes are those of PKCS#1's DER with e = 65537: for a private key, the most. */
static scheme from_rsa(size_t bits)
{
    char *name = allocate(32);
    snprintf(name, 32, "RSA-%zu", bits);
    const size_t modulus = 4 + bits / 8 + 1, half = (bits + 1) / 16 + 1, prime = (half < 256 ? 3 : 4) + half;
    return (scheme){.name = name,
                    .rsa_bits = bits,
                    .specification = "FIPS 186-5, RFC 8017",
                    .pk_size = 4 + modulus + 5,
                    .sk_size = 4 + 3 + 2 * modulus + 5 + 5 * prime,
                    .output_size = (bits + 7) / 8};
}

static const scheme *all_schemes(void)
{
    static const size_t rsa_bits[] = {2048, 3072, 4096};
    size_t kems = 0, sigs = 0;
    while (cyclotome_kem_at(kems))
        kems++;
    while (cyclotome_sig_at(sigs))
        sigs++;
    scheme *list = allocate((kems + sigs + COUNT(rsa_bits) + 1) * sizeof *list);
    for (size_t i = 0; i < kems + sigs; i++)
        list[i] = i < kems ? from_kem(cyclotome_kem_at(i)) : from_sig(cyclotome_sig_at(i - kems));
    for (size_t i = 0; HAS_RSA && i < COUNT(rsa_bits); i++)
        list[kems + sigs + i] = from_rsa(rsa_bits[i]);
    return list;
}

scheme find_scheme(const char *name)
{
    if (cyclotome_kem_find(name))
        return from_kem(cyclotome_kem_find(name));
    if (cyclotome_sig_find(name))
        return from_sig(cyclotome_sig_find(name));
    if (HAS_RSA && strncasecmp(name, "RSA-", 4) == 0 && name[4] &&
        !name[4 + strspn(name + 4, "0123456789")]) {
        const size_t bits = strtoul(name + 4, NULL, 10);
        if (bits < CYCLOTOME_RSA_MIN_BITS || bits > CYCLOTOME_RSA_MAX_BITS)
            die("%s: an RSA modulus must have 2048 to 4096 bits", name);
        return from_rsa(bits);
    }
    suggestion near = {.typed = name};
    for (const scheme *each = all_schemes(); each->name; each++)
        suggest(&near, each->name);
    die("unknown scheme %s%s", name, suggestion_text(&near, "`cyclotome list` names them all"));
}

bool is_standard(const scheme *of)
{
    return strncmp(of->specification, "FIPS", 4) == 0;
}

const scheme *chosen_schemes(const arguments *given)
{
    if (given->operand_count == 0)
        return all_schemes();
    scheme *list = allocate((given->operand_count + 1) * sizeof *list);
    for (size_t i = 0; i < given->operand_count; i++)
        list[i] = find_scheme(given->operands[i]);
    return list;
}
