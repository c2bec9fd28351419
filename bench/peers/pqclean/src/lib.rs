//! PQClean, the designers' own code, called directly so that the Rust wrappers' copies are not timed.

#[cfg(feature = "compile-c")]
use {
    pqcrypto_mldsa as _, pqcrypto_mlkem as _, pqcrypto_ntru as _, pqcrypto_ntruprime as _,
    pqcrypto_saber as _,
};

use interface::{In, Out, draw, import, operations, peer};
use std::num::NonZeroI32;
use std::ptr::null;

// The AArch64 code is always compiled for the SHA-3 extension, and the AVX2 code is not built on macOS.
#[cfg(all(target_feature = "avx2", target_os = "linux"))]
macro_rules! variant {
    () => {
        "AVX2"
    };
}
#[cfg(target_feature = "sha3")]
macro_rules! variant {
    () => {
        "AARCH64"
    };
}
#[cfg(not(any(all(target_feature = "avx2", target_os = "linux"), target_feature = "sha3")))]
macro_rules! variant {
    () => {
        "CLEAN"
    };
}

// These crates have no AArch64 code for NTRU and NTRU Prime.
#[cfg(all(target_feature = "avx2", target_os = "linux"))]
macro_rules! x86_variant {
    () => {
        "AVX2"
    };
}
#[cfg(not(all(target_feature = "avx2", target_os = "linux")))]
macro_rules! x86_variant {
    () => {
        "CLEAN"
    };
}

/// Stands in for the system call under `--cfg getrandom_backend="custom"`. The error has the layout of
/// `getrandom::Error`.
#[unsafe(no_mangle)]
unsafe fn __getrandom_v03_custom(out: Out, len: usize) -> Result<(), NonZeroI32> {
    unsafe { draw(out, len) };
    Ok(())
}

macro_rules! symbol {
    ($set:literal, $variant:ident, $name:literal) => {
        concat!("PQCLEAN_", $set, "_", $variant!(), "_crypto_", $name)
    };
}

macro_rules! kem {
    ($set:literal) => {
        kem!($set, variant)
    };
    ($set:literal, $variant:ident) => {{
        import! {
            fn keygen = (symbol!($set, $variant, "kem_keypair"))(Out, Out);
            fn encaps = (symbol!($set, $variant, "kem_enc"))(Out, Out, In);
            fn decaps = (symbol!($set, $variant, "kem_dec"))(Out, In, In);
        }
        operations! {
            Keygen => |c| keygen(c.pk, c.sk) == 0,
            Encaps => |c| encaps(c.token, c.ss, c.pk) == 0,
            Decaps => |c| decaps(c.ss, c.token, c.sk) == 0,
        }
    }};
}

macro_rules! sig {
    ($set:literal) => {{
        import! {
            fn keygen = (symbol!($set, variant, "sign_keypair"))(Out, Out);
            fn sign = (symbol!($set, variant, "sign_signature_ctx"))(Out, &mut usize, In, usize, In, usize, In);
            fn verify = (symbol!($set, variant, "sign_verify_ctx"))(In, usize, In, usize, In, usize, In);
        }
        operations! {
            Keygen => |c| keygen(c.pk, c.sk) == 0,
            Sign => |c| sign(c.token, &mut 0, c.msg, c.msg_len, null(), 0, c.sk) == 0,
            Verify => |c| verify(c.token, c.token_len, c.msg, c.msg_len, null(), 0, c.pk) == 0,
        }
    }};
}

peer! {
    concat!("PQClean: the pqcrypto crates, ", variant!(), " code; skips the FIPS key checks"),
    "ML-KEM-512" => kem!("MLKEM512"),
    "ML-KEM-768" => kem!("MLKEM768"),
    "ML-KEM-1024" => kem!("MLKEM1024"),
    "ML-DSA-44" => sig!("MLDSA44"),
    "ML-DSA-65" => sig!("MLDSA65"),
    "ML-DSA-87" => sig!("MLDSA87"),
    "LightSaber" => kem!("LIGHTSABER"),
    "Saber" => kem!("SABER"),
    "FireSaber" => kem!("FIRESABER"),
    "ntruhps2048509" => kem!("NTRUHPS2048509", x86_variant),
    "ntruhps2048677" => kem!("NTRUHPS2048677", x86_variant),
    "ntruhps4096821" => kem!("NTRUHPS4096821", x86_variant),
    "ntruhrss701" => kem!("NTRUHRSS701", x86_variant),
    "sntrup653" => kem!("SNTRUP653", x86_variant),
    "sntrup761" => kem!("SNTRUP761", x86_variant),
    "sntrup857" => kem!("SNTRUP857", x86_variant),
    "sntrup953" => kem!("SNTRUP953", x86_variant),
    "sntrup1013" => kem!("SNTRUP1013", x86_variant),
    "sntrup1277" => kem!("SNTRUP1277", x86_variant),
    "ntrulpr653" => kem!("NTRULPR653", x86_variant),
    "ntrulpr761" => kem!("NTRULPR761", x86_variant),
    "ntrulpr857" => kem!("NTRULPR857", x86_variant),
    "ntrulpr953" => kem!("NTRULPR953", x86_variant),
    "ntrulpr1013" => kem!("NTRULPR1013", x86_variant),
    "ntrulpr1277" => kem!("NTRULPR1277", x86_variant),
}
