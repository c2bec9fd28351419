//! A plain SHAKE256 (FIPS 202) for making inputs, independent of every contender.

const RATE: usize = 136;

fn permute(a: &mut [u64; 25]) {
    let mut lfsr = 1u8;
    for _ in 0..24 {
        let parity: [u64; 5] = std::array::from_fn(|x| (0..5).fold(0, |sum, y| sum ^ a[x + 5 * y]));
        for (i, word) in a.iter_mut().enumerate() {
            *word ^= parity[(i + 4) % 5] ^ parity[(i + 1) % 5].rotate_left(1);
        }
        let (mut x, mut y, mut moving) = (1, 0, a[1]);
        for t in 1..=24 {
            (x, y) = (y, (2 * x + 3 * y) % 5);
            moving = std::mem::replace(&mut a[x + 5 * y], moving.rotate_left(t * (t + 1) / 2));
        }
        let b = *a;
        for (i, word) in a.iter_mut().enumerate() {
            let row = i - i % 5;
            *word ^= !b[row + (i + 1) % 5] & b[row + (i + 2) % 5];
        }
        for j in 0..7 {
            a[0] ^= u64::from(lfsr & 1) << ((1 << j) - 1);
            lfsr = (lfsr << 1) ^ ((lfsr >> 7) * 0x71);
        }
    }
}

/// Hashes the pieces, joined.
pub fn shake256(pieces: &[&[u8]], len: usize) -> Vec<u8> {
    let mut padded = pieces.concat();
    padded.push(0x1f);
    padded.resize(padded.len().next_multiple_of(RATE), 0);
    *padded.last_mut().expect("it holds the padding") |= 0x80;

    let mut state = [0u64; 25];
    for block in padded.chunks(RATE) {
        for (i, byte) in block.iter().enumerate() {
            state[i / 8] ^= u64::from(*byte) << (8 * (i % 8));
        }
        permute(&mut state);
    }
    let squeeze = |i: usize| {
        if i > 0 && i.is_multiple_of(RATE) {
            permute(&mut state);
        }
        state[i % RATE / 8].to_le_bytes()[i % 8]
    };
    (0..len).map(squeeze).collect()
}
