//! What a parameter set is: its sizes and its own C calls, so that a program links only the sets it names.

use core::ffi::c_int;
use core::fmt::Debug;

use rand_core::TryCryptoRng;

use crate::error::{Error, check, infallible};
use crate::ffi::{In, Out, Rng, Status};
use crate::memory::{Bytes, Plain, Secret, fill};

/// The calls of every set. Being unnameable outside the crate, it also seals [`Scheme`].
#[doc(hidden)]
pub trait KeyCalls {
    type PreparedPublic: Plain;
    type PreparedSecret: Plain;
    const KEYGEN_FROM_SEED: c_fn!((Out, Out, In) -> Status);
    const PUBLIC_KEY: Derive;
    const PREPARE_PUBLIC_KEY: Derive;
    const PREPARE_SECRET_KEY: Derive;
}

#[doc(hidden)]
pub trait KemCalls {
    const CHECK_PUBLIC_KEY: c_fn!((In) -> Status);
    const ENCAPS: Encaps;
    const ENCAPS_PREPARED: Encaps;
    const DECAPS: Decaps;
    const DECAPS_PREPARED: Decaps;
}

#[doc(hidden)]
pub trait SignatureCalls {
    const SIGN: Sign;
    const SIGN_PREPARED: Sign;
    const SIGN_MU: SignMu;
    const SIGN_MU_PREPARED: SignMu;
    const SIGN_PREHASHED: c_fn!((Out, c_int, In, usize, In, usize, In, &Rng) -> Status);
    const VERIFY: Verify;
    const VERIFY_PREPARED: Verify;
    const VERIFY_MU: VerifyMu;
    const VERIFY_MU_PREPARED: VerifyMu;
    const VERIFY_PREHASHED: c_fn!((In, c_int, In, usize, In, usize, In) -> Status);
    const START_VERIFYING: c_fn!((Out, In, usize, In) -> Status);
}

pub type Derive = c_fn!((Out, In) -> Status);
pub type Encaps = c_fn!((Out, Out, In, &Rng) -> Status);
pub type Decaps = c_fn!((Out, In, In) -> Status);
pub type Sign = c_fn!((Out, In, usize, In, usize, In, &Rng) -> Status);
pub type SignMu = c_fn!((Out, In, In, &Rng) -> Status);
pub type Verify = c_fn!((In, In, usize, In, usize, In) -> Status);
pub type VerifyMu = c_fn!((In, In, In) -> Status);

/// A parameter set, such as [`MlKem768`](crate::MlKem768). Only this crate implements it.
pub trait Scheme: KeyCalls + Copy + Debug + Default + Eq + Ord + Send + Sync + 'static {
    /// The name that [`AnyKey`](crate::AnyKey) and key files use, such as "ML-KEM-768".
    const NAME: &'static str;
    /// The specification's public key.
    type PublicKey: Bytes;
    /// The specification's secret key.
    type SecretKey: Bytes;
    /// The seed that both follow from.
    type Seed: Bytes;
}

/// A parameter set of a key encapsulation mechanism.
pub trait KemScheme: Scheme + KemCalls {
    /// The ciphertext.
    type Ciphertext: Bytes;
}

/// A parameter set of a signature scheme.
pub trait SignatureScheme: Scheme + SignatureCalls {
    /// The signature's bytes.
    type Signature: Bytes;
}

/// The secret half of a key pair. Its methods fill a key in place, so that no copy of it is left behind.
#[derive(Clone)]
pub(crate) struct SecretParts<S: Scheme> {
    pub(crate) expanded: Secret<S::SecretKey>,
    seed: Secret<S::Seed>,
    has_seed: bool,
}

impl<S: Scheme> SecretParts<S> {
    pub(crate) const ZERO: Self = Self { expanded: Secret::ZERO, seed: Secret::ZERO, has_seed: false };

    pub(crate) fn seed(&self) -> Option<&S::Seed> {
        self.has_seed.then_some(&self.seed)
    }

    pub(crate) fn generate<R: TryCryptoRng + ?Sized>(
        &mut self,
        public: &mut S::PublicKey,
        rng: &mut R,
    ) -> Result<(), R::Error> {
        rng.try_fill_bytes(self.seed.as_mut()).map(|()| self.expand(public))
    }

    pub(crate) fn set_seed(&mut self, public: &mut S::PublicKey, seed: &[u8]) -> Result<(), Error> {
        fill(&mut *self.seed, seed).map(|()| self.expand(public))
    }

    pub(crate) fn set_expanded(&mut self, public: &mut S::PublicKey, bytes: &[u8]) -> Result<(), Error> {
        fill(&mut *self.expanded, bytes)?;
        // SAFETY: both have the set's sizes.
        check(unsafe { S::PUBLIC_KEY(public.as_c_mut(), self.expanded.as_c()) })
    }

    fn expand(&mut self, public: &mut S::PublicKey) {
        self.has_seed = true;
        // SAFETY: all three have the set's sizes.
        infallible(check(unsafe {
            S::KEYGEN_FROM_SEED(public.as_c_mut(), self.expanded.as_c_mut(), self.seed.as_c())
        }));
    }
}

/// What the secret keys of KEMs and of signature schemes have in common.
macro_rules! secret_key {
    ($Key:ident, $Public:ident, $Prepared:ident, $Scheme:ident) => {
        impl<S: $Scheme> $Key<S> {
            const ZERO: Self = Self { secret: SecretParts::ZERO, public: $Public(S::PublicKey::ZERO) };

            /// The key that a seed stands for. The seed is as secret as the key.
            pub fn from_seed(seed: &[u8]) -> Result<Self, Error> {
                let mut key = Self::ZERO;
                key.secret.set_seed(&mut key.public.0, seed)?;
                Ok(key)
            }

            /// Imports the specification's secret key, with every check that it allows.
            pub fn from_expanded(bytes: &[u8]) -> Result<Self, Error> {
                let mut key = Self::ZERO;
                key.secret.set_expanded(&mut key.public.0, bytes)?;
                Ok(key)
            }

            /// The seed, unless the key was imported in its expanded form.
            pub fn seed(&self) -> Option<&S::Seed> {
                self.secret.seed()
            }

            /// The specification's secret key.
            pub fn expanded(&self) -> &S::SecretKey {
                &self.secret.expanded
            }

            /// The other half of the pair.
            pub fn public_key(&self) -> &$Public<S> {
                &self.public
            }

            /// Expands the key once, for faster use many times.
            pub fn prepare(&self) -> $Prepared<S> {
                let mut key = $Prepared::<S> { secret: Secret::ZERO, public: self.public.clone() };
                // SAFETY: both have the set's sizes, and `Opaque` is aligned.
                infallible(check(unsafe { S::PREPARE_SECRET_KEY(key.secret.as_c_mut(), self.expanded().as_c()) }));
                key
            }
        }

        impl<S: $Scheme> $Prepared<S> {
            /// The other half of the pair.
            pub fn public_key(&self) -> &$Public<S> {
                &self.public
            }
        }

        impl<S: $Scheme> kem::Generate for $Key<S> {
            fn try_generate_from_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
                let mut key = Self::ZERO;
                key.secret.generate(&mut key.public.0, rng)?;
                Ok(key)
            }
        }

        impl<S: $Scheme> From<&$Key<S>> for AnyKey {
            fn from(key: &$Key<S>) -> Self {
                infallible(match key.seed() {
                    Some(seed) => Self::from_bytes(S::NAME, Form::Seed, seed.as_ref()),
                    None => Self::from_bytes(S::NAME, Form::Expanded, key.expanded().as_ref()),
                })
            }
        }

        impl<S: $Scheme> TryFrom<&AnyKey> for $Key<S> {
            type Error = Error;

            fn try_from(key: &AnyKey) -> Result<Self, Error> {
                key.expect::<S>()?;
                match key.bytes(Form::Seed) {
                    Some(seed) => Self::from_seed(seed),
                    None => Self::from_expanded(key.bytes(Form::Expanded).ok_or(Error::NoSecretKey)?),
                }
            }
        }

        impl<S: $Scheme> zeroize::ZeroizeOnDrop for $Key<S> {}
        impl<S: $Scheme> zeroize::ZeroizeOnDrop for $Prepared<S> {}
        crate::schemes::debug_by_name!($Scheme: $Key, $Prepared);
    };
}

/// Likewise for public keys, less `from_bytes`.
macro_rules! public_key {
    ($Key:ident, $Prepared:ident, $Scheme:ident) => {
        impl<S: $Scheme> $Key<S> {
            /// The specification's public key.
            pub fn as_bytes(&self) -> &S::PublicKey {
                &self.0
            }

            /// Expands the key once, for faster use many times.
            pub fn prepare(&self) -> $Prepared<S> {
                let mut key = $Prepared::<S>(S::PreparedPublic::ZERO);
                // SAFETY: both have the set's sizes, and `Opaque` is aligned.
                infallible(check(unsafe { S::PREPARE_PUBLIC_KEY(key.0.as_c_mut(), self.0.as_c()) }));
                key
            }
        }

        impl<S: $Scheme> From<&$Key<S>> for AnyKey {
            fn from(key: &$Key<S>) -> Self {
                infallible(Self::from_bytes(S::NAME, Form::Public, key.0.as_ref()))
            }
        }

        impl<S: $Scheme> TryFrom<&AnyKey> for $Key<S> {
            type Error = Error;

            fn try_from(key: &AnyKey) -> Result<Self, Error> {
                key.expect::<S>()?;
                Self::from_bytes(key.bytes(Form::Public).unwrap_or_default())
            }
        }

        crate::schemes::debug_by_name!($Scheme: $Key, $Prepared);
    };
}

macro_rules! debug_by_name {
    ($Scheme:ident: $($Key:ident),*) => {$(
        impl<S: $Scheme> core::fmt::Debug for $Key<S> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}({})", stringify!($Key), S::NAME)
            }
        }
    )*};
}

pub(crate) use {debug_by_name, public_key, secret_key};
