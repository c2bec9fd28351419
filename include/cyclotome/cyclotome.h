/* cyclotome: fast ring arithmetic and the cryptography that stands on it. This header includes the rest.
 *
 * These rules hold for every call, though plan.h has its own for outputs:
 * - Arguments run: the scheme, hash, plan or stream that the call works with; outputs; inputs; `rng`.
 * - An output must not overlap an input. Byte buffers may have any address.
 * - A call that fails zeroes its outputs and returns the cause; see cyclotome_strerror.
 * - Keys are read-only in use, so threads may share them.
 * - The library never allocates, prints or aborts. */
#ifndef CYCLOTOME_CYCLOTOME_H
#define CYCLOTOME_CYCLOTOME_H

#include <cyclotome/base.h>
#include <cyclotome/batch.h>
#include <cyclotome/bignum.h>
#include <cyclotome/hash.h>
#include <cyclotome/kem.h>
#include <cyclotome/keyfile.h>
#include <cyclotome/mldsa.h>
#include <cyclotome/mlkem.h>
#include <cyclotome/ntru.h>
#include <cyclotome/ntruprime.h>
#include <cyclotome/plan.h>
#include <cyclotome/rsa.h>
#include <cyclotome/saber.h>
#include <cyclotome/sig.h>

#endif
