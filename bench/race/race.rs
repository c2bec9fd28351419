//! One scheme's race: every contender must give the same bytes, and then all are timed in turn.

use crate::batch::Batch;
use crate::clock::{BATCH, Timings};
use crate::contender::{Contender, Role, Runner};
use crate::floor::{Costs, Keccak};
use crate::inputs::{Buffer, Inputs, KEYS};
use crate::scaling::{self, Scaling};
use crate::scheme::{Event, Scheme};
use interface::{Call, Operation};

/// How often the inputs are gone through.
#[derive(Clone, Copy)]
pub struct Effort {
    pub rounds: usize,
    pub signing_rounds: usize,
}

pub struct Row {
    pub event: &'static Event,
    /// One for each contender; None where it lacks the operation.
    pub times: Vec<Option<f64>>,
}

pub struct Results {
    pub scheme: &'static Scheme,
    pub rows: Vec<Row>,
    pub attempts: Option<f64>,
    pub keccak: Option<Costs>,
    pub scaling: Option<Scaling>,
}

/// One contender in one event.
struct Entry {
    row: usize,
    column: usize,
    work: Work,
    timings: Timings,
}

enum Work {
    Calls { run: Runner, calls: Vec<Call>, _prepared_keys: Vec<Buffer> },
    Batches(Vec<Batch>),
}

impl Entry {
    fn time(&mut self, round: usize) {
        match &mut self.work {
            Work::Calls { run, calls, .. } => {
                let first = round * BATCH % calls.len();
                self.timings
                    .batch(first..first + BATCH, |i| assert!(run(&calls[i]), "a call failed while timed"));
            }
            Work::Batches(batches) => {
                let index = round % batches.len();
                self.timings
                    .batch(index..index + 1, |i| assert!(batches[i].run(), "a batch failed while timed"));
            }
        }
    }

    fn per_operation(&self, time: f64) -> Option<f64> {
        Some(if matches!(self.work, Work::Batches(_)) { time / BATCH as f64 } else { time })
    }
}

/// None if the contender lacks the operation, and an error if it does not give the expected bytes.
fn enter(
    scheme: &Scheme,
    inputs: &Inputs,
    contender: &Contender,
    (row, column): (usize, usize),
) -> Result<Option<Entry>, String> {
    let event = &scheme.events()[row];
    let timed = event.prepared.map_or(event.plain, |(_, timed)| timed);
    let Some(run) = contender.runner(scheme, timed) else { return Ok(None) };
    let fault = |what: &str| format!("{} {}: {} {what}", scheme.name, event.name, contender.name);

    if event.batch {
        let each = (0..inputs.count(event.plain))
            .step_by(BATCH)
            .map(|first| Batch::new(contender, scheme, inputs, event.plain, first));
        let Some(mut batches) = each.collect::<Option<Vec<_>>>() else { return Ok(None) };
        if !batches.iter_mut().all(Batch::agrees) {
            return Err(fault("failed, or disagrees with the first contender"));
        }
        return Ok(Some(Entry { row, column, work: Work::Batches(batches), timings: Timings::default() }));
    }

    let mut calls: Vec<_> = (0..inputs.count(event.plain)).map(|i| inputs.call(event.plain, i)).collect();
    let mut keys = Vec::new();
    if let Some((operation, _)) = event.prepared {
        let (prepare, size) = (contender.runner(scheme, operation))
            .zip(contender.prepared_size(scheme, operation))
            .ok_or(fault("cannot prepare a key"))?;
        keys.extend((0..KEYS).map(|_| Buffer::new(size)));
        if !(0..KEYS).all(|i| prepare(&Call { prepared: keys[i].pointer(), ..inputs.call(operation, i) })) {
            return Err(fault("refused to prepare a key"));
        }
        calls.iter_mut().zip(keys.iter().cycle()).for_each(|(call, key)| call.prepared = key.pointer());
    }
    if let Some(i) = (0..calls.len()).find(|&i| !inputs.agrees(event.plain, i, || run(&calls[i]))) {
        return Err(fault(&format!("failed, or disagrees with the first contender, on input {i}")));
    }
    if event.plain == Operation::Verify && run(&Call { msg: calls[1].msg, ..calls[0] }) {
        return Err(fault("accepted a signature of another message"));
    }
    Ok(Some(Entry {
        row,
        column,
        work: Work::Calls { run, calls, _prepared_keys: keys },
        timings: Timings::default(),
    }))
}

/// Each round gives every entry one batch, so that a slow spell of the machine falls on all alike. The first
/// to go changes from round to round. So does the direction, since whoever follows another at the same
/// operation finds the inputs in the cache.
fn time(entries: &mut [&mut Entry], rounds: usize, mut also: impl FnMut()) {
    for round in 0..rounds {
        also();
        for turn in 0..entries.len() {
            let place = if round % 2 == 0 { turn } else { entries.len() - 1 - turn };
            entries[(round + place) % entries.len()].time(round);
        }
    }
}

pub fn race(
    scheme: &'static Scheme,
    contenders: &[Contender],
    keccak: Option<&Keccak>,
    effort: Effort,
) -> Result<Results, String> {
    let mut inputs = Inputs::new(scheme);
    for event in &scheme.events()[..2] {
        // The answers are a peer's where there is one, so that a fault of ours is reported under our name.
        let mut able: Vec<_> =
            contenders.iter().filter_map(|c| Some((c, c.runner(scheme, event.plain)?))).collect();
        able.sort_by_key(|(contender, _)| contender.role != Role::Peer);
        if let Some((first, run)) = able.first()
            && !inputs.learn(event.plain, run)
        {
            return Err(format!("{} {}: {} failed", scheme.name, event.name, first.name));
        }
    }

    let (mut rows, mut entries) = (Vec::new(), Vec::new());
    for (row, event) in scheme.events().iter().enumerate() {
        rows.push(Row { event, times: vec![None; contenders.len()] });
        for (column, contender) in contenders.iter().enumerate() {
            entries.extend(enter(scheme, &inputs, contender, (row, column))?);
        }
    }

    let (mut signers, mut others): (Vec<_>, Vec<_>) =
        entries.iter_mut().partition(|entry| rows[entry.row].event.plain == Operation::Sign);
    let attempts = if signers.is_empty() { None } else { inputs.attempts() };
    if !signers.is_empty() && attempts.is_none() {
        return Err(format!("{}: the signatures are not the deterministic ones", scheme.name));
    }
    let mut permutations = Vec::new();
    time(&mut others, effort.rounds, || keccak.iter().for_each(|keccak| keccak.batch(&mut permutations)));
    let keccak = keccak.map(|keccak| keccak.costs(&permutations));
    time(&mut signers, effort.signing_rounds * inputs.count(Operation::Sign) / BATCH, || ());

    others
        .iter()
        .for_each(|entry| rows[entry.row].times[entry.column] = entry.per_operation(entry.timings.typical()));
    signers
        .iter()
        .for_each(|entry| rows[entry.row].times[entry.column] = entry.per_operation(entry.timings.mean()));
    let batch = || {
        Batch::new(&contenders[0], scheme, &inputs, Operation::Keygen, 0)
            .filter(|_| scheme.events().iter().any(|event| event.batch))
    };
    let scaling = batch().zip(batch()).and_then(|pair| scaling::measure(pair.into(), effort.rounds / 4));
    Ok(Results { scheme, rows, attempts, keccak, scaling })
}
