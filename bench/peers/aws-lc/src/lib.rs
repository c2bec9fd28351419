//! AWS-LC, which holds mlkem-native and mldsa-native, through the calls that lie under its EVP layer.

#[cfg(feature = "compile-c")]
extern crate aws_lc_sys;

use interface::{In, Out, import, operations, peer};
use std::ptr::null;

macro_rules! symbol {
    ($set:literal, $name:literal) => {
        concat!("aws_lc_0_48_0_", $set, $name)
    };
}

/// Lengths go in as the room in a buffer and come back as the bytes written.
fn room() -> usize {
    usize::MAX
}

macro_rules! kem {
    ($set:literal) => {{
        import! {
            fn keygen = (symbol!($set, "_keypair_deterministic"))(Out, &mut usize, Out, &mut usize, In);
            fn encaps = (symbol!($set, "_encapsulate_deterministic"))(Out, &mut usize, Out, &mut usize, In, In);
            fn decaps = (symbol!($set, "_decapsulate"))(Out, &mut usize, In, In);
        }
        operations! {
            Keygen => |c| keygen(c.pk, &mut room(), c.sk, &mut room(), c.random) == 0,
            Encaps => |c| encaps(c.token, &mut room(), c.ss, &mut room(), c.pk, c.random) == 0,
            Decaps => |c| decaps(c.ss, &mut room(), c.token, c.sk) == 0,
        }
    }};
}

/// What FIPS 204 puts before a message that has no context.
const PREFIX: &[u8] = &[0, 0];

macro_rules! sig {
    ($set:literal) => {{
        import! {
            fn keygen = (symbol!($set, "_keypair_internal"))(Out, Out, In);
            fn sign = (symbol!($set, "_sign_internal"))(In, Out, &mut usize, In, usize, In, usize, In);
            fn verify = (symbol!($set, "_verify"))(In, In, usize, In, usize, In, usize);
        }
        operations! {
            Keygen => |c| keygen(c.pk, c.sk, c.random) == 1,
            Sign => |c| {
                sign(c.sk, c.token, &mut room(), c.msg, c.msg_len, PREFIX.as_ptr(), PREFIX.len(), c.random) == 1
            },
            Verify => |c| verify(c.pk, c.token, c.token_len, c.msg, c.msg_len, null(), 0) == 1,
        }
    }};
}

peer! {
    "AWS-LC: aws-lc-sys 0.48.0",
    "ML-KEM-512" => kem!("ml_kem_512"),
    "ML-KEM-768" => kem!("ml_kem_768"),
    "ML-KEM-1024" => kem!("ml_kem_1024"),
    "ML-DSA-44" => sig!("ml_dsa_44"),
    "ML-DSA-65" => sig!("ml_dsa_65"),
    "ML-DSA-87" => sig!("ml_dsa_87"),
}
