//! The crate's calls beside the C calls under them, on the same inputs: `make bench-rust`.

use std::convert::Infallible;
use std::ffi::c_int;
use std::hint::black_box;
use std::time::Instant;

use cyclotome::rand_core::{TryCryptoRng, TryRng};
use cyclotome::{DecapsulationKey, MlDsa65, MlKem768, SigningKey};

#[repr(C)]
struct Rng(extern "C" fn(usize, *mut u8, usize) -> c_int, usize);

unsafe extern "C" {
    fn cyclotome_mlkem768_keygen_from_seed(pk: *mut u8, sk: *mut u8, seed: *const u8) -> c_int;
    fn cyclotome_mlkem768_encaps(ct: *mut u8, ss: *mut u8, pk: *const u8, rng: &Rng) -> c_int;
    fn cyclotome_mlkem768_decaps(ss: *mut u8, ct: *const u8, sk: *const u8) -> c_int;
    fn cyclotome_mldsa65_keygen_from_seed(pk: *mut u8, sk: *mut u8, seed: *const u8) -> c_int;
    fn cyclotome_mldsa65_sign(
        sig: *mut u8,
        msg: *const u8,
        _: usize,
        ctx: *const u8,
        _: usize,
        sk: *const u8,
        rng: &Rng,
    ) -> c_int;
    fn cyclotome_mldsa65_verify(
        sig: *const u8,
        msg: *const u8,
        _: usize,
        ctx: *const u8,
        _: usize,
        pk: *const u8,
    ) -> c_int;
}

extern "C" fn fill_with_zeros(_: usize, out: *mut u8, len: usize) -> c_int {
    // SAFETY: the library passes room for `len` bytes.
    unsafe { out.write_bytes(0, len) };
    0
}

struct Zeros;

impl TryRng for Zeros {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(0)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        out.fill(0);
        Ok(())
    }
}

impl TryCryptoRng for Zeros {}

/// Each round times both over the same 16 inputs. The ratio is the median over the rounds, which load cannot tilt.
fn compare<T>(name: &str, mut c: impl FnMut(usize) -> c_int, mut rust: impl FnMut(usize) -> T) {
    fn microseconds<T>(call: &mut impl FnMut(usize) -> T) -> f64 {
        let start = Instant::now();
        (0..16).for_each(|input| _ = black_box(&call(input)));
        start.elapsed().as_secs_f64() * 1e6 / 16.0
    }
    assert_eq!(c(0), 0);
    let mut rounds: Vec<_> = (0..301).map(|_| (microseconds(&mut c), microseconds(&mut rust))).collect();
    let least = rounds.iter().map(|round| round.0).fold(f64::MAX, f64::min);
    rounds.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    println!("| {name} | {least:.2} | {:+.1}% |", (rounds[150].1 / rounds[150].0 - 1.0) * 100.0);
}

fn main() {
    let seeds: Vec<_> = (0..16).map(|byte| [byte; 64]).collect();
    let kems: Vec<_> =
        seeds.iter().map(|seed| DecapsulationKey::<MlKem768>::from_seed(seed).unwrap()).collect();
    let ciphertexts: Vec<_> = kems.iter().map(|key| key.public_key().encaps(&mut Zeros).unwrap().0).collect();
    let signers: Vec<_> =
        seeds.iter().map(|seed| SigningKey::<MlDsa65>::from_seed(&seed[..32]).unwrap()).collect();
    let signatures: Vec<_> =
        signers.iter().map(|key| key.sign_deterministic(b"hello", b"").unwrap()).collect();
    let (mut buffers, zeros, msg) = ([[0; 4096]; 2], &Rng(fill_with_zeros, 0), b"hello".as_ptr());
    let [a, b] = buffers.each_mut().map(|buffer| buffer.as_mut_ptr());

    println!("Back end: {}. The target is at most +3%.\n", cyclotome::backend());
    println!("| Call | C, µs | Rust |\n|---|--:|--:|");
    // SAFETY: both buffers hold any output of these sets, and the inputs have the sets' sizes.
    unsafe {
        compare(
            "ML-KEM-768 key from a seed",
            |i| cyclotome_mlkem768_keygen_from_seed(a, b, seeds[i].as_ptr()),
            |i| DecapsulationKey::<MlKem768>::from_seed(&seeds[i]),
        );
        compare(
            "ML-KEM-768 encapsulate",
            |i| cyclotome_mlkem768_encaps(a, b, kems[i].public_key().as_bytes().as_ptr(), zeros),
            |i| kems[i].public_key().encaps(&mut Zeros),
        );
        compare(
            "ML-KEM-768 decapsulate",
            |i| cyclotome_mlkem768_decaps(a, ciphertexts[i].as_ptr(), kems[i].expanded().as_ptr()),
            |i| kems[i].decaps(&ciphertexts[i]),
        );
        compare(
            "ML-DSA-65 key from a seed",
            |i| cyclotome_mldsa65_keygen_from_seed(a, b, seeds[i].as_ptr()),
            |i| SigningKey::<MlDsa65>::from_seed(&seeds[i][..32]),
        );
        compare(
            "ML-DSA-65 sign",
            |i| cyclotome_mldsa65_sign(a, msg, 5, msg, 0, signers[i].expanded().as_ptr(), zeros),
            |i| signers[i].sign_with_context(&mut Zeros, b"hello", b""),
        );
        compare(
            "ML-DSA-65 verify",
            |i| {
                cyclotome_mldsa65_verify(
                    signatures[i].as_bytes().as_ptr(),
                    msg,
                    5,
                    msg,
                    0,
                    signers[i].public_key().as_bytes().as_ptr(),
                )
            },
            |i| signers[i].public_key().verify_with_context(b"hello", b"", &signatures[i]),
        );
    }
}
