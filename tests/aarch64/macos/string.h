/* Stands in for the macOS SDK's header in a compile that is never linked. */
#ifndef TESTS_AARCH64_MACOS_STRING_H
#define TESTS_AARCH64_MACOS_STRING_H

#define memcpy __builtin_memcpy
#define memset __builtin_memset

#endif
