//! What the race must know of ML-DSA's rejection loop to give every signer the same attempts.

use crate::scheme::MlDsa;
use crate::shake::shake256;

/// The seed of a deterministic signature's masks: rho'' in FIPS 204, rho' in Dilithium.
fn mask_seed(set: MlDsa, sk: &[u8], msg: &[u8]) -> Vec<u8> {
    let key = &sk[32..64];
    if set.round3 {
        shake256(&[key, &shake256(&[&sk[64..96], msg], 64)], 64)
    } else {
        shake256(&[key, &[0; 32], &shake256(&[&sk[64..128], &[0, 0], msg], 64)], 64)
    }
}

/// The random bytes that make a randomised signer give the deterministic signature. ML-DSA draws rnd;
/// randomised Dilithium draws the mask seed itself.
pub fn deterministic_tape(set: MlDsa, sk: &[u8], msg: &[u8]) -> Vec<u8> {
    if set.round3 { mask_seed(set, sk, msg) } else { vec![0; 64] }
}

/// The attempts that a deterministic signature took. Its z is the last mask plus at most beta, and both are
/// packed alike, so six coefficients tell which mask that was.
pub fn attempts(set: MlDsa, sk: &[u8], msg: &[u8], signature: &[u8]) -> Option<usize> {
    const LARGEST_BETA: u128 = 196;
    let field = |bytes: &[u8], i: usize| {
        let first = u128::from_le_bytes(bytes[..16].try_into().expect("the slice has 16 bytes"));
        (first >> (i * set.z_bits)) & ((1 << set.z_bits) - 1)
    };
    let (seed, z) = (mask_seed(set, sk, msg), &signature[set.challenge_len..]);
    let last = (0..=u16::MAX).step_by(set.l).position(|nonce| {
        let mask = shake256(&[&seed, &nonce.to_le_bytes()], 16);
        (0..6).all(|i| field(&mask, i).abs_diff(field(z, i)) <= LARGEST_BETA)
    });
    last.map(|index| index + 1)
}
