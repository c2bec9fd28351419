/* pkDecode and skDecode (Algorithms 23 and 25), a polynomial at a time, from bytes or through a reader. */
#include "base/ct.h"
#include "scheme/mldsa/steps.h"

cyclotome_status cy_mldsa_copy_from_key(uint8_t *out, const cy_mldsa_key *key, size_t offset, size_t len)
{
    if (key->bytes) {
        memcpy(out, key->bytes + offset, len);
    } else if (key->reader->read(key->reader->state, out, offset, len) != 0) {
        memset(out, 0, len);
        return CYCLOTOME_READ_FAILED;
    }
    return CYCLOTOME_OK;
}

void cy_mldsa_read(cy_mldsa_work *work, uint8_t *out, size_t offset, size_t len)
{
    cy_mldsa_fail(work, cy_mldsa_copy_from_key(out, &work->key, offset, len));
}

/* A packed polynomial: where it is, or else read into the bytes before `end`, to be unpacked in place. */
static const uint8_t *find_packed(cy_mldsa_work *work, void *end, size_t offset, unsigned bits)
{
    if (work->key.bytes)
        return work->key.bytes + offset;
    uint8_t *packed = (uint8_t *)end - CY_MLDSA_PACKED(bits);
    cy_mldsa_read(work, packed, offset, CY_MLDSA_PACKED(bits));
    return packed;
}

void cy_mldsa_read_secret(cy_mldsa_work *work, cy_r8380417_fields *s, unsigned i)
{
    const unsigned bits = cy_mldsa_s_bits(work->set);
    CY_R8380417.unpack_fields(s->c, find_packed(work, s + 1, cy_mldsa_s_at(work->set, i), bits), bits);
    /* Every real key passes, so the verdict says nothing about one. */
    if (cy_reveal_nonzero(CY_R8380417.check_secret(s, work->set->eta))) {
        cy_mldsa_fail(work, CYCLOTOME_KEY_OUT_OF_RANGE);
        memset(s, 0, sizeof *s);
    }
}

void cy_mldsa_read_small(cy_mldsa_work *work, cy_r8380417_small *out, unsigned i)
{
    cy_r8380417_fields *s = &cy_mldsa_second(work)->fields;
    cy_mldsa_read_secret(work, s, i);
    CY_R8380417.prepare_small(out, s, work->set->eta);
}

void cy_mldsa_read_large(cy_mldsa_work *work, cy_r8380417_large *out, unsigned i)
{
    cy_r8380417_fields *t0 = &cy_mldsa_second(work)->fields;
    const uint8_t *packed = find_packed(work, t0 + 1, cy_mldsa_t0_at(work->set, i), CY_R8380417_DROPPED);
    CY_R8380417.unpack_fields(t0->c, packed, CY_R8380417_DROPPED);
    CY_R8380417.prepare_large(out, t0);
}

void cy_mldsa_read_t1(cy_mldsa_work *work, cy_r8380417_ntt *out, unsigned i)
{
    CY_R8380417.unpack(out->c, find_packed(work, out + 1, cy_mldsa_t1_at(i), CY_MLDSA_T1_BITS),
                       CY_MLDSA_T1_BITS);
    CY_R8380417.transform_vartime(out, (const cy_r8380417_poly *)out);
    CY_R8380417.normalize(out);
}
