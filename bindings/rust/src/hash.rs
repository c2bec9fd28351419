use crate::error::{Error, check};
use crate::ffi;

/// A hash function that a signature can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Hash {
    Sha256 = 1,
    Sha384,
    Sha512,
    Sha224,
    Sha512_224,
    Sha512_256,
    Sha3_224,
    Sha3_256,
    Sha3_384,
    Sha3_512,
    /// With 32 bytes of output.
    Shake128,
    /// With 64 bytes of output.
    Shake256,
}

impl Hash {
    /// The bytes in a digest, which are at most 64.
    pub fn size(self) -> usize {
        // SAFETY: it takes no pointer.
        unsafe { ffi::cyclotome_hash_size(self as _) }
    }

    /// Writes the digest at the start of `buffer`, and gives that part.
    pub fn digest<'a>(self, buffer: &'a mut [u8], message: &[u8]) -> Result<&'a [u8], Error> {
        let digest = buffer.get_mut(..self.size()).ok_or(Error::ShortBuffer)?;
        // SAFETY: `digest` has the function's size.
        check(unsafe {
            ffi::cyclotome_hash(self as _, digest.as_mut_ptr(), message.as_ptr(), message.len())
        })?;
        Ok(digest)
    }
}
