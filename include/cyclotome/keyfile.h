/* Key files. */
#ifndef CYCLOTOME_KEYFILE_H
#define CYCLOTOME_KEYFILE_H

#include <cyclotome/kem.h>
#include <cyclotome/sig.h>

#endif
