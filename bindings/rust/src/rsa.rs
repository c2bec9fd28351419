//! RSA, with PSS and PKCS#1 v1.5 signatures and OAEP encryption. Numbers are big-endian.

use core::ffi::c_int;
use core::fmt;
use core::ops::Deref;

use rand_core::TryCryptoRng;

use crate::error::{Error, check, infallible};
use crate::ffi::{In, Out, Rng, Status, with_rng};
use crate::memory::{Opaque, Plain, Secret};
use crate::{AnyKey, Hash};

const MAX_SIZE: usize = 512;

c_calls! {
    fn cyclotome_rsa_keygen(sk: Out, bits: usize, rng: &Rng) -> Status;
    fn cyclotome_rsa_import_public_key(pk: Out, n: In, _: usize, e: In, _: usize) -> Status;
    fn cyclotome_rsa_import_secret_key(
        sk: Out,
        n: In,
        _: usize,
        e: In,
        _: usize,
        d: In,
        _: usize,
        p: In,
        _: usize,
        q: In,
        _: usize,
    ) -> Status;
    fn cyclotome_rsa_export_public_number(out: Out, _: usize, number: c_int, pk: In) -> Status;
    fn cyclotome_rsa_public_key_of(sk: In) -> In;
    fn cyclotome_rsa_bits(pk: In) -> usize;
    fn cyclotome_rsa_pkcs1_sign(
        sig: Out,
        _: usize,
        hash: c_int,
        digest: In,
        _: usize,
        sk: In,
        rng: &Rng,
    ) -> Status;
    fn cyclotome_rsa_pkcs1_verify(sig: In, _: usize, hash: c_int, digest: In, _: usize, pk: In) -> Status;
    fn cyclotome_rsa_pss_sign(
        sig: Out,
        _: usize,
        hash: c_int,
        digest: In,
        _: usize,
        salt: usize,
        sk: In,
        rng: &Rng,
    ) -> Status;
    fn cyclotome_rsa_pss_verify(
        sig: In,
        _: usize,
        hash: c_int,
        digest: In,
        _: usize,
        salt: usize,
        pk: In,
    ) -> Status;
    fn cyclotome_rsa_oaep_encrypt(
        ct: Out,
        _: usize,
        hash: c_int,
        msg: In,
        _: usize,
        label: In,
        _: usize,
        pk: In,
        rng: &Rng,
    ) -> Status;
    fn cyclotome_rsa_oaep_decrypt(
        msg: Out,
        len: &mut usize,
        capacity: usize,
        hash: c_int,
        ct: In,
        _: usize,
        label: In,
        _: usize,
        sk: In,
        rng: &Rng,
    ) -> Status;
    fn cyclotome_key_rsa_public(key: In) -> In;
    fn cyclotome_key_rsa_secret(key: In) -> In;
    fn cyclotome_key_from_rsa_public(key: Out, pk: In) -> Status;
    fn cyclotome_key_from_rsa_secret(key: Out, sk: In) -> Status;
}

/// How an RSA signature is padded, and the function that hashes its message and serves for MGF1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Padding {
    /// PKCS#1 v1.5.
    Pkcs1v15(Hash),
    /// PSS with a salt as long as the digest.
    Pss(Hash),
    /// PSS with a salt of that many bytes.
    PssWithSalt(Hash, u16),
    /// For verifying: PSS with whichever salt the signer chose.
    PssAnySalt(Hash),
}

impl Padding {
    fn hash_and_salt(self) -> (Hash, Option<usize>) {
        match self {
            Self::Pkcs1v15(hash) => (hash, None),
            Self::Pss(hash) => (hash, Some(hash.size())),
            Self::PssWithSalt(hash, salt) => (hash, Some(salt.into())),
            Self::PssAnySalt(hash) => (hash, Some(usize::MAX)),
        }
    }
}

/// The hash function of OAEP, which also serves for MGF1. A [`Hash`](enum@Hash) converts into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OaepHash(c_int);

impl OaepHash {
    /// SHA-1 is still sound here, and is the default of much other software.
    pub const SHA1: Self = Self(15);
}

impl From<Hash> for OaepHash {
    fn from(hash: Hash) -> Self {
        Self(hash as _)
    }
}

/// Up to 512 bytes: a signature, a ciphertext, a plaintext or a number. It is wiped on drop.
#[derive(Clone)]
pub struct RsaBytes {
    bytes: Secret<[u8; MAX_SIZE]>,
    len: usize,
}

impl RsaBytes {
    fn written_by(len: usize, call: impl FnOnce(Out, &mut usize) -> Status) -> Result<Self, Error> {
        let mut made = Self { bytes: Secret::ZERO, len };
        check(call(made.bytes.as_c_mut(), &mut made.len))?;
        Ok(made)
    }
}

impl Deref for RsaBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.len]
    }
}

impl AsRef<[u8]> for RsaBytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl TryFrom<&[u8]> for RsaBytes {
    type Error = Error;

    fn try_from(bytes: &[u8]) -> Result<Self, Error> {
        let mut made = Self { bytes: Secret::ZERO, len: bytes.len() };
        made.bytes.get_mut(..bytes.len()).ok_or(Error::BadLength)?.copy_from_slice(bytes);
        Ok(made)
    }
}

impl signature::SignatureEncoding for RsaBytes {
    type Repr = Self;
}

/// A checked RSA public key of 2048 to 4096 bits.
#[derive(Clone)]
pub struct RsaPublicKey(Opaque<1088>);

impl RsaPublicKey {
    /// The key with modulus `n` and exponent `e`.
    pub fn from_numbers(n: &[u8], e: &[u8]) -> Result<Self, Error> {
        let mut key = Self(Opaque::ZERO);
        // SAFETY: the key has a cyclotome_rsa_public_key's size, and every other pointer goes with its length.
        check(unsafe {
            cyclotome_rsa_import_public_key(key.0.as_c_mut(), n.as_ptr(), n.len(), e.as_ptr(), e.len())
        })?;
        Ok(key)
    }

    /// The bits of the modulus.
    pub fn bits(&self) -> usize {
        // SAFETY: the key is valid.
        unsafe { cyclotome_rsa_bits(self.0.as_c()) }
    }

    /// The modulus.
    pub fn n(&self) -> RsaBytes {
        self.number(1)
    }

    /// The exponent.
    pub fn e(&self) -> RsaBytes {
        self.number(2)
    }

    fn number(&self, which: c_int) -> RsaBytes {
        // SAFETY: the key is valid, and the output has MAX_SIZE bytes.
        let export = |out, _: &mut usize| unsafe {
            cyclotome_rsa_export_public_number(out, MAX_SIZE, which, self.0.as_c())
        };
        let padded = infallible(RsaBytes::written_by(MAX_SIZE, export));
        infallible(padded[padded.iter().take_while(|&&byte| byte == 0).count()..].try_into())
    }

    /// Succeeds only if `signature` is this key's over `message`.
    pub fn verify(&self, padding: Padding, message: &[u8], signature: &[u8]) -> Result<(), Error> {
        self.verify_prehashed(padding, padding.hash_and_salt().0.digest(&mut [0; 64], message)?, signature)
    }

    /// The same, given the digest of the message.
    pub fn verify_prehashed(&self, padding: Padding, digest: &[u8], signature: &[u8]) -> Result<(), Error> {
        let (sig, len, data, key) = (signature.as_ptr(), signature.len(), digest.as_ptr(), self.0.as_c());
        // SAFETY: the key is valid, and every other pointer goes with its length.
        check(unsafe {
            match padding.hash_and_salt() {
                (hash, None) => cyclotome_rsa_pkcs1_verify(sig, len, hash as _, data, digest.len(), key),
                (hash, Some(salt)) => {
                    cyclotome_rsa_pss_verify(sig, len, hash as _, data, digest.len(), salt, key)
                }
            }
        })
    }

    /// OAEP. A message that the key has no room for gives [`Error::BadLength`].
    pub fn encrypt<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        hash: impl Into<OaepHash>,
        message: &[u8],
        label: &[u8],
    ) -> Result<RsaBytes, Error> {
        let (hash, msg, key) = (hash.into().0, message.as_ptr(), self.0.as_c());
        RsaBytes::written_by(self.bits().div_ceil(8), |ct, &mut len| {
            // SAFETY: the key is valid, and every other pointer goes with its length.
            with_rng(rng, |rng| unsafe {
                cyclotome_rsa_oaep_encrypt(
                    ct,
                    len,
                    hash,
                    msg,
                    message.len(),
                    label.as_ptr(),
                    label.len(),
                    key,
                    rng,
                )
            })
        })
    }

    /// The key as a `signature::Verifier`.
    pub fn padded(&self, padding: Padding) -> Padded<'_, Self> {
        Padded(self, padding)
    }
}

impl PartialEq for RsaPublicKey {
    fn eq(&self, other: &Self) -> bool {
        *self.n() == *other.n() && *self.e() == *other.e()
    }
}

impl Eq for RsaPublicKey {}

/// A checked RSA private key of 2048 to 4096 bits. It is wiped on drop. Each use draws from `rng` for blinding.
#[derive(Clone)]
pub struct RsaPrivateKey(Secret<Opaque<4096>>);

impl RsaPrivateKey {
    /// A new key of exactly `bits` bits, with e = 65537.
    pub fn generate<R: TryCryptoRng + ?Sized>(rng: &mut R, bits: usize) -> Result<Self, Error> {
        let mut key = Self(Secret::ZERO);
        // SAFETY: the key has a cyclotome_rsa_secret_key's size.
        check(with_rng(rng, |rng| unsafe { cyclotome_rsa_keygen(key.0.as_c_mut(), bits, rng) }))?;
        Ok(key)
    }

    /// Checks the numbers against each other, and derives the rest.
    pub fn from_numbers(n: &[u8], e: &[u8], d: &[u8], p: &[u8], q: &[u8]) -> Result<Self, Error> {
        let mut key = Self(Secret::ZERO);
        let [n, e, d, p, q] = [n, e, d, p, q].map(|number| (number.as_ptr(), number.len()));
        // SAFETY: the key has a cyclotome_rsa_secret_key's size, and every other pointer goes with its length.
        check(unsafe {
            cyclotome_rsa_import_secret_key(
                key.0.as_c_mut(),
                n.0,
                n.1,
                e.0,
                e.1,
                d.0,
                d.1,
                p.0,
                p.1,
                q.0,
                q.1,
            )
        })?;
        Ok(key)
    }

    /// The other half of the pair.
    pub fn public_key(&self) -> RsaPublicKey {
        let mut key = RsaPublicKey(Opaque::ZERO);
        // SAFETY: a valid secret key holds a public one, which may be copied.
        infallible(unsafe { copy(&mut key.0, cyclotome_rsa_public_key_of(self.0.as_c())) });
        key
    }

    /// Signs `message`.
    pub fn sign<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        padding: Padding,
        message: &[u8],
    ) -> Result<RsaBytes, Error> {
        self.sign_prehashed(rng, padding, padding.hash_and_salt().0.digest(&mut [0; 64], message)?)
    }

    /// The same, given the digest of the message.
    pub fn sign_prehashed<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        padding: Padding,
        digest: &[u8],
    ) -> Result<RsaBytes, Error> {
        let (data, size, key) = (digest.as_ptr(), digest.len(), self.0.as_c());
        RsaBytes::written_by(self.public_key().bits().div_ceil(8), |sig, &mut len| {
            // SAFETY: the key is valid, and every other pointer goes with its length.
            with_rng(rng, |rng| unsafe {
                match padding.hash_and_salt() {
                    (hash, None) => cyclotome_rsa_pkcs1_sign(sig, len, hash as _, data, size, key, rng),
                    (hash, Some(salt)) => {
                        cyclotome_rsa_pss_sign(sig, len, hash as _, data, size, salt, key, rng)
                    }
                }
            })
        })
    }

    /// OAEP. Every wrong ciphertext, hash or label gives the same [`Error::DecryptionFailed`].
    pub fn decrypt<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        hash: impl Into<OaepHash>,
        ciphertext: &[u8],
        label: &[u8],
    ) -> Result<RsaBytes, Error> {
        let (hash, ct, size, key) = (hash.into().0, ciphertext.as_ptr(), ciphertext.len(), self.0.as_c());
        RsaBytes::written_by(0, |msg, len| {
            // SAFETY: the key is valid, and every other pointer goes with its length.
            with_rng(rng, |rng| unsafe {
                cyclotome_rsa_oaep_decrypt(
                    msg,
                    len,
                    MAX_SIZE,
                    hash,
                    ct,
                    size,
                    label.as_ptr(),
                    label.len(),
                    key,
                    rng,
                )
            })
        })
    }

    /// The key as a `signature::RandomizedSigner`.
    pub fn padded(&self, padding: Padding) -> Padded<'_, Self> {
        Padded(self, padding)
    }
}

/// An RSA key with its padding, which is what the `signature` traits need.
#[derive(Clone, Debug)]
pub struct Padded<'a, K>(&'a K, Padding);

impl signature::RandomizedSigner<RsaBytes> for Padded<'_, RsaPrivateKey> {
    fn try_sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        message: &[u8],
    ) -> signature::Result<RsaBytes> {
        Ok(self.0.sign(rng, self.1, message)?)
    }
}

impl signature::Verifier<RsaBytes> for Padded<'_, RsaPublicKey> {
    fn verify(&self, message: &[u8], signature: &RsaBytes) -> signature::Result<()> {
        Ok(self.0.verify(self.1, message, signature)?)
    }
}

/// # Safety
/// `from` must be null or point to `N` bytes.
unsafe fn copy<const N: usize>(to: &mut Opaque<N>, from: In) -> Result<(), Error> {
    // SAFETY: the caller's promise.
    (!from.is_null())
        .then(|| unsafe { to.as_c_mut().copy_from_nonoverlapping(from, N) })
        .ok_or(Error::Unsupported)
}

impl TryFrom<&AnyKey> for RsaPublicKey {
    type Error = Error;

    fn try_from(any: &AnyKey) -> Result<Self, Error> {
        let mut key = Self(Opaque::ZERO);
        // SAFETY: the call gives null or a public key.
        unsafe { copy(&mut key.0, cyclotome_key_rsa_public(any.0.as_c())) }?;
        Ok(key)
    }
}

impl TryFrom<&AnyKey> for RsaPrivateKey {
    type Error = Error;

    fn try_from(any: &AnyKey) -> Result<Self, Error> {
        RsaPublicKey::try_from(any)?;
        let mut key = Self(Secret::ZERO);
        // SAFETY: the call gives null or a secret key.
        unsafe { copy(&mut key.0, cyclotome_key_rsa_secret(any.0.as_c())) }
            .map_err(|_| Error::NoSecretKey)?;
        Ok(key)
    }
}

macro_rules! into_any_key {
    ($Key:ident, $call:ident) => {
        impl From<&$Key> for AnyKey {
            fn from(key: &$Key) -> Self {
                let mut any = Self(Secret::ZERO);
                // SAFETY: one has a cyclotome_key's size, and the other is valid.
                infallible(check(unsafe { $call(any.0.as_c_mut(), key.0.as_c()) }));
                any
            }
        }
    };
}

into_any_key!(RsaPublicKey, cyclotome_key_from_rsa_public);
into_any_key!(RsaPrivateKey, cyclotome_key_from_rsa_secret);

impl zeroize::ZeroizeOnDrop for RsaPrivateKey {}
impl zeroize::ZeroizeOnDrop for RsaBytes {}

impl fmt::Debug for RsaPublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RsaPublicKey({} bits)", self.bits())
    }
}

impl fmt::Debug for RsaPrivateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RsaPrivateKey({} bits)", self.public_key().bits())
    }
}

impl fmt::Debug for RsaBytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RsaBytes({} bytes)", self.len)
    }
}
