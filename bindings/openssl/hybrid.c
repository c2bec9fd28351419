/* The classical half of a hybrid group, which the application's other providers compute. */
#include "provider.h"

static layout join(const algorithm *type, size_t lattice_size, size_t classical_size)
{
    const bool first = type->curve && type->curve->first;
    return (layout){first ? classical_size : 0, first ? 0 : lattice_size, lattice_size + classical_size};
}

layout share_layout(const algorithm *type, size_t lattice_size)
{
    return join(type, lattice_size, type->curve ? type->curve->share_size : 0);
}

layout secret_layout(const algorithm *type)
{
    return join(type, cyclotome_kem_shared_secret_size(type->kem),
                type->curve ? type->curve->secret_size : 0);
}

EVP_PKEY *classical_generate(const key *like)
{
    const curve *shape = like->algorithm->curve;
    return EVP_PKEY_Q_keygen(like->provider->library, NULL, shape->type, shape->group);
}

EVP_PKEY *classical_read(const key *like, const uint8_t *share)
{
    const curve *shape = like->algorithm->curve;
    OSSL_PARAM params[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, (void *)share, shape->share_size),
                           OSSL_PARAM_END, OSSL_PARAM_END};
    if (shape->group) {
        if (share[0] != 4) {
            refuse("a point in a key share must be uncompressed");
            return NULL;
        }
        params[1] = OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, (char *)shape->group, 0);
    }
    EVP_PKEY *peer = NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(like->provider->library, shape->type, NULL);
    if (context && EVP_PKEY_fromdata_init(context) > 0)
        EVP_PKEY_fromdata(context, &peer, EVP_PKEY_PUBLIC_KEY, params);
    EVP_PKEY_CTX_free(context);
    return peer;
}

int classical_write(uint8_t *share, const key *like, EVP_PKEY *own)
{
    const size_t size = like->algorithm->curve->share_size;
    size_t written = 0;
    return EVP_PKEY_get_octet_string_param(own, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, share, size, &written) &&
           written == size;
}

/* Reading a point has shown it to be on its curve, whose order is prime; X25519 refuses a secret of zeros. */
int classical_agree(uint8_t *secret, const key *like, EVP_PKEY *own, EVP_PKEY *peer)
{
    size_t len = like->algorithm->curve->secret_size;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(like->provider->library, own, NULL);
    const int agreed =
        context && EVP_PKEY_derive_init(context) > 0 && EVP_PKEY_derive_set_peer_ex(context, peer, 0) > 0 &&
        EVP_PKEY_derive(context, secret, &len) > 0 && len == like->algorithm->curve->secret_size;
    EVP_PKEY_CTX_free(context);
    return agreed;
}
