//! The C calls that belong to no set, and the generator that C draws from. Keys, schemes and streams are
//! plain byte pointers here.

use core::ffi::{CStr, c_char, c_int, c_void};

use rand_core::TryCryptoRng;

pub type Status = c_int;
pub type In = *const u8;
pub type Out = *mut u8;

#[derive(Debug)]
#[repr(C)]
pub struct Rng {
    fill: c_fn!((*mut c_void, Out, usize) -> c_int),
    state: *mut c_void,
}

/// Lends `rng` to a C call.
pub(crate) fn with_rng<R: TryCryptoRng + ?Sized, T>(mut rng: &mut R, call: impl FnOnce(&Rng) -> T) -> T {
    c_callback! {
        fn fill<R: TryCryptoRng + ?Sized>(state: *mut c_void, out: Out, len: usize) -> c_int {
            // SAFETY: `state` is the reference below, and `out` has room for `len` bytes, which are set first.
            let (rng, out) = unsafe {
                out.write_bytes(0, len);
                (&mut *state.cast::<&mut R>(), core::slice::from_raw_parts_mut(out, len))
            };
            rng.try_fill_bytes(out).is_err().into()
        }
    }
    call(&Rng { fill: fill::<R>, state: (&raw mut rng).cast() })
}

pub(crate) fn deterministic() -> &'static Rng {
    // SAFETY: it is a constant.
    unsafe { &cyclotome_deterministic }
}

/// # Safety
/// `string` must be null, or stay as it is for `'a`.
pub(crate) unsafe fn text<'a>(string: *const c_char) -> &'a str {
    // SAFETY: the caller's promise.
    if string.is_null() { "" } else { unsafe { CStr::from_ptr(string) }.to_str().unwrap_or_default() }
}

c_calls! {
    static cyclotome_deterministic: Rng;

    pub fn cyclotome_backend() -> *const c_char;
    pub fn cyclotome_strerror(status: Status) -> *const c_char;
    pub fn cyclotome_wipe(memory: Out, len: usize);

    pub fn cyclotome_hash_size(hash: c_int) -> usize;
    pub fn cyclotome_hash(hash: c_int, digest: Out, msg: In, msg_len: usize) -> Status;

    pub fn cyclotome_kem_at(index: usize) -> In;
    pub fn cyclotome_kem_name(kem: In) -> *const c_char;
    pub fn cyclotome_kem_ciphertext_size(kem: In) -> usize;
    pub fn cyclotome_kem_encaps(kem: In, ct: Out, ss: Out, pk: In, pk_len: usize, rng: &Rng) -> Status;
    pub fn cyclotome_kem_decaps(kem: In, ss: Out, ct: In, ct_len: usize, sk: In, sk_len: usize) -> Status;

    pub fn cyclotome_sig_at(index: usize) -> In;
    pub fn cyclotome_sig_name(scheme: In) -> *const c_char;
    pub fn cyclotome_sig_signature_size(scheme: In) -> usize;
    pub fn cyclotome_sig_sign(
        scheme: In,
        sig: Out,
        msg: In,
        msg_len: usize,
        context: In,
        context_len: usize,
        sk: In,
        sk_len: usize,
        rng: &Rng,
    ) -> Status;
    pub fn cyclotome_sig_verify(
        scheme: In,
        sig: In,
        sig_len: usize,
        msg: In,
        msg_len: usize,
        context: In,
        context_len: usize,
        pk: In,
        pk_len: usize,
    ) -> Status;
    pub fn cyclotome_sig_stream_update(stream: Out, piece: In, piece_len: usize) -> Status;
    pub fn cyclotome_sig_stream_finish(stream: Out, mu: Out) -> Status;

    pub fn cyclotome_key_generate(key: Out, scheme: In, rng: &Rng) -> Status;
    pub fn cyclotome_key_from_bytes(key: Out, scheme: In, part: c_int, bytes: In, len: usize) -> Status;
    pub fn cyclotome_key_load(key: Out, reason: &mut *const c_char, file: In, len: usize) -> Status;
    pub fn cyclotome_key_load_private(key: Out, reason: &mut *const c_char, file: In, len: usize) -> Status;
    pub fn cyclotome_key_file_size(key: In, form: c_int, encoding: c_int) -> usize;
    pub fn cyclotome_key_save(
        file: Out,
        len: &mut usize,
        capacity: usize,
        key: In,
        form: c_int,
        encoding: c_int,
    ) -> Status;
    pub fn cyclotome_key_scheme(key: In) -> *const c_char;
    pub fn cyclotome_key_kem(key: In) -> In;
    pub fn cyclotome_key_sig(key: In) -> In;
    pub fn cyclotome_key_bytes(len: &mut usize, key: In, part: c_int) -> In;
}
