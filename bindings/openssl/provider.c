/* The entry point, and the tables of operations that OpenSSL asks for. */
#include "provider.h"

#include <openssl/crypto.h>
#include <openssl/err.h>

#define OURS "provider=cyclotome"

typedef struct {
    provider provider;
    OSSL_ALGORITHM management[SLOTS + 1], kems[SLOTS + 1], signatures[SLOTS + 1];
    OSSL_ALGORITHM encoders[ENCODERS * SLOTS + 1], decoders[2 * SLOTS + 2];
} instance;

static void append(OSSL_ALGORITHM *table, const char *names, const char *properties,
                   const OSSL_DISPATCH *functions)
{
    while (table->algorithm_names)
        table++;
    *table = (OSSL_ALGORITHM){names, properties, functions, "cyclotome"};
}

static void list_operations(instance *self)
{
    for (size_t slot = 0; slot < self->provider.count; slot++) {
        const algorithm *type = &self->provider.algorithms[slot];
        append(self->management, type->aliases, OURS, management_functions[slot]);
        append(type->kem ? self->kems : self->signatures, type->aliases, OURS,
               type->kem ? kem_functions : signature_functions);
        if (type->curve) /* a hybrid key lives for one handshake, and has no file format */
            continue;
        for (size_t i = 0; i < ENCODERS; i++)
            append(self->encoders, type->aliases, encoders[i].properties, encoders[i].functions);
        append(self->decoders, type->aliases, OURS ",input=der,structure=PrivateKeyInfo",
               private_decoder_functions[slot]);
        append(self->decoders, type->aliases, OURS ",input=der,structure=SubjectPublicKeyInfo",
               public_decoder_functions[slot]);
    }
    append(self->decoders, "DER", OURS ",input=pem", pem_decoder_functions);
}

static const OSSL_ALGORITHM *query_operation(void *context, int operation, int *no_cache)
{
    const instance *self = context;
    *no_cache = 0;
    switch (operation) {
    case OSSL_OP_KEYMGMT:
        return self->management;
    case OSSL_OP_KEM:
        return self->kems;
    case OSSL_OP_SIGNATURE:
        return self->signatures;
    case OSSL_OP_ENCODER:
        return self->encoders;
    case OSSL_OP_DECODER:
        return self->decoders;
    default:
        return NULL;
    }
}

static const OSSL_PARAM *gettable_params(void *context)
{
    static const OSSL_PARAM known[] = {
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_NAME, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_VERSION, NULL, 0),
        OSSL_PARAM_utf8_ptr(OSSL_PROV_PARAM_BUILDINFO, NULL, 0),
        OSSL_PARAM_int(OSSL_PROV_PARAM_STATUS, NULL),
        OSSL_PARAM_END,
    };
    (void)context;
    return known;
}

static int give_text(OSSL_PARAM params[], const char *name, const char *text)
{
    OSSL_PARAM *param = OSSL_PARAM_locate(params, name);
    return !param || OSSL_PARAM_set_utf8_ptr(param, text);
}

static int get_params(void *context, OSSL_PARAM params[])
{
    OSSL_PARAM *status = OSSL_PARAM_locate(params, OSSL_PROV_PARAM_STATUS);
    (void)context;
    return give_text(params, OSSL_PROV_PARAM_NAME, "cyclotome") &&
           give_text(params, OSSL_PROV_PARAM_VERSION, cyclotome_version()) &&
           give_text(params, OSSL_PROV_PARAM_BUILDINFO, cyclotome_backend()) &&
           (!status || OSSL_PARAM_set_int(status, 1));
}

static void teardown(void *context)
{
    instance *self = context;
    OSSL_LIB_CTX_free(self->provider.library);
    OPENSSL_free(self);
}

/* Certificates name their algorithms by OID. One that OpenSSL or another provider knows is left as it is. */
static void register_oids(const provider *self, const OSSL_DISPATCH *core)
{
    OSSL_FUNC_core_obj_create_fn *create = NULL;
    OSSL_FUNC_core_obj_add_sigid_fn *add_signature = NULL;
    for (; core->function_id; core++) {
        if (core->function_id == OSSL_FUNC_CORE_OBJ_CREATE)
            create = OSSL_FUNC_core_obj_create(core);
        if (core->function_id == OSSL_FUNC_CORE_OBJ_ADD_SIGID)
            add_signature = OSSL_FUNC_core_obj_add_sigid(core);
    }
    ERR_set_mark();
    for (const algorithm *type = self->algorithms;
         create && add_signature && type < self->algorithms + self->count; type++)
        if (type->oid && create(self->handle, type->oid, type->name, type->name) && type->sig)
            add_signature(self->handle, type->oid, "", type->oid);
    ERR_pop_to_mark();
}

__attribute__((visibility("default"))) int OSSL_provider_init(const OSSL_CORE_HANDLE *handle,
                                                              const OSSL_DISPATCH *in,
                                                              const OSSL_DISPATCH **out, void **provctx)
{
    static const OSSL_DISPATCH functions[] = {
        FUNCTION(PROVIDER_QUERY_OPERATION, query_operation),
        FUNCTION(PROVIDER_GET_CAPABILITIES, get_capabilities),
        FUNCTION(PROVIDER_GETTABLE_PARAMS, gettable_params),
        FUNCTION(PROVIDER_GET_PARAMS, get_params),
        FUNCTION(PROVIDER_TEARDOWN, teardown),
        LAST_FUNCTION,
    };
    instance *self = OPENSSL_zalloc(sizeof *self);
    if (!self)
        return 0;
    self->provider.handle = handle;
    self->provider.library = OSSL_LIB_CTX_new_child(handle, in);
    if (!self->provider.library) {
        teardown(self);
        return 0;
    }
    list_algorithms(&self->provider);
    list_operations(self);
    register_oids(&self->provider, in);
    *out = functions;
    *provctx = self;
    return 1;
}
