/* The first include of every file: asks for POSIX 2008, and for large files on 32-bit systems. */
#ifndef CLI_POSIX_H
#define CLI_POSIX_H

#ifndef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif

#endif
