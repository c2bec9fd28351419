/* The other tests here call the table in use. This one shows that the table is the back end's own. */
#include "check.h"
#include "hash/keccak.h"
#include "ring/r3329/ring.h"
#include "ring/r8380417/ring.h"

#ifdef CY_DISPATCH
/* The levels below the one in use that must not share its ring kernels: SHA-3 adds none to Neon's. */
static unsigned lower_ring_levels(void)
{
#ifdef CY_AARCH64
    return cy_backend() == CY_BACKEND_PORTABLE ? 0 : 1;
#else
    return cy_backend();
#endif
}

TEST(the_keccak_in_use_is_no_lower_back_ends)
{
    for (unsigned lower = 0; lower < cy_backend(); lower++)
        CHECK(cy_keccak_backends[cy_backend()]->permute != cy_keccak_backends[lower]->permute);
}

#define IS_OWN(isa, name, ...) CHECK(own->name != other->name);

TEST(no_r3329_kernel_in_use_is_a_lower_back_ends)
{
    for (unsigned lower = 0; lower < lower_ring_levels(); lower++) {
        const cy_r3329_kernels *own = &CY_R3329, *other = cy_r3329_backends[lower];
        CY_R3329_KERNELS(IS_OWN, )
    }
}

#define IS_OWN_NAME(isa, name) IS_OWN(isa, name, name)

TEST(no_r8380417_template_kernel_in_use_is_a_lower_back_ends)
{
    for (unsigned lower = 0; lower < lower_ring_levels(); lower++) {
        const cy_r8380417_kernels *own = &CY_R8380417, *other = cy_r8380417_backends[lower];
        CY_R8380417_KERNELS(IS_OWN_NAME, )
        CHECK(own->pack != other->pack && own->unpack != other->unpack);
        CHECK(own->pack_fields != other->pack_fields && own->unpack_fields != other->unpack_fields);
    }
}
#else
TEST(without_dispatch_the_kernels_are_the_portable_ones)
{
    CHECK(CY_R3329.transform == cy_r3329_transform_portable);
    CHECK(CY_R8380417.transform == cy_r8380417_transform_portable);
}
#endif
