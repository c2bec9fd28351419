/* The harness of the C tests. A file includes this once, writes TEST(claim) { ... } blocks and needs no
 * main. Arguments choose tests by a part of their name; CYCLOTOME_TEST_SEED changes the random inputs. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <cyclotome/base.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct check_test {
    const char *name;
    void (*run)(void);
    struct check_test *next;
} check_test;

static check_test *check_tests, **check_tail = &check_tests;
static unsigned check_failures;
static uint64_t check_state;

#define TEST(claim)                                                 \
    static void claim(void);                                        \
    __attribute__((constructor)) static void register_##claim(void) \
    {                                                               \
        static check_test test = {#claim, claim, NULL};             \
        *check_tail = &test;                                        \
        check_tail = &test.next;                                    \
    }                                                               \
    static void claim(void)

/* Fails the test and leaves the current function, which must return void. */
#define CHECK(condition)                                                       \
    do {                                                                       \
        if (!(condition)) {                                                    \
            printf("  %s:%d: not true: %s\n", __FILE__, __LINE__, #condition); \
            check_failures++;                                                  \
            return;                                                            \
        }                                                                      \
    } while (0)

/* Reproducible inputs, from a linear congruential generator's high bits. */
static inline uint32_t check_random(void)
{
    check_state = check_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(check_state >> 32);
}

static inline void check_fill(void *out, size_t len)
{
    for (size_t i = 0; i < len; i++)
        ((uint8_t *)out)[i] = (uint8_t)check_random();
}

int main(int argc, char **argv)
{
    const char *text = getenv("CYCLOTOME_TEST_SEED");
    const unsigned long seed = text ? strtoul(text, NULL, 0) : 1;
    unsigned passed = 0, failed = 0;
    printf("back end %s, seed %lu\n", cyclotome_backend(), seed);
    for (const check_test *test = check_tests; test; test = test->next) {
        bool chosen = argc < 2;
        for (int i = 1; i < argc; i++)
            chosen |= strstr(test->name, argv[i]) != NULL;
        if (!chosen)
            continue;
        check_state = seed;
        check_failures = 0;
        test->run();
        printf("%s %s\n", check_failures ? "FAIL" : "ok", test->name);
        passed += check_failures == 0;
        failed += check_failures != 0;
    }
    return failed > 0 || passed == 0;
}

#endif
