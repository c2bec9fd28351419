//! Timing in short batches, and statistics that a busy machine disturbs little.

use std::collections::BTreeMap;
use std::ops::Range;

pub const BATCH: usize = 16;

pub const UNIT: &str = if cfg!(target_arch = "x86_64") { "time-stamp-counter ticks" } else { "nanoseconds" };

#[cfg(target_arch = "x86_64")]
fn now() -> u64 {
    use std::arch::x86_64::{_mm_lfence, _rdtsc};
    unsafe {
        _mm_lfence();
        let ticks = _rdtsc();
        _mm_lfence();
        ticks
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn now() -> u64 {
    static START: std::sync::LazyLock<std::time::Instant> = std::sync::LazyLock::new(std::time::Instant::now);
    START.elapsed().as_nanos() as u64
}

fn percentile(mut samples: Vec<u64>, percent: usize) -> u64 {
    samples.sort_unstable();
    samples[samples.len() * percent / 100]
}

const LOW: usize = 5;

/// One contender's times in one event.
#[derive(Default)]
pub struct Timings {
    medians: Vec<u64>,
    by_input: BTreeMap<usize, Vec<u64>>,
}

impl Timings {
    /// Times `run` on each input, after two calls that bring its code back and wake the vector unit.
    pub fn batch(&mut self, inputs: Range<usize>, mut run: impl FnMut(usize)) {
        let mut times = Vec::with_capacity(inputs.len());
        inputs.clone().rev().take(2).for_each(&mut run);
        for input in inputs.clone() {
            let start = now();
            run(input);
            times.push(now() - start);
        }
        for (input, time) in inputs.zip(&times) {
            self.by_input.entry(input).or_default().push(*time);
        }
        self.medians.push(percentile(times, 50));
    }

    /// A low percentile of the batches' medians.
    pub fn typical(&self) -> f64 {
        percentile(self.medians.clone(), LOW) as f64
    }

    /// The mean of each input's low percentile, for work that differs between inputs.
    pub fn mean(&self) -> f64 {
        let total: u64 = self.by_input.values().map(|times| percentile(times.clone(), LOW)).sum();
        total as f64 / self.by_input.len() as f64
    }
}
