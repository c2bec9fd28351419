//! The keys of a signature scheme that is chosen at compile time.

use rand_core::TryCryptoRng;

use crate::any_key::{AnyKey, Form};
use crate::error::{Error, check, infallible};
use crate::ffi::{self, Rng, with_rng};
use crate::hash::Hash;
use crate::memory::{Opaque, Plain, Secret, fill};
use crate::schemes::{SecretParts, SignatureScheme, public_key, secret_key};

/// A signature of the right length, which is yet to be verified.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature<S: SignatureScheme>(S::Signature);

impl<S: SignatureScheme> Signature<S> {
    /// Fails with [`Error::BadSignature`] on a wrong length.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut signature = Self(S::Signature::ZERO);
        fill(&mut signature.0, bytes).map_err(|_| Error::BadSignature)?;
        Ok(signature)
    }

    /// The specification's encoding.
    pub fn as_bytes(&self) -> &S::Signature {
        &self.0
    }

    fn written_by(call: impl FnOnce(ffi::Out) -> ffi::Status) -> Result<Self, Error> {
        let mut signature = Self(S::Signature::ZERO);
        check(call(signature.0.as_c_mut()))?;
        Ok(signature)
    }
}

/// A public key of a signature scheme.
#[derive(Clone, PartialEq, Eq)]
pub struct VerifyingKey<S: SignatureScheme>(S::PublicKey);

/// A checked secret key of a signature scheme, with its public key. It is wiped on drop.
#[derive(Clone)]
pub struct SigningKey<S: SignatureScheme> {
    secret: SecretParts<S>,
    public: VerifyingKey<S>,
}

/// A [`VerifyingKey`] that is larger and faster.
#[derive(Clone)]
pub struct PreparedVerifyingKey<S: SignatureScheme>(S::PreparedPublic);

/// A [`SigningKey`] that is larger and faster. It is wiped on drop.
#[derive(Clone)]
pub struct PreparedSigningKey<S: SignatureScheme> {
    secret: Secret<S::PreparedSecret>,
    public: VerifyingKey<S>,
}

public_key!(VerifyingKey, PreparedVerifyingKey, SignatureScheme);
secret_key!(SigningKey, VerifyingKey, PreparedSigningKey, SignatureScheme);

macro_rules! sign {
    ($Key:ident, $SIGN:ident, $SIGN_MU:ident, $($key:ident).*) => {
        impl<S: SignatureScheme> $Key<S> {
            /// Signs under a context of 0 to 255 bytes, which binds the signature to its purpose.
            /// ML-DSA mixes in 32 bytes from `rng`. Dilithium takes none, and no context.
            pub fn sign_with_context<R: TryCryptoRng + ?Sized>(&self, rng: &mut R, message: &[u8], context: &[u8]) -> Result<Signature<S>, Error> {
                with_rng(rng, |rng| self.sign_message(rng, message, context))
            }

            /// The same with no randomness.
            pub fn sign_deterministic(&self, message: &[u8], context: &[u8]) -> Result<Signature<S>, Error> {
                self.sign_message(ffi::deterministic(), message, context)
            }

            /// Signs the message and context that a [`MuHasher`] was given.
            pub fn sign_mu<R: TryCryptoRng + ?Sized>(&self, rng: &mut R, mu: &[u8; 64]) -> Result<Signature<S>, Error> {
                with_rng(rng, |rng| self.sign_hashed(rng, mu))
            }

            /// The same with no randomness.
            pub fn sign_mu_deterministic(&self, mu: &[u8; 64]) -> Result<Signature<S>, Error> {
                self.sign_hashed(ffi::deterministic(), mu)
            }

            fn sign_message(&self, rng: &Rng, msg: &[u8], context: &[u8]) -> Result<Signature<S>, Error> {
                let key = self.$($key).*.as_c();
                // SAFETY: the signature and the key have the set's sizes.
                Signature::written_by(|sig| unsafe {
                    S::$SIGN(sig, msg.as_ptr(), msg.len(), context.as_ptr(), context.len(), key, rng)
                })
            }

            fn sign_hashed(&self, rng: &Rng, mu: &[u8; 64]) -> Result<Signature<S>, Error> {
                // SAFETY: the signature and the key have the set's sizes.
                Signature::written_by(|sig| unsafe { S::$SIGN_MU(sig, mu.as_ptr(), self.$($key).*.as_c(), rng) })
            }
        }
    };
}

sign!(SigningKey, SIGN, SIGN_MU, secret.expanded);
sign!(PreparedSigningKey, SIGN_PREPARED, SIGN_MU_PREPARED, secret);

macro_rules! verify {
    ($Key:ident, $VERIFY:ident, $VERIFY_MU:ident) => {
        impl<S: SignatureScheme> $Key<S> {
            /// Succeeds only if `signature` is this key's, over `message` and under `context`.
            pub fn verify_with_context(
                &self,
                message: &[u8],
                context: &[u8],
                signature: &Signature<S>,
            ) -> Result<(), Error> {
                let (sig, key) = (signature.0.as_c(), self.0.as_c());
                // SAFETY: the signature and the key have the set's sizes.
                check(unsafe {
                    S::$VERIFY(sig, message.as_ptr(), message.len(), context.as_ptr(), context.len(), key)
                })
            }

            /// The same for the message and context that a [`MuHasher`] was given.
            pub fn verify_mu(&self, mu: &[u8; 64], signature: &Signature<S>) -> Result<(), Error> {
                // SAFETY: the signature and the key have the set's sizes.
                check(unsafe { S::$VERIFY_MU(signature.0.as_c(), mu.as_ptr(), self.0.as_c()) })
            }
        }
    };
}

verify!(VerifyingKey, VERIFY, VERIFY_MU);
verify!(PreparedVerifyingKey, VERIFY_PREPARED, VERIFY_MU_PREPARED);

impl<S: SignatureScheme> SigningKey<S> {
    /// HashML-DSA over a digest made with `hash`. Its signatures differ from the plain ones.
    pub fn sign_prehashed<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        hash: Hash,
        digest: &[u8],
        context: &[u8],
    ) -> Result<Signature<S>, Error> {
        let (key, data, ctx) = (self.expanded().as_c(), digest.as_ptr(), context.as_ptr());
        Signature::written_by(|sig| {
            // SAFETY: the signature and the key have the set's sizes.
            with_rng(rng, |rng| unsafe {
                S::SIGN_PREHASHED(sig, hash as _, data, digest.len(), ctx, context.len(), key, rng)
            })
        })
    }
}

impl<S: SignatureScheme> VerifyingKey<S> {
    /// Imports the specification's public key. Every string of the right length is one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut key = Self(S::PublicKey::ZERO);
        fill(&mut key.0, bytes)?;
        Ok(key)
    }

    /// Verifies a signature of [`SigningKey::sign_prehashed`].
    pub fn verify_prehashed(
        &self,
        hash: Hash,
        digest: &[u8],
        context: &[u8],
        signature: &Signature<S>,
    ) -> Result<(), Error> {
        let (sig, key, data, ctx) = (signature.0.as_c(), self.0.as_c(), digest.as_ptr(), context.as_ptr());
        // SAFETY: the signature and the key have the set's sizes.
        check(unsafe { S::VERIFY_PREHASHED(sig, hash as _, data, digest.len(), ctx, context.len(), key) })
    }
}

/// Hashes a message of any size, piece by piece, into the mu that `sign_mu` and `verify_mu` take.
#[derive(Clone)]
pub struct MuHasher(Secret<Opaque<256>>);

impl MuHasher {
    /// Starts a message for this key and context.
    pub fn new<S: SignatureScheme>(key: &VerifyingKey<S>, context: &[u8]) -> Result<Self, Error> {
        let mut hasher = Self(Secret::ZERO);
        // SAFETY: a stream takes 256 bytes, and the key has the set's size.
        check(unsafe {
            S::START_VERIFYING(hasher.0.as_c_mut(), context.as_ptr(), context.len(), key.0.as_c())
        })?;
        Ok(hasher)
    }

    /// Adds the next piece.
    pub fn update(&mut self, piece: &[u8]) {
        // SAFETY: the stream was started.
        infallible(check(unsafe {
            ffi::cyclotome_sig_stream_update(self.0.as_c_mut(), piece.as_ptr(), piece.len())
        }));
    }

    /// Ends the message.
    pub fn finalize(mut self) -> [u8; 64] {
        let mut mu = [0; 64];
        // SAFETY: the stream was started, and mu has 64 bytes.
        infallible(check(unsafe { ffi::cyclotome_sig_stream_finish(self.0.as_c_mut(), mu.as_mut_ptr()) }));
        mu
    }
}

impl core::fmt::Debug for MuHasher {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("MuHasher(..)")
    }
}
