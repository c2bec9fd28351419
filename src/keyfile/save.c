/* From a key to DER or PEM. The DER writer goes backwards, so each structure is written last field first. */
#include <string.h>

#include "base/guard.h"
#include "keyfile/format.h"
#include "keyfile/pem.h"

typedef struct {
    const cy_key *key;
    cyclotome_key_form form;
    const char *scheme, *label;
    const uint8_t *oid; /* null for cyclotome's own structure */
    size_t der_size, file_size;
} file_plan;

static void put_bare(cy_der_writer *out, const cy_key *key, const cy_key_part *part)
{
    cy_der_prepend(out, key->bytes + part->offset, part->size);
}

static void put_tagged(cy_der_writer *out, uint8_t tag, const cy_key *key, const cy_key_part *part)
{
    cy_der_prepend_element(out, tag, key->bytes + part->offset, part->size);
}

/* The key is the last field of every structure, so it starts at mark 0. */
static void put_key(cy_der_writer *out, const cy_key *key, cyclotome_key_form form)
{
    switch (form) {
    case CYCLOTOME_FORM_SEED:
        put_tagged(out, CY_DER_FIELD_0, key, &key->seed);
        break;
    case CYCLOTOME_FORM_EXPANDED:
        put_tagged(out, CY_DER_OCTET_STRING, key, &key->sk);
        break;
    case CYCLOTOME_FORM_BOTH:
        put_tagged(out, CY_DER_OCTET_STRING, key, &key->sk);
        put_tagged(out, CY_DER_OCTET_STRING, key, &key->seed);
        cy_der_wrap(out, CY_DER_SEQUENCE, 0);
        break;
    case CYCLOTOME_FORM_BARE_SEED:
        put_bare(out, key, &key->seed);
        break;
    case CYCLOTOME_FORM_PKCS1_PUBLIC:
        put_bare(out, key, &key->pk);
        break;
    case CYCLOTOME_FORM_PKCS1_PRIVATE:
    case CYCLOTOME_FORM_BARE_EXPANDED:
        put_bare(out, key, &key->sk);
        break;
    case CYCLOTOME_FORM_KEYPAIR:
        put_bare(out, key, &key->pk);
        put_bare(out, key, &key->sk);
        cy_der_wrap(out, CY_DER_OCTET_STRING, 0);
        break;
    default:
        put_bare(out, key, &key->pk);
        cy_der_prepend(out, "", 1); /* no unused bits */
        cy_der_wrap(out, CY_DER_BIT_STRING, 0);
    }
}

static void put_version(cy_der_writer *out, uint8_t version)
{
    cy_der_prepend_element(out, CY_DER_INTEGER, &version, 1);
}

static void put_algorithm(cy_der_writer *out, const file_plan *plan)
{
    const size_t mark = out->size;
    if (cy_key_is_rsa(plan->key))
        cy_der_wrap(out, CY_DER_NULL, mark);
    cy_der_prepend_element(out, CY_DER_OID, plan->oid, CY_OID_SIZE);
    cy_der_wrap(out, CY_DER_SEQUENCE, mark);
}

static bool is_pkcs1(cyclotome_key_form form)
{
    return form >= CYCLOTOME_FORM_PKCS1_PUBLIC;
}

static void put_structure(cy_der_writer *out, const file_plan *plan)
{
    const bool untagged = cy_key_is_rsa(plan->key) && plan->form == CYCLOTOME_FORM_EXPANDED;
    put_key(out, plan->key, untagged ? CYCLOTOME_FORM_BARE_EXPANDED : plan->form);
    if (is_pkcs1(plan->form))
        return;
    if (!plan->oid) {
        cy_der_prepend_element(out, CY_DER_UTF8_STRING, plan->scheme, strlen(plan->scheme));
        put_version(out, CY_OWN_VERSION);
        cy_der_prepend_element(out, CY_DER_UTF8_STRING, CY_OWN_MAGIC, sizeof CY_OWN_MAGIC - 1);
    } else if (plan->form == CYCLOTOME_FORM_PUBLIC) {
        put_algorithm(out, plan);
    } else {
        cy_der_wrap(out, CY_DER_OCTET_STRING, 0);
        put_algorithm(out, plan);
        put_version(out, 0);
    }
    cy_der_wrap(out, CY_DER_SEQUENCE, 0);
}

static cyclotome_status check_form(const cy_key *key, cyclotome_key_form form, bool has_oid)
{
    const bool legacy = form >= CYCLOTOME_FORM_BARE_SEED && !is_pkcs1(form);
    const bool seeded =
        form == CYCLOTOME_FORM_SEED || form == CYCLOTOME_FORM_BOTH || form == CYCLOTOME_FORM_BARE_SEED;
    if (form < CYCLOTOME_FORM_PUBLIC || form > CYCLOTOME_FORM_PKCS1_PRIVATE)
        return CYCLOTOME_BAD_ARGUMENT;
    if (form == CYCLOTOME_FORM_CERTIFICATE || (legacy && !has_oid) ||
        (cy_key_is_rsa(key) ? legacy : is_pkcs1(form)) || (seeded && key->seed.size == 0))
        return CYCLOTOME_UNSUPPORTED;
    if (form != CYCLOTOME_FORM_PUBLIC && form != CYCLOTOME_FORM_PKCS1_PUBLIC && !key->sk.known)
        return CYCLOTOME_NO_SECRET_KEY;
    return seeded && !key->seed.known ? CYCLOTOME_NO_SEED : CYCLOTOME_OK;
}

static cyclotome_status plan_file(file_plan *plan, const cyclotome_key *key, cyclotome_key_form form,
                                  cyclotome_key_encoding encoding)
{
    *plan = (file_plan){.key = (const cy_key *)key, .form = form, .scheme = cyclotome_key_scheme(key)};
    if (!key || !plan->scheme || (encoding != CYCLOTOME_PEM && encoding != CYCLOTOME_DER))
        return CYCLOTOME_BAD_ARGUMENT;
    if (form == CYCLOTOME_FORM_PRIVATE)
        plan->form = plan->key->seed.known ? CYCLOTOME_FORM_SEED : CYCLOTOME_FORM_EXPANDED;
    plan->oid = cy_oid_of(plan->scheme);
    const cyclotome_status status = check_form(plan->key, plan->form, plan->oid != NULL);
    if (status != CYCLOTOME_OK)
        return status;

    if (is_pkcs1(form))
        plan->label = form == CYCLOTOME_FORM_PKCS1_PUBLIC ? CY_LABEL_RSA_PUBLIC : CY_LABEL_RSA_PRIVATE;
    else if (form == CYCLOTOME_FORM_PUBLIC)
        plan->label = plan->oid ? CY_LABEL_PUBLIC : CY_LABEL_OWN_PUBLIC;
    else
        plan->label = plan->oid ? CY_LABEL_PRIVATE : CY_LABEL_OWN_PRIVATE;
    cy_der_writer counter = {0};
    put_structure(&counter, plan);
    plan->der_size = counter.size;
    plan->file_size = encoding == CYCLOTOME_PEM ? cy_pem_size(plan->label, counter.size) : counter.size;
    return CYCLOTOME_OK;
}

size_t cyclotome_key_file_size(const cyclotome_key *key, cyclotome_key_form form,
                               cyclotome_key_encoding encoding)
{
    file_plan plan;
    return plan_file(&plan, key, form, encoding) == CYCLOTOME_OK ? plan.file_size : 0;
}

cyclotome_status cyclotome_key_save(uint8_t *file, size_t *file_len, size_t capacity,
                                    const cyclotome_key *key, cyclotome_key_form form,
                                    cyclotome_key_encoding encoding)
{
    file_plan plan;
    cyclotome_status status =
        file && file_len ? plan_file(&plan, key, form, encoding) : CYCLOTOME_BAD_ARGUMENT;
    if (status == CYCLOTOME_OK && plan.file_size > capacity)
        status = CYCLOTOME_SHORT_BUFFER;
    if (status != CYCLOTOME_OK) {
        cyclotome_wipe(file, capacity);
        cyclotome_wipe(file_len, sizeof *file_len);
        return status;
    }
    const cy_guard guard = cy_guard_enter();
    cy_der_writer writer = {file + plan.file_size, 0};
    put_structure(&writer, &plan);
    if (encoding == CYCLOTOME_PEM)
        cy_pem_encode(file, plan.label, plan.der_size);
    *file_len = plan.file_size;
    cy_guard_leave(guard);
    return CYCLOTOME_OK;
}
