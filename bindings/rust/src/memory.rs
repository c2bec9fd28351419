//! Byte strings of fixed length, and memory that is wiped.

use core::fmt::Debug;
use core::ops::{Deref, DerefMut};

use crate::{Error, ffi};

/// Bytes alone, with no padding and no invalid value.
#[doc(hidden)]
pub trait Plain: Clone + Send + Sync + 'static {
    const ZERO: Self;

    fn as_c(&self) -> *const u8 {
        (&raw const *self).cast()
    }

    fn as_c_mut(&mut self) -> *mut u8 {
        (&raw mut *self).cast()
    }
}

/// `[u8; N]`, for the `N` that a scheme fixes.
pub trait Bytes: Plain + Copy + Debug + Eq + AsRef<[u8]> + AsMut<[u8]> {}

impl<const N: usize> Plain for [u8; N] {
    const ZERO: Self = [0; N];
}

impl<const N: usize> Bytes for [u8; N] {}

/// Memory whose layout is the C library's own. A prepared key is fastest at the start of a cache line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Opaque<const N: usize>([u8; N]);

impl<const N: usize> Plain for Opaque<N> {
    const ZERO: Self = Self([0; N]);
}

/// Wiped on drop.
#[derive(Clone)]
pub(crate) struct Secret<T: Plain>(T);

impl<T: Plain> Secret<T> {
    pub(crate) const ZERO: Self = Self(T::ZERO);
}

impl<T: Plain> Deref for Secret<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: Plain> DerefMut for Secret<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Plain> Drop for Secret<T> {
    fn drop(&mut self) {
        // SAFETY: the range is exactly the value, for which zeros are valid.
        unsafe { ffi::cyclotome_wipe(self.0.as_c_mut(), size_of::<T>()) }
    }
}

pub(crate) fn check_length<T: Bytes>(bytes: &[u8]) -> Result<(), Error> {
    if bytes.len() == size_of::<T>() { Ok(()) } else { Err(Error::BadLength) }
}

pub(crate) fn fill<T: Bytes>(array: &mut T, bytes: &[u8]) -> Result<(), Error> {
    check_length::<T>(bytes).map(|()| array.as_mut().copy_from_slice(bytes))
}
