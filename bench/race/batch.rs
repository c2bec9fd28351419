//! Our batch calls, on the inputs that the peers take one by one.

use crate::clock::BATCH;
use crate::contender::{Contender, Descriptor, Rng};
use crate::inputs::{Buffer, Inputs};
use crate::scheme::{Family, Scheme};
use interface::{Operation, Out};
use std::ffi::{c_int, c_void};

type Function = unsafe extern "C" fn(Descriptor, *mut usize, usize, &Rng) -> c_int;

/// BATCH items. Every member of an item, its status too, takes one word.
pub struct Batch {
    function: Function,
    descriptor: Descriptor,
    items: Vec<usize>,
    tape: Vec<u8>,
    /// Each with the bytes that it must receive.
    outputs: Vec<(Buffer, Vec<u8>)>,
}

// Inputs are only read, and outputs are the batch's own.
unsafe impl Send for Batch {}

unsafe extern "C" fn fill(next: *mut c_void, out: Out, len: usize) -> c_int {
    let next = next.cast::<*const u8>();
    unsafe {
        out.copy_from_nonoverlapping(*next, len);
        *next = (*next).add(len);
    }
    0
}

impl Batch {
    /// None if the library has no batch calls.
    pub fn new(
        ours: &Contender,
        scheme: &Scheme,
        inputs: &Inputs,
        operation: Operation,
        first: usize,
    ) -> Option<Self> {
        let (name, drawn) = match (operation, scheme.family) {
            (Operation::Keygen, Family::MlDsa(_)) => ("sig_keygen", 32),
            (Operation::Keygen, _) => ("kem_keygen", 64),
            (Operation::Encaps, _) => ("kem_encaps", 32),
            (Operation::Decaps, _) => ("kem_decaps", 0),
            (Operation::Sign, _) => ("sig_sign", 32),
            _ => ("sig_verify", 0),
        };
        let function = unsafe { ours.library.get(&format!("cyclotome_{name}_batch"))? };
        let mut batch = Self {
            function,
            descriptor: ours.descriptor(scheme)?,
            items: vec![],
            tape: vec![],
            outputs: vec![],
        };
        for index in first..first + BATCH {
            let call = inputs.call(operation, index);
            for expected in inputs.expected(operation, index) {
                let output = Buffer::new(expected.len());
                batch.items.push(output.pointer() as usize);
                batch.outputs.push((output, expected));
            }
            let (pk, sk) = ([call.pk as usize, scheme.pk_len], [call.sk as usize, scheme.sk_len]);
            let (token, msg) = ([call.token as usize, call.token_len], [call.msg as usize, call.msg_len]);
            batch.items.extend(match operation {
                Operation::Keygen => vec![],
                Operation::Encaps => pk.to_vec(),
                Operation::Decaps => [token, sk].concat(),
                Operation::Sign => [msg, [0, 0], sk].concat(),
                _ => [token, msg, [0, 0], pk].concat(),
            });
            batch.items.push(0);
            batch.tape.extend(unsafe { std::slice::from_raw_parts(call.random, drawn) });
        }
        Some(batch)
    }

    /// The calls that draw nothing ignore the last argument.
    pub fn run(&mut self) -> bool {
        let mut next = self.tape.as_ptr();
        let rng = Rng { fill, state: (&raw mut next) as usize };
        unsafe { (self.function)(self.descriptor, self.items.as_mut_ptr(), BATCH, &rng) == 0 }
    }

    pub fn agrees(&mut self) -> bool {
        self.run() && self.outputs.iter().all(|(output, expected)| output.get() == *expected)
    }
}
