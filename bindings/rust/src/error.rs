use core::fmt;

use crate::ffi;

/// Why a call failed. The numbers are those of the C library's `cyclotome_status`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[repr(u8)]
pub enum Error {
    /// A name or a value that names nothing.
    BadArgument = 1,
    /// A key, seed, digest or ciphertext of the wrong length.
    BadLength = 2,
    /// A coefficient of a key is outside its range.
    KeyOutOfRange = 3,
    /// The parts of a key do not belong together.
    KeyInconsistent = 4,
    /// The random generator reported a failure.
    RngFailed = 5,
    /// The signature is malformed or does not match.
    BadSignature = 7,
    /// A context of over 255 bytes, or any context in a scheme that has none.
    BadContext = 8,
    /// The key's scheme has no such operation, or is not the one asked for.
    Unsupported = 9,
    /// The output does not fit.
    ShortBuffer = 11,
    /// A key file of over 1 MiB.
    FileTooLarge = 32,
    /// Neither PEM nor DER, or no block in it is a key.
    FileNoKey = 33,
    /// Damaged base64, or a missing END line.
    FileBadPem = 34,
    /// The structure is damaged or cut short.
    FileBadDer = 35,
    /// A password-protected key.
    FileEncrypted = 36,
    /// A key of an algorithm that this library lacks.
    FileUnknownAlgorithm = 37,
    /// A format version from a later release.
    FileNewerVersion = 38,
    /// More than one key could be meant.
    FileSeveralKeys = 39,
    /// A public key was given where a secret one is needed.
    NoSecretKey = 40,
    /// An expanded key cannot give its seed back.
    NoSeed = 41,
    /// An RSA modulus that is even, or not of 2048 to 4096 bits.
    BadModulus = 48,
    /// An RSA exponent that is even, below 3, or over 256 bits.
    BadExponent = 49,
    /// The RSA ciphertext, the key, the hash or the label is not the right one.
    DecryptionFailed = 51,
    /// A result failed its own check, as after a glitch, and was withheld.
    Fault = 52,
}

use Error::*;

const ERRORS: &[Error] = &[
    BadLength,
    KeyOutOfRange,
    KeyInconsistent,
    RngFailed,
    BadSignature,
    BadContext,
    Unsupported,
    ShortBuffer,
    FileTooLarge,
    FileNoKey,
    FileBadPem,
    FileBadDer,
    FileEncrypted,
    FileUnknownAlgorithm,
    FileNewerVersion,
    FileSeveralKeys,
    NoSecretKey,
    NoSeed,
    BadModulus,
    BadExponent,
    DecryptionFailed,
    Fault,
];

#[inline]
pub(crate) fn check(status: ffi::Status) -> Result<(), Error> {
    if status == 0 {
        return Ok(());
    }
    Err(ERRORS.iter().copied().find(|&error| error as ffi::Status == status).unwrap_or(BadArgument))
}

/// For a call that fails only on input that its caller's types rule out.
#[inline]
pub(crate) fn infallible<T>(result: Result<T, Error>) -> T {
    result.unwrap_or_else(|_| unreachable!("cyclotome refused a key that it had checked"))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: the result is a string in static storage.
        f.write_str(unsafe { ffi::text(ffi::cyclotome_strerror(*self as ffi::Status)) })
    }
}

impl core::error::Error for Error {}

impl From<Error> for signature::Error {
    fn from(_: Error) -> Self {
        Self::new()
    }
}

/// Why a key file was refused. It prints a sentence that is often more exact than its [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyFileError {
    pub(crate) error: Error,
    pub(crate) reason: &'static str,
}

impl KeyFileError {
    /// The cause, for programs.
    pub fn kind(&self) -> Error {
        self.error
    }
}

impl fmt::Display for KeyFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.reason)
    }
}

impl core::error::Error for KeyFileError {}

impl From<KeyFileError> for Error {
    fn from(failure: KeyFileError) -> Self {
        failure.error
    }
}
