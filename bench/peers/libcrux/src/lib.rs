//! libcrux. Its keys, ciphertexts and signatures are bare byte arrays inside, so the buffers are cast, not
//! copied; the race's comparison of bytes would show a change of layout.

use interface::{operations, peer};
use std::slice;

/// Names the fastest of a set's modules `best`.
macro_rules! use_best {
    ($($set:ident)::+) => {
        #[cfg(target_feature = "avx2")]
        use $($set)::+::avx2 as best;
        #[cfg(target_arch = "aarch64")]
        use $($set)::+::neon as best;
        #[cfg(not(any(target_feature = "avx2", target_arch = "aarch64")))]
        use $($set)::+::portable as best;
    };
}

/// # Safety
/// `out` must have room for `bytes`.
unsafe fn put(out: *mut u8, bytes: &[u8]) -> bool {
    unsafe { out.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
    true
}

macro_rules! kem {
    ($set:ident, $keygen:ident, $encaps:ident, $decaps:ident $(, $($more:tt)+)?) => {{
        use_best!(libcrux_ml_kem::$set);
        operations! {
            Keygen => |c| {
                let pair = best::$keygen(c.seed());
                put(c.pk, pair.pk()) && put(c.sk, pair.sk())
            },
            Encaps => |c| {
                let (ct, ss) = best::$encaps(&*c.pk.cast(), c.seed());
                put(c.token, ct.as_ref()) && put(c.ss, &ss)
            },
            Decaps => |c| put(c.ss, &best::$decaps(&*c.sk.cast(), &*c.token.cast())),
            $($($more)+)?
        }
    }};
}

macro_rules! mlkem {
    ($set:ident) => {
        kem! {
            $set, generate_key_pair, encapsulate, decapsulate,
            PreparePublic => |c| {
                let mut key = best::unpacked::init_public_key();
                best::unpacked::unpacked_public_key(&*c.pk.cast(), &mut key);
                std::ptr::write(c.prepared_as(), key);
                true
            },
            PrepareSecret => |c| {
                let mut pair = best::unpacked::init_key_pair();
                best::unpacked::key_pair_from_private_mut(&*c.sk.cast(), &mut pair);
                std::ptr::write(c.prepared_as(), pair);
                true
            },
            EncapsPrepared => |c| {
                let (ct, ss) = best::unpacked::encapsulate(&*c.prepared_as(), c.seed());
                put(c.token, ct.as_ref()) && put(c.ss, &ss)
            },
            DecapsPrepared => |c| put(c.ss, &best::unpacked::decapsulate(&*c.prepared_as(), &*c.token.cast())),
        }
    };
}

macro_rules! kyber {
    ($set:ident) => {
        kem!($set, kyber_generate_key_pair, kyber_encapsulate, kyber_decapsulate)
    };
}

macro_rules! mldsa {
    ($set:ident) => {{
        use_best!(libcrux_ml_dsa::$set);
        operations! {
            Keygen => |c| {
                let pair = best::generate_key_pair(c.seed());
                put(c.pk, pair.verification_key.as_slice()) && put(c.sk, pair.signing_key.as_slice())
            },
            Sign => |c| {
                let msg = slice::from_raw_parts(c.msg, c.msg_len);
                best::sign_mut(&*c.sk.cast(), msg, &[], c.seed(), &mut *c.token.cast()).is_ok()
            },
            Verify => |c| {
                best::verify(&*c.pk.cast(), slice::from_raw_parts(c.msg, c.msg_len), &[], &*c.token.cast()).is_ok()
            },
        }
    }};
}

peer! {
    "libcrux: libcrux-ml-kem and -ml-dsa 0.0.11; skips the FIPS key checks",
    "ML-KEM-512" => mlkem!(mlkem512),
    "ML-KEM-768" => mlkem!(mlkem768),
    "ML-KEM-1024" => mlkem!(mlkem1024),
    "Kyber512" => kyber!(mlkem512),
    "Kyber768" => kyber!(mlkem768),
    "Kyber1024" => kyber!(mlkem1024),
    "ML-DSA-44" => mldsa!(ml_dsa_44),
    "ML-DSA-65" => mldsa!(ml_dsa_65),
    "ML-DSA-87" => mldsa!(ml_dsa_87),
}
