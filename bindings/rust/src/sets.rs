//! The parameter sets, with the sizes that the C headers fix. A test compares the two.

use core::ffi::c_int;

use crate::ffi::{In, Out, Rng, Status};
use crate::kem_keys::kem_traits;
use crate::memory::Opaque;
use crate::schemes::*;

/// Binds each constant to the C function `cyclotome_<set>_<call>`.
macro_rules! calls {
    ($set:ident: $($CONSTANT:ident = $call:ident($($Argument:ty),*);)*) => {$(
        const $CONSTANT: c_fn!(($($Argument),*) -> Status) = {
            c_calls! {
                #[link_name = concat!("cyclotome_", stringify!($set), "_", stringify!($call))]
                fn $call($(_: $Argument),*) -> Status;
            }
            $call
        };
    )*};
}

macro_rules! set {
    ($Set:ident, $set:ident, $name:literal, $seed:literal, $pk:literal, $sk:literal, $prepared_pk:literal, $prepared_sk:literal) => {
        #[doc = concat!($name, ". Its public key has ", $pk, " bytes and its secret key ", $sk, ".")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $Set;

        impl Scheme for $Set {
            const NAME: &'static str = $name;
            type PublicKey = [u8; $pk];
            type SecretKey = [u8; $sk];
            type Seed = [u8; $seed];
        }

        impl KeyCalls for $Set {
            type PreparedPublic = Opaque<$prepared_pk>;
            type PreparedSecret = Opaque<$prepared_sk>;
            calls! { $set:
                KEYGEN_FROM_SEED = keygen_from_seed(Out, Out, In);
                PUBLIC_KEY = public_key(Out, In);
                PREPARE_PUBLIC_KEY = prepare_public_key(Out, In);
                PREPARE_SECRET_KEY = prepare_secret_key(Out, In);
            }
        }
    };
}

macro_rules! kems {
    ($($Set:ident $set:ident $name:literal $seed:literal $pk:literal $sk:literal $ct:literal
       $prepared_pk:literal $prepared_sk:literal $(($($Size:ident)*))?;)*) => {$(
        set!($Set, $set, $name, $seed, $pk, $sk, $prepared_pk, $prepared_sk);
        $(kem_traits!($Set, $($Size),*);)?

        impl KemScheme for $Set {
            type Ciphertext = [u8; $ct];
        }

        impl KemCalls for $Set {
            calls! { $set:
                CHECK_PUBLIC_KEY = check_public_key(In);
                ENCAPS = encaps(Out, Out, In, &Rng);
                ENCAPS_PREPARED = encaps_prepared(Out, Out, In, &Rng);
                DECAPS = decaps(Out, In, In);
                DECAPS_PREPARED = decaps_prepared(Out, In, In);
            }
        }
    )*};
}

macro_rules! signatures {
    ($($Set:ident $set:ident $name:literal $seed:literal $pk:literal $sk:literal $sig:literal
       $prepared_pk:literal $prepared_sk:literal;)*) => {$(
        set!($Set, $set, $name, $seed, $pk, $sk, $prepared_pk, $prepared_sk);

        impl SignatureScheme for $Set {
            type Signature = [u8; $sig];
        }

        impl SignatureCalls for $Set {
            calls! { $set:
                SIGN = sign(Out, In, usize, In, usize, In, &Rng);
                SIGN_PREPARED = sign_prepared(Out, In, usize, In, usize, In, &Rng);
                SIGN_MU = sign_mu(Out, In, In, &Rng);
                SIGN_MU_PREPARED = sign_mu_prepared(Out, In, In, &Rng);
                SIGN_PREHASHED = sign_prehashed(Out, c_int, In, usize, In, usize, In, &Rng);
                VERIFY = verify(In, In, usize, In, usize, In);
                VERIFY_PREPARED = verify_prepared(In, In, usize, In, usize, In);
                VERIFY_MU = verify_mu(In, In, In);
                VERIFY_MU_PREPARED = verify_mu_prepared(In, In, In);
                VERIFY_PREHASHED = verify_prehashed(In, c_int, In, usize, In, usize, In);
                START_VERIFYING = start_verifying(Out, In, usize, In);
            }
        }
    )*};
}

// The last column gives the public key, ciphertext and seed as `hybrid-array` sizes, where it has them.
kems! {
//  type            in C            name              seed  public  secret  ciphertext  prepared keys
    MlKem512        mlkem512        "ML-KEM-512"      64    800     1632    768         3200   4224   (U800 U768 U64);
    MlKem768        mlkem768        "ML-KEM-768"      64    1184    2400    1088        6272   7808   (U1184 U1088 U64);
    MlKem1024       mlkem1024       "ML-KEM-1024"     64    1568    3168    1568        10368  12416  (U1568 U1568 U64);
    Kyber512        kyber512        "Kyber512"        64    800     1632    768         3200   4224   (U800 U768 U64);
    Kyber768        kyber768        "Kyber768"        64    1184    2400    1088        6272   7808   (U1184 U1088 U64);
    Kyber1024       kyber1024       "Kyber1024"       64    1568    3168    1568        10368  12416  (U1568 U1568 U64);
    LightSaber      lightsaber      "LightSaber"      32    672     1568    736         6272   10368  (U672 U736 U32);
    Saber           saber           "Saber"           32    992     2304    1088        12416  18560  (U992 U1088 U32);
    FireSaber       firesaber       "FireSaber"       32    1312    3040    1472        20608  28800  (U1312 U1472 U32);
    NtruHps2048509  ntruhps2048509  "ntruhps2048509"  32    699     935     699         14464  30848;
    NtruHps2048677  ntruhps2048677  "ntruhps2048677"  32    930     1234    930         14464  30848;
    NtruHps4096821  ntruhps4096821  "ntruhps4096821"  32    1230    1590    1230        14464  30848;
    NtruHrss701     ntruhrss701     "ntruhrss701"     32    1138    1450    1138        14464  30848;
    Sntrup653       sntrup653       "sntrup653"       32    994     1518    897         6272   18560  (U994 U897 U32);
    Sntrup761       sntrup761       "sntrup761"       32    1158    1763    1039        6272   18560  (U1158 U1039 U32);
    Sntrup857       sntrup857       "sntrup857"       32    1322    1999    1184        6272   18560  (U1322 U1184 U32);
    Sntrup953       sntrup953       "sntrup953"       32    1505    2254    1349        6272   18560  (U1505 U1349 U32);
    Sntrup1013      sntrup1013      "sntrup1013"      32    1623    2417    1455        6272   18560  (U1623 U1455 U32);
    Sntrup1277      sntrup1277      "sntrup1277"      32    2067    3059    1847        6272   18560  (U2067 U1847 U32);
    Ntrulpr653      ntrulpr653      "ntrulpr653"      32    897     1125    1025        12416  18560;
    Ntrulpr761      ntrulpr761      "ntrulpr761"      32    1039    1294    1167        12416  18560;
    Ntrulpr857      ntrulpr857      "ntrulpr857"      32    1184    1463    1312        12416  18560;
    Ntrulpr953      ntrulpr953      "ntrulpr953"      32    1349    1652    1477        12416  18560;
    Ntrulpr1013     ntrulpr1013     "ntrulpr1013"     32    1455    1773    1583        12416  18560;
    Ntrulpr1277     ntrulpr1277     "ntrulpr1277"     32    1847    2231    1975        12416  18560;
}

signatures! {
//  type            in C            name              seed  public  secret  signature   prepared keys
    MlDsa44         mldsa44         "ML-DSA-44"       32    1312    2560    2420        20640  24736;
    MlDsa65         mldsa65         "ML-DSA-65"       32    1952    4032    3309        37024  42656;
    MlDsa87         mldsa87         "ML-DSA-87"       32    2592    4896    4627        65696  73376;
    Dilithium2      dilithium2      "Dilithium2"      32    1312    2528    2420        20640  24736;
    Dilithium3      dilithium3      "Dilithium3"      32    1952    4000    3293        37024  42656;
    Dilithium5      dilithium5      "Dilithium5"      32    2592    4864    4595        65696  73376;
}
