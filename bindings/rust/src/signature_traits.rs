//! RustCrypto's `signature` traits, all with the empty context. Those without a generator are deterministic.

use rand_core::TryCryptoRng;
use signature::{
    Error, Keypair, MultipartSigner, MultipartVerifier, RandomizedMultipartSigner, RandomizedSigner,
    SignatureEncoding, Signer, Verifier,
};

use crate::{
    MuHasher, PreparedSigningKey, PreparedVerifyingKey, Signature, SignatureScheme, SigningKey, VerifyingKey,
};

fn mu<S: SignatureScheme>(key: &VerifyingKey<S>, pieces: &[&[u8]]) -> Result<[u8; 64], Error> {
    let mut hasher = MuHasher::new(key, &[])?;
    pieces.iter().for_each(|piece| hasher.update(piece));
    Ok(hasher.finalize())
}

macro_rules! signer {
    ($($Key:ident),*) => {$(
        impl<S: SignatureScheme> Keypair for $Key<S> {
            type VerifyingKey = VerifyingKey<S>;

            fn verifying_key(&self) -> VerifyingKey<S> {
                self.public_key().clone()
            }
        }

        impl<S: SignatureScheme> Signer<Signature<S>> for $Key<S> {
            fn try_sign(&self, message: &[u8]) -> Result<Signature<S>, Error> {
                Ok(self.sign_deterministic(message, &[])?)
            }
        }

        impl<S: SignatureScheme> RandomizedSigner<Signature<S>> for $Key<S> {
            fn try_sign_with_rng<R>(&self, rng: &mut R, message: &[u8]) -> Result<Signature<S>, Error>
            where
                R: TryCryptoRng + ?Sized,
            {
                Ok(self.sign_with_context(rng, message, &[])?)
            }
        }

        impl<S: SignatureScheme> MultipartSigner<Signature<S>> for $Key<S> {
            fn try_multipart_sign(&self, pieces: &[&[u8]]) -> Result<Signature<S>, Error> {
                Ok(self.sign_mu_deterministic(&mu(self.public_key(), pieces)?)?)
            }
        }

        impl<S: SignatureScheme> RandomizedMultipartSigner<Signature<S>> for $Key<S> {
            fn try_multipart_sign_with_rng<R>(&self, rng: &mut R, pieces: &[&[u8]]) -> Result<Signature<S>, Error>
            where
                R: TryCryptoRng + ?Sized,
            {
                Ok(self.sign_mu(rng, &mu(self.public_key(), pieces)?)?)
            }
        }
    )*};
}

signer!(SigningKey, PreparedSigningKey);

impl<S: SignatureScheme> Verifier<Signature<S>> for VerifyingKey<S> {
    fn verify(&self, message: &[u8], signature: &Signature<S>) -> Result<(), Error> {
        Ok(self.verify_with_context(message, &[], signature)?)
    }
}

impl<S: SignatureScheme> Verifier<Signature<S>> for PreparedVerifyingKey<S> {
    fn verify(&self, message: &[u8], signature: &Signature<S>) -> Result<(), Error> {
        Ok(self.verify_with_context(message, &[], signature)?)
    }
}

impl<S: SignatureScheme> MultipartVerifier<Signature<S>> for VerifyingKey<S> {
    fn multipart_verify(&self, pieces: &[&[u8]], signature: &Signature<S>) -> Result<(), Error> {
        Ok(self.verify_mu(&mu(self, pieces)?, signature)?)
    }
}

impl<S: SignatureScheme> AsRef<[u8]> for Signature<S> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes().as_ref()
    }
}

impl<S: SignatureScheme> TryFrom<&[u8]> for Signature<S> {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        Ok(Self::from_bytes(bytes)?)
    }
}

impl<S: SignatureScheme<Signature = [u8; N]>, const N: usize> From<Signature<S>> for [u8; N] {
    fn from(signature: Signature<S>) -> Self {
        *signature.as_bytes()
    }
}

impl<S: SignatureScheme<Signature = [u8; N]>, const N: usize> SignatureEncoding for Signature<S> {
    type Repr = [u8; N];
}
