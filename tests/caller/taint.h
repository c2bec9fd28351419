/* Marks bytes as secret by telling valgrind or MemorySanitizer that they are uninitialised. Both then report
 * any branch or address that depends on them. In other builds these do nothing. */
#ifndef TESTS_CALLER_TAINT_H
#define TESTS_CALLER_TAINT_H

#include <stdbool.h>
#include <stddef.h>

#if defined(TAINT_VALGRIND)
#include <valgrind/memcheck.h>
#define TAINT(memory, len) ((void)VALGRIND_MAKE_MEM_UNDEFINED(memory, len))
#define UNTAINT(memory, len) ((void)VALGRIND_MAKE_MEM_DEFINED(memory, len))

static inline bool is_tainted(const unsigned char *byte)
{
    unsigned char undefined_bits = 0;
    (void)VALGRIND_GET_VBITS(byte, &undefined_bits, 1);
    return undefined_bits != 0;
}
#elif defined(TAINT_MSAN)
#include <sanitizer/msan_interface.h>
#define TAINT(memory, len) __msan_poison(memory, len)
#define UNTAINT(memory, len) __msan_unpoison(memory, len)
#define is_tainted(byte) (__msan_test_shadow(byte, 1) == 0)
#elif defined(CY_CT_CHECK) && defined(__aarch64__)
/* tests/aarch64/taint.py does the same in an emulator. It acts on entry to this, and replaces `request`. */
size_t taint_request(size_t request, const void *memory, size_t len);
__attribute__((weak)) size_t taint_request(size_t request, const void *memory, size_t len)
{
    (void)memory, (void)len;
    return request;
}
#define TAINT(memory, len) ((void)taint_request(0, memory, len))
#define UNTAINT(memory, len) ((void)taint_request(1, memory, len))
#define is_tainted(byte) (taint_request(2, byte, 1) == 1)
#else
#define TAINT(memory, len) ((void)(memory), (void)(len))
#define UNTAINT(memory, len) ((void)(memory), (void)(len))
#define is_tainted(byte) false
#endif

#endif
