#include "posix.h"

#include "padding.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "report.h"
#include "suggest.h"

cyclotome_hash_id find_hash(const char *name, const char *option)
{
    if (cyclotome_hash_find(name))
        return cyclotome_hash_find(name);
    suggestion near = {.typed = name};
    for (unsigned id = 1; cyclotome_hash_name((cyclotome_hash_id)id); id++)
        suggest(&near, cyclotome_hash_name((cyclotome_hash_id)id));
    die("%s: unknown hash %s%s", option, name,
        suggestion_text(&near, "take one of SHA-2 or SHA-3, such as SHA-512"));
}

cyclotome_hash_id rsa_hash(const arguments *given, bool for_oaep)
{
    const char *name = given->options[OPTION_HASH];
    if (!name)
        return CYCLOTOME_SHA256;
    if (strcasecmp(name, "SHA-1") == 0 || strcasecmp(name, "SHA1") == 0) {
        if (!for_oaep)
            die("--hash: SHA-1 signatures can be forged; take SHA-256");
        return CYCLOTOME_RSA_OAEP_SHA1;
    }
    const cyclotome_hash_id hash = find_hash(name, "--hash");
    if (hash >= CYCLOTOME_SHAKE128)
        die("--hash: RSA takes SHA-2 or SHA-3, not %s", cyclotome_hash_name(hash));
    return hash;
}

rsa_padding signature_padding(const arguments *given, cyclotome_hash_id hash,
                              const cyclotome_rsa_public_key *pk)
{
    const char *name = given->options[OPTION_PADDING], *salt = given->options[OPTION_SALT_LENGTH];
    rsa_padding padding = {name && strcasecmp(name, "pss") == 0, CYCLOTOME_RSA_ANY_SALT};
    if (name && !padding.pss && strcasecmp(name, "pkcs1") != 0)
        die("--padding: a signature's is pkcs1 or pss, not %s", name);
    if (salt && !padding.pss)
        die("--salt-length needs --padding pss");
    if (salt) {
        const size_t most = (cyclotome_rsa_bits(pk) + 6) / 8 - cyclotome_hash_size(hash) - 2;
        padding.salt_len = strtoul(salt, NULL, 10);
        if (*salt == '\0' || salt[strspn(salt, "0123456789")] != '\0' || padding.salt_len > most)
            die("--salt-length: %s is not a number from 0 to %zu, the most for this key and hash", salt,
                most);
    }
    if (padding.pss && padding.salt_len > 0 && given->options[OPTION_DETERMINISTIC])
        die("--deterministic: a PSS signature is so only with --salt-length 0");
    return padding;
}
