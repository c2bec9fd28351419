//! liboqs, through its calls for single sets.

#[cfg(feature = "compile-c")]
extern crate oqs_sys;

use interface::{In, Out, draw, import, operations, peer};

unsafe extern "C" {
    fn OQS_init();
    fn OQS_randombytes_custom_algorithm(fill: unsafe extern "C" fn(Out, usize));
}

fn start() {
    unsafe {
        OQS_init();
        OQS_randombytes_custom_algorithm(draw);
    }
}

macro_rules! kem {
    ($set:literal) => {{
        import! {
            fn keygen = ("OQS_KEM_", $set, "_keypair")(Out, Out);
            fn encaps = ("OQS_KEM_", $set, "_encaps")(Out, Out, In);
            fn decaps = ("OQS_KEM_", $set, "_decaps")(Out, In, In);
        }
        start();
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
            fn keygen = ("OQS_SIG_", $set, "_keypair")(Out, Out);
            fn sign = ("OQS_SIG_", $set, "_sign")(Out, &mut usize, In, usize, In);
            fn verify = ("OQS_SIG_", $set, "_verify")(In, usize, In, usize, In);
        }
        start();
        operations! {
            Keygen => |c| keygen(c.pk, c.sk) == 0,
            Sign => |c| sign(c.token, &mut 0, c.msg, c.msg_len, c.sk) == 0,
            Verify => |c| verify(c.msg, c.msg_len, c.token, c.token_len, c.pk) == 0,
        }
    }};
}

peer! {
    "liboqs: 0.13.0 from oqs-sys 0.11.0; its Dilithium is handed the mask seed, which saves it one permutation",
    "ML-KEM-512" => kem!("ml_kem_512"),
    "ML-KEM-768" => kem!("ml_kem_768"),
    "ML-KEM-1024" => kem!("ml_kem_1024"),
    "Kyber512" => kem!("kyber_512"),
    "Kyber768" => kem!("kyber_768"),
    "Kyber1024" => kem!("kyber_1024"),
    "sntrup761" => kem!("ntruprime_sntrup761"),
    "ML-DSA-44" => sig!("ml_dsa_44"),
    "ML-DSA-65" => sig!("ml_dsa_65"),
    "ML-DSA-87" => sig!("ml_dsa_87"),
    "Dilithium2" => sig!("dilithium_2"),
    "Dilithium3" => sig!("dilithium_3"),
    "Dilithium5" => sig!("dilithium_5"),
}
