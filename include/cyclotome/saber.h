/* LightSaber, Saber and FireSaber (round 3), one set at a time, with the calls of kem_set.h. They are not a
 * standard, and are not built for AVR.
 *
 * Every string of the right length is a public key. Decapsulation refuses a secret key with a coefficient
 * that key generation cannot give, as CYCLOTOME_KEY_OUT_OF_RANGE. */
#ifndef CYCLOTOME_SABER_H
#define CYCLOTOME_SABER_H

#include <cyclotome/kem_set.h>

#ifndef __AVR__
#define CYCLOTOME_SABER_SEED_SIZE 32
#define CYCLOTOME_SABER_SHARED_SECRET_SIZE 32

#define CYCLOTOME_LIGHTSABER_PUBLIC_KEY_SIZE 672
#define CYCLOTOME_LIGHTSABER_SECRET_KEY_SIZE 1568
#define CYCLOTOME_LIGHTSABER_CIPHERTEXT_SIZE 736

#define CYCLOTOME_SABER_PUBLIC_KEY_SIZE 992
#define CYCLOTOME_SABER_SECRET_KEY_SIZE 2304
#define CYCLOTOME_SABER_CIPHERTEXT_SIZE 1088

#define CYCLOTOME_FIRESABER_PUBLIC_KEY_SIZE 1312
#define CYCLOTOME_FIRESABER_SECRET_KEY_SIZE 3040
#define CYCLOTOME_FIRESABER_CIPHERTEXT_SIZE 1472

/* `l` is the set's rank. */
#define CYCLOTOME_DECLARE_SABER(set, SET, l) \
    CYCLOTOME_DECLARE_KEM(set, SET, SABER, 128 + 1024 * (l) * ((l) + 1), 128 + 1024 * (l) * ((l) + 3))

CYCLOTOME_BEGIN_DECLS

CYCLOTOME_DECLARE_SABER(lightsaber, LIGHTSABER, 2);
CYCLOTOME_DECLARE_SABER(saber, SABER, 3);
CYCLOTOME_DECLARE_SABER(firesaber, FIRESABER, 4);

CYCLOTOME_END_DECLS

#undef CYCLOTOME_DECLARE_SABER
#endif

#endif
