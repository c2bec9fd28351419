#include "contender.h"

#include <inttypes.h>
#include <stdio.h>

static uint64_t stream = 1, checksum;
static bool only_zeros;

static uint64_t mixed(uint64_t word)
{
    return word * 6364136223846793005U + 1442695040888963407U;
}

void draw(uint8_t *out, size_t len)
{
    if (only_zeros) {
        memset(out, 0, len);
        return;
    }
    for (; len >= sizeof stream; len -= sizeof stream, out += sizeof stream) {
        stream = mixed(stream);
        memcpy(out, &stream, sizeof stream);
    }
    memcpy(out, &stream, len);
}

void use_zeros(bool zeros)
{
    only_zeros = zeros;
}

void record(const uint8_t *bytes, size_t len)
{
    for (size_t i = 0; i < len; i++)
        checksum = mixed(checksum ^ bytes[i]);
}

int report(void)
{
    return printf("%016" PRIx64 "\n", checksum) < 0;
}
