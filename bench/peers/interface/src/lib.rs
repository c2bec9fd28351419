//! What the race and a peer's shared library agree on. Each peer is a library of its own, so that symbols
//! cannot clash and one failed build leaves the others standing.

use std::ffi::{CStr, c_char};
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Keygen,
    Encaps,
    Decaps,
    Sign,
    Verify,
    PreparePublic,
    PrepareSecret,
    EncapsPrepared,
    DecapsPrepared,
    SignPrepared,
    VerifyPrepared,
}

/// The arguments of any operation, which uses those that it needs. Buffers have the scheme's sizes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Call {
    pub pk: *mut u8,
    pub sk: *mut u8,
    /// The ciphertext or the signature.
    pub token: *mut u8,
    pub token_len: usize,
    pub ss: *mut u8,
    pub msg: *const u8,
    pub msg_len: usize,
    /// The bytes that the operation draws, in order. When a key is prepared, those that made it.
    pub random: *const u8,
    /// Aligned to 64 bytes; a peer gets `PREPARED_SIZE` of them.
    pub prepared: *mut u8,
}

pub const PREPARED_SIZE: usize = 32 * 1024;

/// Returns whether the operation succeeded.
pub type Function = unsafe extern "C" fn(&Call) -> bool;

/// The type of the symbol `race_find`.
pub type Find = unsafe extern "C" fn(scheme: *const c_char, Operation) -> Option<Function>;

/// The type of the symbol `race_about`, which gives "name: version and caveats".
pub type About = unsafe extern "C" fn() -> *const c_char;

static TAPE: AtomicPtr<u8> = AtomicPtr::new(ptr::null_mut());

impl Call {
    /// Makes `draw` start at this call's random bytes.
    pub fn rewind(&self) {
        TAPE.store(self.random.cast_mut(), Relaxed);
    }

    /// The random bytes, for a peer that takes them as an argument.
    ///
    /// # Safety
    /// The call must have `N` of them.
    pub unsafe fn seed<const N: usize>(&self) -> [u8; N] {
        unsafe { self.random.cast::<[u8; N]>().read() }
    }

    /// # Safety
    /// `T` must be valid in the memory of the prepared key before it is read.
    pub unsafe fn prepared_as<T>(&self) -> *mut T {
        const { assert!(size_of::<T>() <= PREPARED_SIZE && align_of::<T>() <= 64) };
        self.prepared.cast()
    }
}

/// Everybody's random generator: it copies the next bytes of the call that was rewound last.
///
/// # Safety
/// That call must have `len` more bytes, and `out` room for them.
pub unsafe extern "C" fn draw(out: *mut u8, len: usize) {
    let next = TAPE.load(Relaxed);
    unsafe {
        ptr::copy_nonoverlapping(next, out, len);
        TAPE.store(next.add(len), Relaxed);
    }
}

/// # Safety
/// `name` must be a C string that outlives the result.
pub unsafe fn text<'a>(name: *const c_char) -> &'a str {
    unsafe { CStr::from_ptr(name) }.to_str().unwrap_or_default()
}

/// Makes the `fn(Operation) -> Option<Function>` of one scheme from `Operation => |call| success` arms.
#[macro_export]
macro_rules! operations {
    ($($operation:ident => |$call:ident| $body:expr),+ $(,)?) => {
        |wanted: $crate::Operation| -> Option<$crate::Function> {
            $(if wanted == $crate::Operation::$operation {
                #[allow(clippy::macro_metavars_in_unsafe)] // the bodies are foreign calls on raw buffers
                unsafe extern "C" fn run($call: &$crate::Call) -> bool {
                    $call.rewind();
                    unsafe { $body }
                }
                return Some(run);
            })+
            None
        }
    };
}

/// Exports a peer, from its description and its `"scheme" => operations` arms.
#[macro_export]
macro_rules! peer {
    ($about:expr, $($scheme:literal => $operations:expr),+ $(,)?) => {
        #[unsafe(no_mangle)]
        extern "C" fn race_about() -> *const std::ffi::c_char {
            concat!($about, "\0").as_ptr().cast()
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn race_find(
            scheme: *const std::ffi::c_char,
            operation: $crate::Operation,
        ) -> Option<$crate::Function> {
            let find: fn($crate::Operation) -> Option<$crate::Function> = match unsafe { $crate::text(scheme) } {
                $($scheme => $operations,)+
                _ => return None,
            };
            find(operation)
        }
    };
}

/// Declares C functions that return `int`, as `fn name = (pieces of the symbol)(argument types);`.
#[macro_export]
macro_rules! import {
    ($(fn $name:ident = ($($piece:expr),+)($($argument:ty),*);)+) => {
        unsafe extern "C" {
            $(#[link_name = concat!($($piece),+)]
            fn $name($(_: $argument),*) -> std::ffi::c_int;)+
        }
    };
}

/// A C function's output buffer.
pub type Out = *mut u8;
/// A C function's input buffer.
pub type In = *const u8;
