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
    Saber { l: usize, mu: usize },
    Ntru,
    Sntrup,
    Ntrulpr,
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

const fn kem(name: &'static str, family: Family, [pk_len, sk_len, token_len]: [usize; 3]) -> Scheme {
    Scheme { name, family, pk_len, sk_len, token_len }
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
    kem("LightSaber", Family::Saber { l: 2, mu: 10 }, [672, 1568, 736]),
    kem("Saber", Family::Saber { l: 3, mu: 8 }, [992, 2304, 1088]),
    kem("FireSaber", Family::Saber { l: 4, mu: 6 }, [1312, 3040, 1472]),
    kem("ntruhps2048509", Family::Ntru, [699, 935, 699]),
    kem("ntruhps2048677", Family::Ntru, [930, 1234, 930]),
    kem("ntruhps4096821", Family::Ntru, [1230, 1590, 1230]),
    kem("ntruhrss701", Family::Ntru, [1138, 1450, 1138]),
    kem("sntrup653", Family::Sntrup, [994, 1518, 897]),
    kem("sntrup761", Family::Sntrup, [1158, 1763, 1039]),
    kem("sntrup857", Family::Sntrup, [1322, 1999, 1184]),
    kem("sntrup953", Family::Sntrup, [1505, 2254, 1349]),
    kem("sntrup1013", Family::Sntrup, [1623, 2417, 1455]),
    kem("sntrup1277", Family::Sntrup, [2067, 3059, 1847]),
    kem("ntrulpr653", Family::Ntrulpr, [897, 1125, 1025]),
    kem("ntrulpr761", Family::Ntrulpr, [1039, 1294, 1167]),
    kem("ntrulpr857", Family::Ntrulpr, [1184, 1463, 1312]),
    kem("ntrulpr953", Family::Ntrulpr, [1349, 1652, 1477]),
    kem("ntrulpr1013", Family::Ntrulpr, [1455, 1773, 1583]),
    kem("ntrulpr1277", Family::Ntrulpr, [1847, 2231, 1975]),
];

/// One row of the results.
pub struct Event {
    pub name: &'static str,
    /// The operation on byte keys that does the same work.
    pub plain: Operation,
    /// For prepared keys: the operation that prepares one, and the operation that is timed.
    pub prepared: Option<(Operation, Operation)>,
    /// Our batch call, against the peers' single ones.
    pub batch: bool,
}

impl Event {
    pub fn is_plain(&self) -> bool {
        self.prepared.is_none() && !self.batch
    }
}

const fn batch(name: &'static str, plain: Operation) -> Event {
    Event { name, plain, prepared: None, batch: true }
}

const fn plain(name: &'static str, plain: Operation) -> Event {
    Event { name, plain, prepared: None, batch: false }
}

const fn prepared(name: &'static str, operations: [Operation; 3]) -> Event {
    Event { name, plain: operations[0], prepared: Some((operations[1], operations[2])), batch: false }
}

const KEM_EVENTS: &[Event] = &[
    plain("keygen", Keygen),
    plain("encaps", Encaps),
    plain("decaps", Decaps),
    prepared("encaps, prepared", [Encaps, PreparePublic, EncapsPrepared]),
    prepared("decaps, prepared", [Decaps, PrepareSecret, DecapsPrepared]),
    batch("keygen, batch", Keygen),
    batch("encaps, batch", Encaps),
    batch("decaps, batch", Decaps),
];

const SIG_EVENTS: &[Event] = &[
    plain("keygen", Keygen),
    plain("sign", Sign),
    plain("verify", Verify),
    prepared("sign, prepared", [Sign, PrepareSecret, SignPrepared]),
    prepared("verify, prepared", [Verify, PreparePublic, VerifyPrepared]),
    batch("keygen, batch", Keygen),
    batch("sign, batch", Sign),
    batch("verify, batch", Verify),
];

impl Scheme {
    pub fn signs(&self) -> bool {
        matches!(self.family, Family::MlDsa(_))
    }

    /// In an order in which each event's inputs are earlier events' outputs.
    pub fn events(&self) -> &'static [Event] {
        let all = if self.signs() { SIG_EVENTS } else { KEM_EVENTS };
        if self.name.starts_with("ML-") { all } else { &all[..5] }
    }

    /// The least ratio that is wanted in one event, on a back end that has targets.
    pub fn target(&self, event: &Event, backend: &str) -> Option<f64> {
        match (self.family, event.plain, event.prepared) {
            _ if !matches!(backend, "avx2" | "avx512") => None,
            _ if event.batch => Some(if backend == "avx2" { 1.4 } else { 2.0 }),
            (_, Decaps, None) if self.name == "sntrup761" => Some(1.2),
            (_, _, None) if self.name == "sntrup761" => Some(1.5),
            (_, _, None) => Some(1.0),
            (Family::MlKem(_), ..) => Some(1.2),
            (_, Verify, _) => Some(2.5),
            _ => None,
        }
    }

    /// The least geometric mean that is wanted over the operations on byte keys.
    pub fn mean_target(&self, backend: &str) -> Option<f64> {
        let targets = match (self.family, self.name) {
            (Family::MlKem(_) | Family::MlDsa(_), _) => [1.15, 1.6],
            (Family::Saber { .. }, _) => [1.45, 1.8],
            (Family::Ntru, _) => [1.25, 1.6],
            (_, "sntrup761") => [1.0, 1.8],
            (_, "ntrulpr761") => [4.5, 4.5],
            _ => return None,
        };
        Some(targets[["avx2", "avx512"].iter().position(|name| *name == backend)?])
    }
}
