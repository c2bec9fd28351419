#include "posix.h"

#include "schemes.h"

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

static const scheme *all_schemes(void)
{
    size_t kems = 0, sigs = 0;
    while (cyclotome_kem_at(kems))
        kems++;
    while (cyclotome_sig_at(sigs))
        sigs++;
    scheme *list = allocate((kems + sigs + 1) * sizeof *list);
    for (size_t i = 0; i < kems + sigs; i++)
        list[i] = i < kems ? from_kem(cyclotome_kem_at(i)) : from_sig(cyclotome_sig_at(i - kems));
    return list;
}

scheme find_scheme(const char *name)
{
    if (cyclotome_kem_find(name))
        return from_kem(cyclotome_kem_find(name));
    if (cyclotome_sig_find(name))
        return from_sig(cyclotome_sig_find(name));
    suggestion near = {.typed = name};
    for (const scheme *each = all_schemes(); each->name; each++)
        suggest(&near, each->name);
    die("unknown scheme %s%s", name, suggestion_text(&near, "`cyclotome list` names them all"));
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
