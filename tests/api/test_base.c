#include "check.h"

TEST(the_linked_version_is_that_of_the_header)
{
    CHECK(strcmp(cyclotome_version(), CYCLOTOME_VERSION) == 0);
}
