/* Status codes, randomness and the back end: what every scheme shares. */
#ifndef CYCLOTOME_BASE_H
#define CYCLOTOME_BASE_H

#include <stddef.h>
#include <stdint.h>

/* A later minor version only adds to an earlier one; see docs/api.md. */
#define CYCLOTOME_VERSION "1.0.0"
#define CYCLOTOME_VERSION_MAJOR 1
#define CYCLOTOME_VERSION_MINOR 0

/* The six macros that follow serve these headers. They are not for programs. */
#if defined(__GNUC__) && !defined(_WIN32) && !defined(__AVR__)
#define CYCLOTOME_API __attribute__((visibility("default")))
#else
#define CYCLOTOME_API
#endif

#if defined(__GNUC__)
#define CYCLOTOME_MUST_USE __attribute__((warn_unused_result))
#else
#define CYCLOTOME_MUST_USE
#endif

/* Opens the declaration of a call whose status must be looked at. */
#define CYCLOTOME_CALL CYCLOTOME_API CYCLOTOME_MUST_USE cyclotome_status

#ifdef __cplusplus
#define CYCLOTOME_BEGIN_DECLS extern "C" {
#define CYCLOTOME_END_DECLS }
#else
#define CYCLOTOME_BEGIN_DECLS
#define CYCLOTOME_END_DECLS
#endif

/* Memory whose layout is the library's own. It may be copied or moved within one process. */
#define CYCLOTOME_OPAQUE(size)     \
    union {                        \
        unsigned char bytes[size]; \
        uint64_t aligned;          \
    } opaque

CYCLOTOME_BEGIN_DECLS

/* The numbers never change. Later releases may add more, all below 128. */
typedef enum {
    CYCLOTOME_OK = 0,
    CYCLOTOME_BAD_ARGUMENT = 1,     /* a null pointer, or a value that names nothing */
    CYCLOTOME_BAD_LENGTH = 2,       /* a key, seed, digest or ciphertext of the wrong length */
    CYCLOTOME_KEY_OUT_OF_RANGE = 3, /* a coefficient of a key is outside its range */
    CYCLOTOME_KEY_INCONSISTENT = 4, /* the parts of a key do not belong together */
    CYCLOTOME_RNG_FAILED = 5,       /* the random generator reported a failure */
    CYCLOTOME_NO_RNG = 6,           /* `rng` is null and the system has no generator */
    CYCLOTOME_BAD_SIGNATURE = 7,    /* the signature is malformed or does not match */
    CYCLOTOME_BAD_CONTEXT = 8,      /* over 255 bytes, or not empty in a scheme without contexts */
    CYCLOTOME_UNSUPPORTED = 9,      /* the scheme has no such operation */
    CYCLOTOME_NOT_PREPARED = 10,    /* a prepared key or a stream that was not set up for this call */
    CYCLOTOME_SHORT_BUFFER = 11,    /* the output does not fit */
    CYCLOTOME_READ_FAILED = 12,     /* a cyclotome_reader reported a failure */

    /* Key files; see keyfile.h. */
    CYCLOTOME_FILE_TOO_LARGE = 32,         /* over 1 MiB */
    CYCLOTOME_FILE_NO_KEY = 33,            /* neither PEM nor DER, or no block in it is a key */
    CYCLOTOME_FILE_BAD_PEM = 34,           /* damaged base64, or a missing END line */
    CYCLOTOME_FILE_BAD_DER = 35,           /* the structure is damaged or cut short */
    CYCLOTOME_FILE_ENCRYPTED = 36,         /* a password-protected key */
    CYCLOTOME_FILE_UNKNOWN_ALGORITHM = 37, /* a key of an algorithm that this library lacks */
    CYCLOTOME_FILE_NEWER_VERSION = 38,     /* a format version from a later release */
    CYCLOTOME_FILE_SEVERAL_KEYS = 39,      /* more than one key could be meant */
    CYCLOTOME_NO_SECRET_KEY = 40,          /* a public key was given where a secret one is needed */
    CYCLOTOME_NO_SEED = 41,                /* an expanded key cannot give its seed back */

    /* Big integers and RSA; see bignum.h and rsa.h. */
    CYCLOTOME_BAD_MODULUS = 48,       /* even, too small or too large */
    CYCLOTOME_BAD_EXPONENT = 49,      /* outside what the call takes */
    CYCLOTOME_NOT_BELOW_MODULUS = 50, /* an input that is not reduced */
    CYCLOTOME_DECRYPTION_FAILED = 51, /* a wrong ciphertext, key, hash or label */
    CYCLOTOME_FAULT = 52,             /* a result failed its own check, and was withheld */

    /* Rings; see plan.h. */
    CYCLOTOME_RING_BAD_Q = 64,         /* q is not from 2 to 2^62 */
    CYCLOTOME_RING_BAD_DEGREE = 65,    /* the degree is not from 1 to 2^17 */
    CYCLOTOME_RING_NOT_MONIC = 66,     /* the leading coefficient is not 1 */
    CYCLOTOME_RING_BAD_TEXT = 67,      /* the text is not a polynomial */
    CYCLOTOME_RING_NO_STRATEGY = 68,   /* no candidate has the name asked for */
    CYCLOTOME_RING_NOT_SMALL = 69,     /* an operand passes its stated bound */
    CYCLOTOME_RING_NARROW_FORMAT = 70, /* the results' format cannot hold q - 1 */
    CYCLOTOME_RING_NOT_SPLIT = 71,     /* the ring has no transform */
    CYCLOTOME_RING_NOT_PRIME = 72,     /* inversion needs a prime q */
    CYCLOTOME_RING_NOT_INVERTIBLE = 73 /* the element shares a factor with the modulus */
} cyclotome_status;

/* A sentence for people, in static storage; never null. */
CYCLOTOME_API const char *cyclotome_strerror(cyclotome_status status);

/* A source of random bytes: `fill` writes `len` of them and returns 0, or anything else on failure.
 * Wherever an `rng` is taken, null means the system's generator. */
typedef struct {
    int (*fill)(void *state, uint8_t *out, size_t len);
    void *state;
} cyclotome_rng;

/* Fills `out` from `rng`, for example to make a seed. */
CYCLOTOME_CALL cyclotome_random(uint8_t *out, size_t len, const cyclotome_rng *rng);

/* Bytes that a plain pointer cannot reach, such as a key in AVR flash or on an external chip:
 * `read` copies `len` of them from `offset` and returns 0, or anything else on failure. */
typedef struct {
    int (*read)(void *state, uint8_t *out, size_t offset, size_t len);
    void *state;
} cyclotome_reader;

/* Zeroes memory in a way that the compiler cannot remove. */
CYCLOTOME_API void cyclotome_wipe(void *memory, size_t len);

/* The code in use: "portable", "avx2", "avx512", "neon", ... On hosts it is chosen at the first call, and
 * the environment variable CYCLOTOME_BACKEND can lower it. */
CYCLOTOME_API const char *cyclotome_backend(void);

/* The CYCLOTOME_VERSION of the library that is linked. */
CYCLOTOME_API const char *cyclotome_version(void);

CYCLOTOME_END_DECLS

#endif
