//! The keys and messages that every contender gets, and the answers that all must give.

use crate::scheme::{Family, Scheme};
use crate::shake::shake256;
use crate::signing;
use interface::{Call, Operation};
use std::cell::UnsafeCell;

pub const KEYS: usize = 16;
const MESSAGES: usize = 512;
const MESSAGE_LEN: usize = 32;
/// Enough for a key of sntrup1277 that takes several attempts.
const TAPE_LEN: usize = 32 * 1024;
const SECRET_LEN: usize = 32;

#[repr(align(64))]
struct Line {
    _bytes: UnsafeCell<[u8; 64]>,
}

/// Bytes that a contender may write. They start on a cache line, so that no allocation is luckier than another.
pub struct Buffer {
    lines: Vec<Line>,
    len: usize,
}

impl Buffer {
    pub fn new(len: usize) -> Self {
        Self { lines: (0..len.div_ceil(64)).map(|_| Line { _bytes: [0; 64].into() }).collect(), len }
    }

    pub fn pointer(&self) -> *mut u8 {
        self.lines.as_ptr().cast_mut().cast()
    }

    pub fn get(&self) -> Vec<u8> {
        unsafe { std::slice::from_raw_parts(self.pointer(), self.len) }.to_vec()
    }

    fn set(&self, bytes: &[u8]) {
        assert_eq!(bytes.len(), self.len);
        unsafe { self.pointer().copy_from_nonoverlapping(bytes.as_ptr(), self.len) };
    }
}

struct Key {
    tape: Vec<u8>,
    pk: Buffer,
    sk: Buffer,
}

impl Key {
    fn new(scheme: &Scheme, index: usize) -> Self {
        let tape = shake256(&[b"key", &index.to_le_bytes()], TAPE_LEN);
        Self { tape, pk: Buffer::new(scheme.pk_len), sk: Buffer::new(scheme.sk_len) }
    }
}

/// One encapsulation or one signature. Exchange i uses key i mod KEYS.
struct Exchange {
    tape: Vec<u8>,
    msg: Vec<u8>,
    token: Buffer,
    ss: Buffer,
}

impl Exchange {
    fn new(scheme: &Scheme, index: usize) -> Self {
        Self {
            tape: shake256(&[b"exchange", &index.to_le_bytes()], if scheme.signs() { 0 } else { TAPE_LEN }),
            msg: shake256(&[b"message", &index.to_le_bytes()], MESSAGE_LEN),
            token: Buffer::new(scheme.token_len),
            ss: Buffer::new(SECRET_LEN),
        }
    }
}

pub struct Inputs {
    family: Family,
    keys: Vec<Key>,
    exchanges: Vec<Exchange>,
    /// Where every call writes.
    scratch: (Key, Exchange),
}

/// What `operation` writes, of a key and an exchange.
fn outputs<'a>(operation: Operation, key: &'a Key, exchange: &'a Exchange) -> Vec<&'a Buffer> {
    match operation {
        Operation::Keygen => vec![&key.pk, &key.sk],
        Operation::Encaps => vec![&exchange.token, &exchange.ss],
        Operation::Decaps => vec![&exchange.ss],
        Operation::Sign => vec![&exchange.token],
        _ => vec![],
    }
}

impl Inputs {
    pub fn new(scheme: &Scheme) -> Self {
        let exchanges = if scheme.signs() { MESSAGES } else { KEYS };
        Self {
            family: scheme.family,
            keys: (0..KEYS).map(|index| Key::new(scheme, index)).collect(),
            exchanges: (0..exchanges).map(|index| Exchange::new(scheme, index)).collect(),
            scratch: (Key::new(scheme, 0), Exchange::new(scheme, 0)),
        }
    }

    pub fn count(&self, operation: Operation) -> usize {
        if operation == Operation::Sign { self.exchanges.len() } else { KEYS }
    }

    pub fn call(&self, operation: Operation, index: usize) -> Call {
        use Operation::*;
        let (key, exchange) = (&self.keys[index % KEYS], &self.exchanges[index]);
        let pair = if operation == Keygen { &self.scratch.0 } else { key };
        let token = if matches!(operation, Encaps | Sign) { &self.scratch.1.token } else { &exchange.token };
        Call {
            pk: pair.pk.pointer(),
            sk: pair.sk.pointer(),
            token: token.pointer(),
            token_len: token.len,
            ss: self.scratch.1.ss.pointer(),
            msg: exchange.msg.as_ptr(),
            msg_len: exchange.msg.len(),
            random: if matches!(operation, Encaps | Sign) { &exchange.tape } else { &key.tape }.as_ptr(),
            prepared: std::ptr::null_mut(),
        }
    }

    /// Takes the outputs of `run` as the answers to `operation`, and so as the inputs of later ones.
    pub fn learn(&mut self, operation: Operation, run: impl Fn(&Call) -> bool) -> bool {
        (0..self.count(operation)).all(|index| {
            let (key, exchange) = (&self.keys[index % KEYS], &mut self.exchanges[index]);
            if let (Operation::Sign, Family::MlDsa(set)) = (operation, self.family) {
                exchange.tape = signing::deterministic_tape(set, &key.sk.get(), &exchange.msg);
            }
            let succeeded = run(&self.call(operation, index));
            self.answers(operation, index).for_each(|(given, expected)| expected.set(&given.get()));
            succeeded
        })
    }

    /// Whether `run`, which makes call `index`, succeeds and writes the answer.
    pub fn agrees(&self, operation: Operation, index: usize, run: impl Fn() -> bool) -> bool {
        self.answers(operation, index).for_each(|(given, _)| given.set(&vec![0; given.len]));
        run() && self.answers(operation, index).all(|(given, expected)| given.get() == expected.get())
    }

    /// The answers to call `index`.
    pub fn expected(&self, operation: Operation, index: usize) -> Vec<Vec<u8>> {
        self.answers(operation, index).map(|(_, expected)| expected.get()).collect()
    }

    fn answers(&self, operation: Operation, index: usize) -> impl Iterator<Item = (&Buffer, &Buffer)> {
        let expected = outputs(operation, &self.keys[index % KEYS], &self.exchanges[index]);
        outputs(operation, &self.scratch.0, &self.scratch.1).into_iter().zip(expected)
    }

    /// The mean attempts of the signatures; None for a KEM, or if they are not the deterministic ones.
    pub fn attempts(&self) -> Option<f64> {
        let Family::MlDsa(set) = self.family else { return None };
        let each = self.exchanges.iter().zip(self.keys.iter().cycle()).map(|(exchange, key)| {
            signing::attempts(set, &key.sk.get(), &exchange.msg, &exchange.token.get())
        });
        Some(each.sum::<Option<usize>>()? as f64 / self.exchanges.len() as f64)
    }
}
