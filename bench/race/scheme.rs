//! The parameter sets, their events and their targets.

use interface::Operation::{self, *};

#[derive(Clone, Copy)]
pub struct MlKem {
    pub round3: bool,
    pub k: usize,
    pub eta1: usize,
}

#[derive(Clone, Copy)]
pub struct MlDsa {
    pub round3: bool,
    pub k: usize,
    pub l: usize,
    pub eta: usize,
    pub z_bits: usize,
    pub w1_bits: usize,
    pub challenge_len: usize,
}

#[derive(Clone, Copy)]
pub enum Family {
    MlKem(MlKem),
    MlDsa(MlDsa),
}

pub struct Scheme {
    pub name: &'static str,
    pub family: Family,
    pub pk_len: usize,
    pub sk_len: usize,
    /// The length of a ciphertext or a signature.
    pub token_len: usize,
}

const fn mlkem(name: &'static str, round3: bool, k: usize) -> Scheme {
    let (du, dv) = if k == 4 { (11, 5) } else { (10, 4) };
    let family = Family::MlKem(MlKem { round3, k, eta1: if k == 2 { 3 } else { 2 } });
    Scheme { name, family, pk_len: 384 * k + 32, sk_len: 768 * k + 96, token_len: 32 * (du * k + dv) }
}

const fn mldsa(name: &'static str, round3: bool, k: usize, l: usize) -> Scheme {
    let (eta, eta_bits) = if k == 6 { (4, 4) } else { (2, 3) };
    let (z_bits, w1_bits) = if k == 4 { (18, 6) } else { (20, 4) };
    let (tr_len, challenge_len) = if round3 { (32, 32) } else { (64, 8 * k) };
    let omega = match k {
        4 => 80,
        6 => 55,
        _ => 75,
    };
    Scheme {
        name,
        family: Family::MlDsa(MlDsa { round3, k, l, eta, z_bits, w1_bits, challenge_len }),
        pk_len: 32 + 320 * k,
        sk_len: 64 + tr_len + 32 * (eta_bits * (k + l) + 13 * k),
        token_len: challenge_len + 32 * z_bits * l + omega + k,
    }
}

pub const SCHEMES: &[Scheme] = &[
    mlkem("ML-KEM-512", false, 2),
    mlkem("ML-KEM-768", false, 3),
    mlkem("ML-KEM-1024", false, 4),
    mldsa("ML-DSA-44", false, 4, 4),
    mldsa("ML-DSA-65", false, 6, 5),
    mldsa("ML-DSA-87", false, 8, 7),
    mlkem("Kyber512", true, 2),
    mlkem("Kyber768", true, 3),
    mlkem("Kyber1024", true, 4),
    mldsa("Dilithium2", true, 4, 4),
    mldsa("Dilithium3", true, 6, 5),
    mldsa("Dilithium5", true, 8, 7),
];

/// One row of the results.
pub struct Event {
    pub name: &'static str,
    /// The operation on byte keys that does the same work.
    pub plain: Operation,
    /// For prepared keys: the operation that prepares one, and the operation that is timed.
    pub prepared: Option<(Operation, Operation)>,
    /// The least ratio that is wanted, on a back end that has targets.
    pub target: Option<f64>,
}

const fn plain(name: &'static str, plain: Operation) -> Event {
    Event { name, plain, prepared: None, target: Some(1.0) }
}

const fn prepared(name: &'static str, operations: [Operation; 3], target: Option<f64>) -> Event {
    Event { name, plain: operations[0], prepared: Some((operations[1], operations[2])), target }
}

const KEM_EVENTS: &[Event] = &[
    plain("keygen", Keygen),
    plain("encaps", Encaps),
    plain("decaps", Decaps),
    prepared("encaps, prepared", [Encaps, PreparePublic, EncapsPrepared], Some(1.2)),
    prepared("decaps, prepared", [Decaps, PrepareSecret, DecapsPrepared], Some(1.2)),
];

const SIG_EVENTS: &[Event] = &[
    plain("keygen", Keygen),
    plain("sign", Sign),
    plain("verify", Verify),
    prepared("sign, prepared", [Sign, PrepareSecret, SignPrepared], None),
    prepared("verify, prepared", [Verify, PreparePublic, VerifyPrepared], Some(2.5)),
];

impl Scheme {
    /// In an order in which each event's inputs are earlier events' outputs.
    pub fn events(&self) -> &'static [Event] {
        match self.family {
            Family::MlKem(_) => KEM_EVENTS,
            Family::MlDsa(_) => SIG_EVENTS,
        }
    }
}

/// The least geometric mean that is wanted over the operations on byte keys.
pub fn mean_target(backend: &str) -> Option<f64> {
    match backend {
        "avx2" => Some(1.15),
        "avx512" => Some(1.6),
        _ => None,
    }
}
