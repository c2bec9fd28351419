#![no_std]
#![cfg_attr(feature = "getrandom", doc = include_str!("../../../docs/rust.md"))]
#![cfg_attr(
    not(feature = "getrandom"),
    doc = "Post-quantum KEMs and signatures, and RSA. See `docs/rust.md`."
)]

#[macro_use]
mod abi;

mod any_key;
mod error;
mod ffi;
mod hash;
mod kem_keys;
mod memory;
mod rsa;
mod schemes;
mod sets;
mod signature_keys;
mod signature_traits;

pub use any_key::{AnyKey, Encoding, Form, kem_names, signature_names};
pub use error::{Error, KeyFileError};
pub use hash::Hash;
pub use kem_keys::{
    DecapsulationKey, EncapsulationKey, PreparedDecapsulationKey, PreparedEncapsulationKey, SharedSecret,
};
pub use memory::Bytes;
pub use rsa::{OaepHash, Padded, Padding, RsaBytes, RsaPrivateKey, RsaPublicKey};
pub use schemes::{KemScheme, Scheme, SignatureScheme};
pub use sets::*;
pub use signature_keys::{
    MuHasher, PreparedSigningKey, PreparedVerifyingKey, Signature, SigningKey, VerifyingKey,
};

pub use kem::Generate;
#[cfg(feature = "getrandom")]
pub use kem::common::getrandom::SysRng;
pub use {kem, rand_core, signature};

/// The code in use: "portable", "avx2", "avx512", "neon", ...
pub fn backend() -> &'static str {
    // SAFETY: the result is a string in static storage.
    unsafe { ffi::text(ffi::cyclotome_backend()) }
}

#[cfg(all(doctest, feature = "getrandom"))]
#[doc = include_str!("../../../docs/migration.md")]
struct MigrationGuide;
