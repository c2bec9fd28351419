//! How batches scale to a second thread. A second process, which can share nothing with us but the machine, is
//! the control: if it gains no more than the thread, the loss is not the library's.

use crate::batch::Batch;
use std::ffi::c_int;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

unsafe extern "C" {
    fn fork() -> c_int;
    fn waitpid(process: c_int, status: *mut c_int, options: c_int) -> c_int;
    fn _exit(status: c_int) -> !;
}

/// Long enough for a partner to wake, and short enough to fit between a shared machine's busy spells.
const NOTICE: Duration = Duration::from_millis(1);
const WINDOW: Duration = Duration::from_millis(4);

/// Throughput with each kind of partner, over that of one thread.
pub struct Scaling {
    pub threads: f64,
    pub processes: f64,
}

/// Batches a second in the window from `start`. A late start counts against it.
fn rate(batch: &mut Batch, start: Instant) -> f64 {
    while Instant::now() < start {
        std::hint::spin_loop();
    }
    let mut count = 0;
    while count == 0 || start.elapsed() < WINDOW {
        assert!(batch.run(), "a batch failed while timed");
        count += 1;
    }
    f64::from(count) / start.elapsed().as_secs_f64()
}

fn send(mut line: &UnixStream, value: f64) {
    line.write_all(&value.to_ne_bytes()).expect("the other end has gone");
}

fn receive(mut line: &UnixStream) -> Option<f64> {
    let mut bytes = [0; 8];
    line.read_exact(&mut bytes).ok().map(|()| f64::from_ne_bytes(bytes))
}

/// A partner sleeps until it is sent the start of a window, in seconds from `epoch`, and answers with its rate.
fn serve(batch: &mut Batch, line: &UnixStream, epoch: Instant) {
    while let Some(start) = receive(line) {
        send(line, rate(batch, epoch + Duration::from_secs_f64(start)));
    }
}

/// Windows alone, with the thread and with the process take turns, and the best of each kind counts.
pub fn measure([mut ours, mut theirs]: [Batch; 2], windows: usize) -> Option<Scaling> {
    let epoch = Instant::now();
    let (to_process, line) = UnixStream::pair().ok()?;
    let child = unsafe { fork() };
    if child == 0 {
        drop(to_process);
        serve(&mut theirs, &line, epoch);
        unsafe { _exit(0) }
    }
    drop(line);
    if child < 0 {
        return None;
    }
    let (to_thread, line) = UnixStream::pair().ok()?;
    let thread = std::thread::spawn(move || serve(&mut theirs, &line, epoch));

    let mut best = [0.0_f64; 3];
    for _ in 0..windows {
        for (best, partner) in best.iter_mut().zip([None, Some(&to_thread), Some(&to_process)]) {
            let start = epoch.elapsed() + NOTICE;
            partner.inspect(|line| send(line, start.as_secs_f64()));
            *best = best.max(rate(&mut ours, epoch + start) + partner.map_or(Some(0.0), receive)?);
        }
    }
    drop((to_thread, to_process));
    unsafe { waitpid(child, std::ptr::null_mut(), 0) };
    thread.join().ok()?;
    Some(Scaling { threads: best[1] / best[0], processes: best[2] / best[0] })
}
