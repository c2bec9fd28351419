//! The keys of a KEM that is chosen at compile time.

use core::fmt;

use rand_core::TryCryptoRng;

use crate::any_key::{AnyKey, Form};
use crate::error::{Error, check, infallible};
use crate::ffi::with_rng;
use crate::memory::{Plain, Secret, check_length, fill};
use crate::schemes::{KemScheme, SecretParts, public_key, secret_key};

/// The 32 bytes that a KEM agrees on. It is wiped on drop, and compared in constant time.
#[derive(Clone)]
pub struct SharedSecret(pub(crate) Secret<[u8; 32]>);

impl SharedSecret {
    /// The secret itself.
    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl AsRef<[u8]> for SharedSecret {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq for SharedSecret {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0.iter()).fold(0, |sum, (a, b)| core::hint::black_box(sum | (a ^ b))) == 0
    }
}

impl Eq for SharedSecret {}
impl zeroize::ZeroizeOnDrop for SharedSecret {}

impl fmt::Debug for SharedSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SharedSecret(..)")
    }
}

/// A checked public key of a KEM.
#[derive(Clone, PartialEq, Eq)]
pub struct EncapsulationKey<S: KemScheme>(S::PublicKey);

/// A checked secret key of a KEM, with its public key. It is wiped on drop.
#[derive(Clone)]
pub struct DecapsulationKey<S: KemScheme> {
    secret: SecretParts<S>,
    public: EncapsulationKey<S>,
}

/// An [`EncapsulationKey`] that is larger and faster.
#[derive(Clone)]
pub struct PreparedEncapsulationKey<S: KemScheme>(S::PreparedPublic);

/// A [`DecapsulationKey`] that is larger and faster. It is wiped on drop.
#[derive(Clone)]
pub struct PreparedDecapsulationKey<S: KemScheme> {
    secret: Secret<S::PreparedSecret>,
    public: EncapsulationKey<S>,
}

public_key!(EncapsulationKey, PreparedEncapsulationKey, KemScheme);
secret_key!(DecapsulationKey, EncapsulationKey, PreparedDecapsulationKey, KemScheme);

impl<S: KemScheme> EncapsulationKey<S> {
    /// Checks and imports the specification's public key.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let mut key = Self(S::PublicKey::ZERO);
        fill(&mut key.0, bytes)?;
        // SAFETY: it has the set's size.
        check(unsafe { S::CHECK_PUBLIC_KEY(key.0.as_c()) })?;
        Ok(key)
    }
}

macro_rules! encaps {
    ($Key:ident, $CALL:ident) => {
        impl<S: KemScheme> $Key<S> {
            /// Makes a shared secret, and the ciphertext that carries it to this key's owner.
            /// It fails only if `rng` does.
            pub fn encaps<R: TryCryptoRng + ?Sized>(
                &self,
                rng: &mut R,
            ) -> Result<(S::Ciphertext, SharedSecret), Error> {
                let mut made = (S::Ciphertext::ZERO, SharedSecret(Secret::ZERO));
                let (ct, ss) = (made.0.as_c_mut(), made.1.0.as_c_mut());
                // SAFETY: all three have the set's sizes.
                check(with_rng(rng, |rng| unsafe { S::$CALL(ct, ss, self.0.as_c(), rng) }))?;
                Ok(made)
            }
        }
    };
}

encaps!(EncapsulationKey, ENCAPS);
encaps!(PreparedEncapsulationKey, ENCAPS_PREPARED);

macro_rules! decaps {
    ($Key:ident, $CALL:ident, $($key:ident).*) => {
        impl<S: KemScheme> $Key<S> {
            /// Recovers the shared secret. It fails only on a ciphertext of the wrong length: a forged one
            /// gives an unrelated secret, in the same time.
            pub fn decaps(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
                check_length::<S::Ciphertext>(ciphertext)?;
                let mut secret = SharedSecret(Secret::ZERO);
                // SAFETY: all three have the set's sizes.
                check(unsafe { S::$CALL(secret.0.as_c_mut(), ciphertext.as_ptr(), self.$($key).*.as_c()) })?;
                Ok(secret)
            }
        }
    };
}

decaps!(DecapsulationKey, DECAPS, secret.expanded);
decaps!(PreparedDecapsulationKey, DECAPS_PREPARED, secret);

/// RustCrypto's traits, for a set whose sizes `hybrid-array` has as types.
macro_rules! kem_traits {
    ($Set:ident, $PublicSize:ident, $CiphertextSize:ident, $SeedSize:ident) => {
        const _: () = {
            use hybrid_array::sizes;
            use $crate::error::infallible;
            use $crate::{DecapsulationKey, EncapsulationKey, PreparedDecapsulationKey};

            impl kem::Kem for $Set {
                type DecapsulationKey = DecapsulationKey<$Set>;
                type EncapsulationKey = EncapsulationKey<$Set>;
                type SharedKeySize = sizes::U32;
                type CiphertextSize = sizes::$CiphertextSize;
            }

            impl kem::KeySizeUser for EncapsulationKey<$Set> {
                type KeySize = sizes::$PublicSize;
            }

            impl kem::TryKeyInit for EncapsulationKey<$Set> {
                fn new(bytes: &kem::Key<Self>) -> Result<Self, kem::InvalidKey> {
                    Self::from_bytes(bytes).map_err(|_| kem::InvalidKey)
                }
            }

            impl kem::KeyExport for EncapsulationKey<$Set> {
                fn to_bytes(&self) -> kem::Key<Self> {
                    (*self.as_bytes()).into()
                }
            }

            impl kem::Encapsulate for EncapsulationKey<$Set> {
                type Kem = $Set;

                fn encapsulate_with_rng<R: rand_core::CryptoRng + ?Sized>(
                    &self,
                    rng: &mut R,
                ) -> (kem::Ciphertext<$Set>, kem::SharedKey<$Set>) {
                    let (ciphertext, secret) = infallible(self.encaps(rng));
                    (ciphertext.into(), (*secret.as_bytes()).into())
                }
            }

            impl kem::KeySizeUser for DecapsulationKey<$Set> {
                type KeySize = sizes::$SeedSize;
            }

            impl kem::KeyInit for DecapsulationKey<$Set> {
                fn new(seed: &kem::Key<Self>) -> Self {
                    infallible(Self::from_seed(seed))
                }
            }

            $crate::kem_keys::kem_traits!($Set, DecapsulationKey);
            $crate::kem_keys::kem_traits!($Set, PreparedDecapsulationKey);
        };
    };
    ($Set:ident, $Key:ident) => {
        impl kem::Decapsulator for $Key<$Set> {
            type Kem = $Set;

            fn encapsulation_key(&self) -> &EncapsulationKey<$Set> {
                self.public_key()
            }
        }

        impl kem::Decapsulate for $Key<$Set> {
            fn decapsulate(&self, ciphertext: &kem::Ciphertext<$Set>) -> kem::SharedKey<$Set> {
                (*infallible(self.decaps(ciphertext)).as_bytes()).into()
            }
        }
    };
}

pub(crate) use kem_traits;
