//! Shared libraries, loaded for the rest of the process.

use std::ffi::{CString, c_char, c_int, c_void};

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    fn dlerror() -> *const c_char;
}

/// RTLD_NOW with RTLD_LOCAL.
const FLAGS: c_int = if cfg!(target_os = "macos") { 6 } else { 2 };

pub fn c_string(text: &str) -> CString {
    CString::new(text).expect("names and paths hold no zero byte")
}

#[derive(Clone, Copy)]
pub struct Library(*mut c_void);

impl Library {
    pub fn open(path: &str) -> Result<Self, String> {
        let handle = unsafe { dlopen(c_string(path).as_ptr(), FLAGS) };
        if handle.is_null() { Err(unsafe { interface::text(dlerror()) }.into()) } else { Ok(Self(handle)) }
    }

    /// # Safety
    /// `T` must be the symbol's pointer type.
    pub unsafe fn get<T: Copy>(self, name: &str) -> Option<T> {
        const { assert!(size_of::<T>() == size_of::<*mut c_void>()) };
        let address = unsafe { dlsym(self.0, c_string(name).as_ptr()) };
        (!address.is_null()).then(|| unsafe { std::mem::transmute_copy(&address) })
    }
}
