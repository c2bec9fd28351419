//! cyclotome and the peers, behind one face.

use crate::library::{Library, c_string};
use crate::scheme::Scheme;
use interface::{About, Call, Find, In, Operation, Out, PREPARED_SIZE, draw, text};
use std::ffi::{c_char, c_int, c_void};
use std::ptr::null;

pub type Runner = Box<dyn Fn(&Call) -> bool>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Ours,
    /// Another build of cyclotome: it is timed, but is nobody's rival.
    Baseline,
    Peer,
}

pub struct Contender {
    pub name: String,
    pub about: String,
    pub role: Role,
    pub library: Library,
}

#[repr(C)]
pub struct Rng {
    pub fill: unsafe extern "C" fn(*mut c_void, Out, usize) -> c_int,
    pub state: usize,
}

unsafe extern "C" fn fill(_: *mut c_void, out: Out, len: usize) -> c_int {
    unsafe { draw(out, len) };
    0
}

const RNG: &Rng = &Rng { fill, state: 0 };

pub type Descriptor = *const c_void;

impl Contender {
    pub fn open(path: &str, role: Role) -> Result<Self, String> {
        let library = Library::open(path)?;
        let ask = |symbol| match unsafe { library.get::<About>(symbol) } {
            Some(call) => Ok(unsafe { text(call()) }),
            None => Err(format!("{path} lacks {symbol}")),
        };
        let (name, about) = match role {
            Role::Ours => ("cyclotome", ask("cyclotome_backend")?),
            Role::Baseline => ("baseline", ask("cyclotome_backend")?),
            Role::Peer => ask("race_about")?.split_once(": ").ok_or(format!("{path} has no name"))?,
        };
        Ok(Self { name: name.into(), about: about.into(), role, library })
    }

    /// None if the contender lacks the scheme or the operation.
    pub fn runner(&self, scheme: &Scheme, operation: Operation) -> Option<Runner> {
        if self.role != Role::Peer {
            return self.cyclotome_runner(scheme, operation);
        }
        let find: Find = unsafe { self.library.get("race_find")? };
        let function = unsafe { find(c_string(scheme.name).as_ptr(), operation)? };
        Some(Box::new(move |call| unsafe { function(call) }))
    }

    /// The memory that `prepare` needs for one key.
    pub fn prepared_size(&self, scheme: &Scheme, prepare: Operation) -> Option<usize> {
        if self.role == Role::Peer {
            return Some(PREPARED_SIZE);
        }
        let half = if prepare == Operation::PreparePublic { "public" } else { "secret" };
        let size: unsafe extern "C" fn(Descriptor) -> usize =
            unsafe { self.generic_call(scheme, &format!("prepared_{half}_key_size"))? };
        Some(unsafe { size(self.descriptor(scheme)?) })
    }

    unsafe fn generic_call<T: Copy>(&self, scheme: &Scheme, name: &str) -> Option<T> {
        let kind = if scheme.signs() { "sig" } else { "kem" };
        unsafe { self.library.get(&format!("cyclotome_{kind}_{name}")) }
    }

    pub fn descriptor(&self, scheme: &Scheme) -> Option<Descriptor> {
        let find: unsafe extern "C" fn(*const c_char) -> Descriptor =
            unsafe { self.generic_call(scheme, "find")? };
        Some(unsafe { find(c_string(scheme.name).as_ptr()) }).filter(|found| !found.is_null())
    }

    /// The generic calls of kem.h and sig.h, with every check that they do.
    fn cyclotome_runner(&self, scheme: &Scheme, operation: Operation) -> Option<Runner> {
        let descriptor = self.descriptor(scheme)?;
        let (pk_len, sk_len) = (scheme.pk_len, scheme.sk_len);
        macro_rules! bind {
            ($name:literal, |$c:ident| $($argument:expr => $type:ty),+) => {{
                let function: unsafe extern "C" fn(Descriptor, $($type),+) -> c_int =
                    unsafe { self.generic_call(scheme, $name)? };
                Box::new(move |$c: &Call| {
                    $c.rewind();
                    let status = unsafe { function(descriptor, $($argument),+) };
                    status == 0
                })
            }};
        }
        Some(match operation {
            Operation::Keygen => bind!("keygen", |c| c.pk => Out, c.sk => Out, RNG => &Rng),
            Operation::Encaps => {
                bind!("encaps", |c| c.token => Out, c.ss => Out, c.pk => In, pk_len => usize, RNG => &Rng)
            }
            Operation::Decaps => {
                bind!("decaps", |c| c.ss => Out, c.token => In, c.token_len => usize, c.sk => In, sk_len => usize)
            }
            Operation::Sign => bind!("sign", |c| c.token => Out, c.msg => In, c.msg_len => usize,
                null() => In, 0 => usize, c.sk => In, sk_len => usize, RNG => &Rng),
            Operation::Verify => bind!("verify", |c| c.token => In, c.token_len => usize, c.msg => In,
                c.msg_len => usize, null() => In, 0 => usize, c.pk => In, pk_len => usize),
            Operation::PreparePublic => {
                bind!("prepare_public_key", |c| c.prepared => Out, c.pk => In, pk_len => usize)
            }
            Operation::PrepareSecret => {
                bind!("prepare_secret_key", |c| c.prepared => Out, c.sk => In, sk_len => usize)
            }
            Operation::EncapsPrepared => {
                bind!("encaps_prepared", |c| c.token => Out, c.ss => Out, c.prepared => In, RNG => &Rng)
            }
            Operation::DecapsPrepared => {
                bind!("decaps_prepared", |c| c.ss => Out, c.token => In, c.token_len => usize, c.prepared => In)
            }
            Operation::SignPrepared => bind!("sign_prepared", |c| c.token => Out, c.msg => In,
                c.msg_len => usize, null() => In, 0 => usize, c.prepared => In, RNG => &Rng),
            Operation::VerifyPrepared => bind!("verify_prepared", |c| c.token => In, c.token_len => usize,
                c.msg => In, c.msg_len => usize, null() => In, 0 => usize, c.prepared => In),
        })
    }
}
