//! The Keccak floor: the permutations that a standard requires, and what they cost in our back end.

use crate::clock::{BATCH, Timings};
use crate::library::Library;
use crate::scheme::{Event, Family, MlDsa, MlKem, Scheme};
use interface::Operation;

pub struct Work {
    pub permutations: f64,
    /// The most that must follow one another, however many lanes there are.
    pub chain: f64,
}

/// The permutations that absorb `len` bytes at the rate of SHA3-256 and SHAKE256.
fn absorb(len: usize) -> f64 {
    (len / 136 + 1) as f64
}

fn mlkem(scheme: &Scheme, set: MlKem, event: &Event) -> (f64, f64) {
    const PER_ENTRY: f64 = 3.0; // one entry in 120 needs a fourth block
    let k = set.k as f64;
    let per_secret = (64 * set.eta1).div_ceil(136) as f64;
    let noise = k * per_secret + k + 1.0;
    let from_bytes = if event.prepared.is_none() { 1.0 } else { 0.0 };
    let (matrix, hash_pk) = (from_bytes * k * k * PER_ENTRY, from_bytes * absorb(scheme.pk_len));
    let kyber_kdf = absorb(scheme.token_len) + 1.0;
    let rejection = absorb(32 + scheme.token_len);
    match (event.plain, set.round3) {
        (Operation::Keygen, _) => (1.0 + matrix + 2.0 * k * per_secret + hash_pk, 1.0 + PER_ENTRY + hash_pk),
        (Operation::Encaps, false) => (hash_pk + 1.0 + matrix + noise, hash_pk + 1.0 + per_secret),
        (Operation::Encaps, true) => {
            (hash_pk + 2.0 + matrix + noise + kyber_kdf, hash_pk.max(1.0) + 1.0 + per_secret + kyber_kdf)
        }
        (_, false) => (hash_pk + 1.0 + matrix + noise + rejection, hash_pk.max(rejection)),
        (_, true) => (1.0 + matrix + noise + kyber_kdf, kyber_kdf),
    }
}

/// A signer's chain takes its attempts in turn, with their masks made ahead.
fn mldsa(scheme: &Scheme, set: MlDsa, event: &Event, attempts: f64) -> (f64, f64) {
    const PER_ENTRY: f64 = 5.0;
    const PER_MASK: f64 = 5.0;
    let (k, l) = (set.k as f64, set.l as f64);
    let per_secret = if set.eta == 2 { 1.5 } else { 2.0 }; // on average
    let from_bytes = if event.prepared.is_none() { 1.0 } else { 0.0 };
    let (matrix, hash_pk) = (from_bytes * k * l * PER_ENTRY, from_bytes * absorb(scheme.pk_len));
    let commitment = absorb(64 + 32 * set.k * set.w1_bits);
    match event.plain {
        Operation::Keygen => (1.0 + matrix + (k + l) * per_secret + hash_pk, 1.0 + PER_ENTRY + hash_pk),
        Operation::Sign => (
            2.0 + matrix + attempts * (l * PER_MASK + commitment + 1.0),
            2.0 + PER_MASK + attempts * (commitment + 1.0),
        ),
        _ => (hash_pk + 2.0 + matrix + commitment, hash_pk + 1.0 + commitment),
    }
}

/// The whole matrix is one stream, so it is a chain however many lanes there are.
fn saber(scheme: &Scheme, l: usize, mu: usize, event: &Event) -> (f64, f64) {
    let from_bytes = if event.prepared.is_none() { 1.0 } else { 0.0 };
    let (matrix, secret) =
        (from_bytes * (416 * l * l).div_ceil(168) as f64, (32 * mu * l).div_ceil(168) as f64);
    let (hash_pk, kdf) = (from_bytes * absorb(scheme.pk_len), absorb(scheme.token_len) + 1.0);
    match event.plain {
        Operation::Keygen => (1.0 + matrix + secret + hash_pk, 1.0 + matrix),
        Operation::Encaps => {
            (hash_pk + 2.0 + matrix + secret + kdf, (matrix + 1.0).max(hash_pk.max(1.0) + 1.0 + secret + kdf))
        }
        _ => (1.0 + matrix + secret + kdf, (matrix + 1.0).max(kdf)),
    }
}

/// None for a scheme whose time is not in Keccak.
pub fn work(scheme: &Scheme, event: &Event, attempts: f64) -> Option<Work> {
    let (permutations, chain) = match scheme.family {
        Family::MlKem(set) => mlkem(scheme, set, event),
        Family::MlDsa(set) => mldsa(scheme, set, event, attempts),
        Family::Saber { l, mu } => saber(scheme, l, mu, event),
        Family::Ntru | Family::Sntrup | Family::Ntrulpr => return None,
    };
    Some(Work { permutations, chain })
}

const REPEATS: u32 = 8;

/// The library made from keccak.c.
pub struct Keccak {
    /// The numbers of states that one call takes.
    counts: Vec<u32>,
    permute: unsafe extern "C" fn(count: u32, repeats: u32),
}

/// The time of one call on each number of states.
pub struct Costs(pub Vec<(u32, f64)>);

impl Keccak {
    pub fn open(path: &str) -> Result<Self, String> {
        let library = Library::open(path)?;
        let takes: Option<unsafe extern "C" fn(count: u32) -> bool> =
            unsafe { library.get("race_keccak_takes") };
        match (takes, unsafe { library.get("race_keccak_permute") }) {
            (Some(takes), Some(permute)) => {
                Ok(Self { counts: (1..=64).filter(|&count| unsafe { takes(count) }).collect(), permute })
            }
            _ => Err(format!("{path} was not made from keccak.c")),
        }
    }

    /// Adds one batch to `timings` for each number of states.
    pub fn batch(&self, timings: &mut Vec<Timings>) {
        timings.resize_with(self.counts.len(), Timings::default);
        for (&count, timing) in self.counts.iter().zip(timings) {
            timing.batch(0..BATCH, |_| unsafe { (self.permute)(count, REPEATS) });
        }
    }

    pub fn costs(&self, timings: &[Timings]) -> Costs {
        let each = timings.iter().map(|timing| timing.typical() / f64::from(REPEATS));
        Costs(self.counts.iter().copied().zip(each).collect())
    }
}

impl Costs {
    pub fn per_lane(&self) -> f64 {
        self.0.iter().map(|&(count, cost)| cost / f64::from(count)).fold(f64::INFINITY, f64::min)
    }

    pub fn latency(&self) -> f64 {
        self.0.iter().map(|&(_, cost)| cost).fold(f64::INFINITY, f64::min)
    }
}
