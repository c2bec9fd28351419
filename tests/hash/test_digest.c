/* Checks the ways of hashing against each other, and prints digests for test_digest.py to check. */
#include <cyclotome/hash.h>

#include "check.h"

#define LONGEST 400 /* over two blocks of every function */

static const uint8_t zeros[sizeof(cyclotome_hash_stream)];

#define EACH_HASH(hash) for (cyclotome_hash_id hash = CYCLOTOME_SHA256; hash <= CYCLOTOME_SHAKE256; hash++)

TEST(the_digests_of_every_length_are_printed_as_one)
{
    uint8_t msg[LONGEST], digest[CYCLOTOME_HASH_MAX_SIZE];
    for (size_t i = 0; i < LONGEST; i++)
        msg[i] = (uint8_t)(i * i + 7 * i + 128);
    EACH_HASH(hash)
    {
        cyclotome_hash_stream all;
        CHECK(cyclotome_hash_start(hash, &all) == CYCLOTOME_OK);
        for (size_t len = 0; len <= LONGEST; len++) {
            CHECK(cyclotome_hash(hash, digest, len ? msg + LONGEST - len : NULL, len) == CYCLOTOME_OK);
            CHECK(cyclotome_hash_stream_update(&all, digest, cyclotome_hash_size(hash)) == CYCLOTOME_OK);
        }
        CHECK(cyclotome_hash_stream_finish(&all, digest) == CYCLOTOME_OK);
        printf("digest %d ", (int)hash);
        for (size_t i = 0; i < cyclotome_hash_size(hash); i++)
            printf("%02x", digest[i]);
        printf("\n");
    }
}

TEST(a_digest_does_not_depend_on_where_the_pieces_end_and_writes_only_its_own_bytes)
{
    uint8_t msg[LONGEST], whole[CYCLOTOME_HASH_MAX_SIZE];
    check_fill(msg, sizeof msg);
    EACH_HASH(hash)
    {
        const size_t size = cyclotome_hash_size(hash);
        CHECK(cyclotome_hash(hash, whole, msg, sizeof msg) == CYCLOTOME_OK);
        for (size_t cut = 0; cut <= 170; cut++) {
            cyclotome_hash_stream stream, copy;
            uint8_t pieces[CYCLOTOME_HASH_MAX_SIZE + 8] = {0};
            CHECK(cyclotome_hash_start(hash, &stream) == CYCLOTOME_OK);
            CHECK(cyclotome_hash_stream_update(&stream, msg, cut) == CYCLOTOME_OK);
            copy = stream;
            CHECK(cyclotome_hash_stream_update(&copy, msg + cut, sizeof msg - cut) == CYCLOTOME_OK);
            CHECK(cyclotome_hash_stream_finish(&copy, pieces) == CYCLOTOME_OK);
            CHECK(memcmp(pieces, whole, size) == 0 && memcmp(pieces + size, zeros, 8) == 0);
        }
    }
}

TEST(a_finished_stream_is_wiped_and_refuses_more)
{
    cyclotome_hash_stream stream;
    uint8_t digest[CYCLOTOME_HASH_MAX_SIZE];
    EACH_HASH(hash)
    {
        CHECK(cyclotome_hash_start(hash, &stream) == CYCLOTOME_OK);
        CHECK(cyclotome_hash_stream_update(&stream, (const uint8_t *)"secret", 6) == CYCLOTOME_OK);
        CHECK(cyclotome_hash_stream_finish(&stream, digest) == CYCLOTOME_OK);
        CHECK(memcmp(stream.opaque.bytes, zeros, sizeof stream) == 0);
        CHECK(cyclotome_hash_stream_update(&stream, digest, 1) == CYCLOTOME_NOT_PREPARED);
        CHECK(cyclotome_hash_stream_finish(&stream, digest) == CYCLOTOME_NOT_PREPARED);
    }
}

TEST(bad_arguments_are_refused_with_the_digest_zeroed)
{
    cyclotome_hash_stream stream;
    uint8_t digest[32];
    memset(digest, 1, sizeof digest);
    CHECK(cyclotome_hash(CYCLOTOME_SHA256, digest, NULL, 1) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(memcmp(digest, zeros, sizeof digest) == 0);
    CHECK(cyclotome_hash(CYCLOTOME_SHA256, NULL, digest, 1) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_hash(0, digest, zeros, 1) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_hash_start(13, &stream) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_hash_start(CYCLOTOME_SHA256, NULL) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_hash_stream_update(NULL, digest, 1) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_hash_stream_finish(NULL, digest) == CYCLOTOME_BAD_ARGUMENT);
    CHECK(cyclotome_hash_size(0) == 0 && !cyclotome_hash_name(13));
}

TEST(names_are_found_as_other_tools_spell_them)
{
    EACH_HASH(hash)
    {
        CHECK(cyclotome_hash_find(cyclotome_hash_name(hash)) == hash);
    }
    CHECK(cyclotome_hash_find("sha256") == CYCLOTOME_SHA256);
    CHECK(cyclotome_hash_find("SHA2-224") == CYCLOTOME_SHA224);
    CHECK(cyclotome_hash_find("SHA2-512/256") == CYCLOTOME_SHA512_256);
    CHECK(cyclotome_hash_find("sha512_224") == CYCLOTOME_SHA512_224);
    CHECK(cyclotome_hash_find("sha3_384") == CYCLOTOME_SHA3_384);
    CHECK(cyclotome_hash_find("SHAKE-128") == CYCLOTOME_SHAKE128);
    static const char *const unknown[] = {NULL, "", "-", "SHA", "SHA2", "SHA-1", "SHA-2566", "SHAKE", "MD5"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++)
        CHECK(cyclotome_hash_find(unknown[i]) == 0);
}
