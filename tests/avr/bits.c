#include "algo/bits.h"
#include "avr/inputs.h"
#include "avr/probe.h"

/* The spare bytes show a write past the end. */
static union {
    int16_t narrow[256 + 2];
    int32_t wide[256 + 1];
    uint8_t bytes[4 * 257];
} in, out, twin;

static const uint8_t shapes[] = {1, SHAPE_RUNS, SHAPE_RANDOM};

static void check_width(unsigned bits, bool wide)
{
    probe_forget();
    for (unsigned i = 0; i < sizeof shapes; i++) {
        memset(&out, 0xA5, sizeof out);
        twin = out;
        if (wide) {
            input32(in.wide, shapes[i], 0, (INT32_C(1) << bits) - 1);
            cy_pack32_portable(twin.bytes, in.wide, bits);
        } else {
            input16(in.narrow, shapes[i], 0, (int16_t)((1 << bits) - 1));
            cy_pack16_portable(twin.bytes, in.narrow, bits);
        }
        CHECK(wide ? PROBE(cy_pack32_avr, &out, &in, bits) : PROBE(cy_pack16_avr, &out, &in, bits));
        CHECK(SAME(out, twin));
    }
    for (unsigned i = 0; i < sizeof shapes; i++) {
        /* The bytes to unpack are the last of the output. */
        const size_t start = (wide ? 1024U : 512U) - 32 * bits;
        input_bytes(in.bytes, sizeof in, shapes[i]);
        twin = out = in;
        if (wide)
            cy_unpack32_portable(twin.wide, in.bytes + start, bits);
        else
            cy_unpack16_portable(twin.narrow, in.bytes + start, bits);
        CHECK(wide ? PROBE(cy_unpack32_avr, &out, out.bytes + start, bits)
                   : PROBE(cy_unpack16_avr, &out, out.bytes + start, bits));
        CHECK(SAME(out, twin));
    }
}

TEST(packers_match_their_twins_at_every_width)
{
    for (unsigned bits = 1; bits <= 13; bits++) {
        check_width(bits, false);
        check_width(bits, true);
    }
    check_width(18, true);
    check_width(20, true);
    check_width(24, true);
}
