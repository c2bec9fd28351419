//! Negacyclic transforms in place, canonical in and out, by cyclotome and by tfhe-ntt in turns.
//! Ours is the public call on a batch, with its range check and wiping. Their inverse leaves out the
//! division by n, which ours includes.

use std::ffi::{c_char, c_void};
use std::time::Instant;

#[repr(C)]
struct Ring(u64, usize, *const i64, u64, usize, *const c_char, [u64; 4]);

#[repr(C)]
struct Elements(*mut c_void, i32, isize);

type Transform = unsafe extern "C" fn(*const c_void, &Elements, &Elements, usize, *mut u8, usize) -> i32;

type Rival<'a, T> = &'a dyn Fn(&mut [T]);

#[link(name = "cyclotome", kind = "static")]
unsafe extern "C" {
    fn cyclotome_plan_size(size: &mut usize, ring: &Ring) -> i32;
    fn cyclotome_plan_init(plan: &mut *const c_void, workspace: *mut u8, size: usize, ring: &Ring) -> i32;
    fn cyclotome_plan_scratch_size(plan: *const c_void, columns: usize) -> usize;
    fn cyclotome_plan_ntt(
        plan: *const c_void,
        out: &Elements,
        input: &Elements,
        count: usize,
        scratch: *mut u8,
        size: usize,
    ) -> i32;
    fn cyclotome_plan_inverse_ntt(
        plan: *const c_void,
        out: &Elements,
        input: &Elements,
        count: usize,
        scratch: *mut u8,
        size: usize,
    ) -> i32;
}

/// Prints the best of many short batches for each side and direction.
fn race<T: Copy + PartialEq + From<u16>>(q: u64, n: usize, theirs: [Rival<T>; 2]) {
    let mut modulus = vec![0; n + 1];
    (modulus[0], modulus[n]) = (1, 1);
    let ring = Ring(q, n, modulus.as_ptr(), 0, 0, std::ptr::null(), [0; 4]);
    let (mut size, mut plan) = (0, std::ptr::null());
    assert_eq!(unsafe { cyclotome_plan_size(&mut size, &ring) }, 0);
    let mut workspace = vec![0; size];
    assert_eq!(unsafe { cyclotome_plan_init(&mut plan, workspace.as_mut_ptr(), size, &ring) }, 0);
    let mut scratch = vec![0; unsafe { cyclotome_plan_scratch_size(plan, 1) }];

    let mut memory: Vec<T> = (0..n + 16).map(|i| T::from(i as u16)).collect();
    let aligned = memory.as_ptr().align_offset(64);
    let data = &mut memory[aligned..aligned + n];
    let format = if size_of::<T>() == 4 { 6 } else { 8 };
    let mut ours = |transform: Transform, data: &mut [T], count| {
        let elements = Elements(data.as_mut_ptr().cast(), format, 0);
        assert_eq!(
            unsafe { transform(plan, &elements, &elements, count, scratch.as_mut_ptr(), scratch.len()) },
            0
        );
    };
    let directions: [Transform; 2] = [cyclotome_plan_ntt, cyclotome_plan_inverse_ntt];
    let original = data.to_vec();
    directions.iter().for_each(|&transform| ours(transform, data, 1));
    assert!(data == original);

    let batch = 1 + 16384 / n;
    let mut best = [f64::INFINITY; 4];
    for turn in 0..600 {
        let start = Instant::now();
        if turn % 2 == 0 {
            ours(directions[turn / 2 % 2], data, batch)
        } else {
            (0..batch).for_each(|_| theirs[turn / 2 % 2](data))
        }
        best[turn % 4] = best[turn % 4].min(start.elapsed().as_secs_f64() * 1e6 / batch as f64);
    }
    print!("{:4} {n:6}", q.ilog2() + 1);
    best.chunks(2).for_each(|pair| print!("  {:9.2} {:9.2} {:5.2}x", pair[0], pair[1], pair[1] / pair[0]));
    println!();
}

fn main() {
    println!(
        "Microseconds, and our lead (the target is 1x)\nbits      n    forward  tfhe-ntt           inverse  tfhe-ntt"
    );
    for bits in [28, 30, 31, 32, 50, 60, 62] {
        let q = tfhe_ntt::prime::largest_prime_in_arithmetic_progression64(1 << 15, 1, 0, 1 << bits).unwrap();
        for n in [256, 1024, 4096, 16384] {
            if bits <= 32 {
                let plan = tfhe_ntt::prime32::Plan::try_new(n, q as u32).unwrap();
                race::<u32>(q, n, [&|data| plan.fwd(data), &|data| plan.inv(data)]);
            } else {
                let plan = tfhe_ntt::prime64::Plan::try_new(n, q).unwrap();
                race::<u64>(q, n, [&|data| plan.fwd(data), &|data| plan.inv(data)]);
            }
        }
    }
}
