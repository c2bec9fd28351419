//! Keys whose scheme is chosen at run time, and key files. Using them links every scheme.

use core::ffi::c_char;
use core::{fmt, ptr, slice};

use rand_core::TryCryptoRng;

use crate::error::{Error, KeyFileError, check};
use crate::ffi::{self, In, Out, Status, with_rng};
use crate::memory::{Opaque, Plain, Secret};
use crate::{Scheme, SharedSecret};

/// What a key file holds. The first three are also the parts of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// The public key.
    Public = 1,
    /// The seed that both keys follow from.
    Seed,
    /// The specification's secret key, which cannot give the seed back.
    Expanded,
    /// The seed and the expanded key.
    Both,
    /// The seed if the key has one, and else the expanded key.
    Private,
    /// For RSA: PKCS#1's public key.
    Pkcs1Public = 10,
    /// For RSA: PKCS#1's private key.
    Pkcs1Private,
}

/// How a key file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Encoding {
    /// As text.
    Pem = 1,
    /// As bytes.
    Der,
}

/// The names of the KEMs.
pub fn kem_names() -> impl Iterator<Item = &'static str> {
    // SAFETY: past the last scheme both calls give null.
    (0..)
        .map(|index| unsafe { ffi::text(ffi::cyclotome_kem_name(ffi::cyclotome_kem_at(index))) })
        .take_while(|name| !name.is_empty())
}

/// The names of the post-quantum signature schemes.
pub fn signature_names() -> impl Iterator<Item = &'static str> {
    // SAFETY: past the last scheme both calls give null.
    (0..)
        .map(|index| unsafe { ffi::text(ffi::cyclotome_sig_name(ffi::cyclotome_sig_at(index))) })
        .take_while(|name| !name.is_empty())
}

fn terminated(name: &str) -> Result<[u8; 32], Error> {
    let mut string = [0; 32];
    if name.len() >= string.len() || name.contains('\0') {
        return Err(Error::BadArgument);
    }
    string[..name.len()].copy_from_slice(name.as_bytes());
    Ok(string)
}

/// A checked key of any scheme: the public key, with the secret key and its seed where they are known.
/// It takes 8 KiB and is wiped on drop. `From` and `TryFrom` convert between it and the typed keys.
#[derive(Clone)]
pub struct AnyKey(pub(crate) Secret<Opaque<8192>>);

type Load = c_fn!((Out, &mut *const c_char, In, usize) -> Status);

impl AnyKey {
    /// A new private key of the scheme of that name, in any letter case, or of "RSA-" and a number of bits.
    pub fn generate<R: TryCryptoRng + ?Sized>(rng: &mut R, scheme: &str) -> Result<Self, Error> {
        let (mut key, name) = (Self(Secret::ZERO), terminated(scheme)?);
        // SAFETY: the key has a cyclotome_key's size, and the name is terminated.
        check(with_rng(rng, |rng| unsafe {
            ffi::cyclotome_key_generate(key.0.as_c_mut(), name.as_ptr(), rng)
        }))?;
        Ok(key)
    }

    /// A key from the byte string of one part, with the checks of loading.
    pub fn from_bytes(scheme: &str, part: Form, bytes: &[u8]) -> Result<Self, Error> {
        let (mut key, name) = (Self(Secret::ZERO), terminated(scheme)?);
        // SAFETY: the key has a cyclotome_key's size, and the name is terminated.
        check(unsafe {
            ffi::cyclotome_key_from_bytes(
                key.0.as_c_mut(),
                name.as_ptr(),
                part as _,
                bytes.as_ptr(),
                bytes.len(),
            )
        })?;
        Ok(key)
    }

    /// Reads a private or public key from PEM or DER. Failing both, it takes the key of a certificate, which
    /// it does not validate.
    pub fn load(file: &[u8]) -> Result<Self, KeyFileError> {
        Self::load_with(ffi::cyclotome_key_load, file)
    }

    /// Likewise, but takes only a private key.
    pub fn load_private(file: &[u8]) -> Result<Self, KeyFileError> {
        Self::load_with(ffi::cyclotome_key_load_private, file)
    }

    fn load_with(load: Load, file: &[u8]) -> Result<Self, KeyFileError> {
        let (mut key, mut reason) = (Self(Secret::ZERO), ptr::null());
        // SAFETY: the key has a cyclotome_key's size, and the reason is in static storage.
        unsafe {
            check(load(key.0.as_c_mut(), &mut reason, file.as_ptr(), file.len()))
                .map_err(|error| KeyFileError { error, reason: ffi::text(reason) })?;
        }
        Ok(key)
    }

    /// The bytes that [`save`](Self::save) writes, or 0 if it would refuse.
    pub fn file_size(&self, form: Form, encoding: Encoding) -> usize {
        // SAFETY: the key is valid.
        unsafe { ffi::cyclotome_key_file_size(self.0.as_c(), form as _, encoding as _) }
    }

    /// Writes an unencrypted key file at the start of `buffer`, and gives that part.
    pub fn save<'a>(&self, buffer: &'a mut [u8], form: Form, encoding: Encoding) -> Result<&'a [u8], Error> {
        let (mut len, file) = (0, buffer.as_mut_ptr());
        // SAFETY: the key is valid, and the capacity is the buffer's.
        check(unsafe {
            ffi::cyclotome_key_save(file, &mut len, buffer.len(), self.0.as_c(), form as _, encoding as _)
        })?;
        Ok(&buffer[..len])
    }

    /// The scheme's name, such as "ML-KEM-768".
    pub fn scheme(&self) -> &str {
        // SAFETY: the key is valid, and the name is in static storage or inside it.
        unsafe { ffi::text(ffi::cyclotome_key_scheme(self.0.as_c())) }
    }

    /// The byte string of one part, if the key has it.
    pub fn bytes(&self, part: Form) -> Option<&[u8]> {
        let mut len = 0;
        // SAFETY: the result is null, or points to `len` bytes inside the key.
        unsafe {
            let bytes = ffi::cyclotome_key_bytes(&mut len, self.0.as_c(), part as _);
            (!bytes.is_null()).then(|| slice::from_raw_parts(bytes, len))
        }
    }

    /// Makes a shared secret. Its ciphertext goes at the start of `buffer`; 2 KiB holds any scheme's.
    pub fn encaps<'a, R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        buffer: &'a mut [u8],
    ) -> Result<(&'a [u8], SharedSecret), Error> {
        let (kem, pk) = self.scheme_and_part(ffi::cyclotome_key_kem, Form::Public)?;
        let mut secret = SharedSecret(Secret::ZERO);
        // SAFETY: the ciphertext has the scheme's size, and every scheme's secret has 32 bytes.
        unsafe {
            let ct = buffer.get_mut(..ffi::cyclotome_kem_ciphertext_size(kem)).ok_or(Error::ShortBuffer)?;
            let ss = secret.0.as_c_mut();
            check(with_rng(rng, |rng| {
                ffi::cyclotome_kem_encaps(kem, ct.as_mut_ptr(), ss, pk.as_ptr(), pk.len(), rng)
            }))?;
            Ok((ct, secret))
        }
    }

    /// Recovers the shared secret. A forged ciphertext of the right length gives an unrelated one.
    pub fn decaps(&self, ciphertext: &[u8]) -> Result<SharedSecret, Error> {
        let (kem, sk) = self.scheme_and_part(ffi::cyclotome_key_kem, Form::Expanded)?;
        let (mut secret, ct) = (SharedSecret(Secret::ZERO), ciphertext.as_ptr());
        // SAFETY: every scheme's secret has 32 bytes.
        check(unsafe {
            ffi::cyclotome_kem_decaps(kem, secret.0.as_c_mut(), ct, ciphertext.len(), sk.as_ptr(), sk.len())
        })?;
        Ok(secret)
    }

    /// Signs with a post-quantum scheme. The signature goes at the start of `buffer`; 5 KiB holds any scheme's.
    pub fn sign<'a, R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        buffer: &'a mut [u8],
        message: &[u8],
        context: &[u8],
    ) -> Result<&'a [u8], Error> {
        let (scheme, sk) = self.scheme_and_part(ffi::cyclotome_key_sig, Form::Expanded)?;
        let (msg, ctx, key) = (message.as_ptr(), context.as_ptr(), sk.as_ptr());
        // SAFETY: the signature has the scheme's size.
        unsafe {
            let signature =
                buffer.get_mut(..ffi::cyclotome_sig_signature_size(scheme)).ok_or(Error::ShortBuffer)?;
            let sig = signature.as_mut_ptr();
            check(with_rng(rng, |rng| {
                ffi::cyclotome_sig_sign(
                    scheme,
                    sig,
                    msg,
                    message.len(),
                    ctx,
                    context.len(),
                    key,
                    sk.len(),
                    rng,
                )
            }))?;
            Ok(signature)
        }
    }

    /// Succeeds only if `signature` is this key's, over `message` and under `context`.
    pub fn verify(&self, message: &[u8], context: &[u8], signature: &[u8]) -> Result<(), Error> {
        let (scheme, pk) = self.scheme_and_part(ffi::cyclotome_key_sig, Form::Public)?;
        let (sig, msg, ctx, key) = (signature.as_ptr(), message.as_ptr(), context.as_ptr(), pk.as_ptr());
        // SAFETY: every pointer goes with its length.
        check(unsafe {
            ffi::cyclotome_sig_verify(
                scheme,
                sig,
                signature.len(),
                msg,
                message.len(),
                ctx,
                context.len(),
                key,
                pk.len(),
            )
        })
    }

    fn scheme_and_part(&self, of_kind: c_fn!((In) -> In), part: Form) -> Result<(In, &[u8]), Error> {
        // SAFETY: the key is valid.
        let scheme = unsafe { of_kind(self.0.as_c()) };
        if scheme.is_null() {
            return Err(Error::Unsupported);
        }
        Ok((scheme, self.bytes(part).ok_or(Error::NoSecretKey)?))
    }

    pub(crate) fn expect<S: Scheme>(&self) -> Result<(), Error> {
        if self.scheme() == S::NAME { Ok(()) } else { Err(Error::Unsupported) }
    }
}

impl zeroize::ZeroizeOnDrop for AnyKey {}

impl fmt::Debug for AnyKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyKey({})", self.scheme())
    }
}
