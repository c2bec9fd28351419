//! The calling convention of the C library: for a block of declarations, a pointer's type, and a callback.
//! A generator's panic unwinds through C where panics unwind. Firmware could not link what that needs.

#[cfg(panic = "unwind")]
macro_rules! with_abi {
    ($write:ident $($rest:tt)*) => { $write! { @"C-unwind" $($rest)* } };
}

#[cfg(not(panic = "unwind"))]
macro_rules! with_abi {
    ($write:ident $($rest:tt)*) => { $write! { @"C" $($rest)* } };
}

macro_rules! c_calls {
    (@$abi:literal $($items:tt)*) => { unsafe extern $abi { $($items)* } };
    ($($items:tt)*) => { with_abi! { c_calls $($items)* } };
}

macro_rules! c_fn {
    (@$abi:literal $($signature:tt)*) => { unsafe extern $abi fn $($signature)* };
    ($($signature:tt)*) => { with_abi!(c_fn $($signature)*) };
}

macro_rules! c_callback {
    (@$abi:literal $($function:tt)*) => { unsafe extern $abi $($function)* };
    ($($function:tt)*) => { with_abi! { c_callback $($function)* } };
}
