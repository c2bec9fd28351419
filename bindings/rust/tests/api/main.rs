//! The crate as its users see it.

mod any_key;
mod kems;
mod rsa;
mod signatures;
mod surface;

use std::convert::Infallible;
use std::fmt;
use std::mem::ManuallyDrop;

use cyclotome::rand_core::{TryCryptoRng, TryRng, utils};

/// Repeats one byte, or without one fails.
struct Tape<E>(Result<u8, E>);

impl<E: std::error::Error + Copy> TryRng for Tape<E> {
    type Error = E;

    fn try_next_u32(&mut self) -> Result<u32, E> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, E> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), E> {
        self.0.map(|byte| out.fill(byte))
    }
}

impl<E: std::error::Error + Copy> TryCryptoRng for Tape<E> {}

fn repeating(byte: u8) -> Tape<Infallible> {
    Tape(Ok(byte))
}

fn failing() -> Tape<fmt::Error> {
    Tape(Err(fmt::Error))
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Asserts that dropping `value` removes `secret` from its memory.
fn assert_wiped<T>(value: T, secret: &[u8]) {
    let mut value = ManuallyDrop::new(value);
    let holds_secret = |value: &ManuallyDrop<T>| {
        let start = std::hint::black_box((&raw const *value).cast::<u8>());
        // SAFETY: the bytes are the value's own.
        let memory: Vec<u8> =
            (0..size_of::<T>()).map(|at| unsafe { start.add(at).read_volatile() }).collect();
        memory.windows(secret.len()).any(|window| window == secret)
    };
    assert!(holds_secret(&value));
    // SAFETY: it is dropped once, and only its bytes are read afterwards.
    unsafe { ManuallyDrop::drop(&mut value) };
    assert!(!holds_secret(&value));
}

/// What the C library says of a scheme's sizes, by the names of its calls.
macro_rules! c_sizes {
    ($find:ident($name:expr): $($size:ident),*) => {{
        unsafe extern "C" {
            fn $find(name: *const std::ffi::c_char) -> *const u8;
            $(fn $size(scheme: *const u8) -> usize;)*
        }
        let name = std::ffi::CString::new($name).unwrap();
        // SAFETY: the name is terminated, and the sizes of a null scheme are 0.
        unsafe { [$($size($find(name.as_ptr()))),*] }
    }};
}

use c_sizes;
