//! Times cyclotome and its peers interleaved in one process, on one back end. run.py builds and starts it.

mod batch;
mod clock;
mod contender;
mod floor;
mod inputs;
mod library;
mod race;
mod report;
mod scaling;
mod scheme;
mod shake;
mod signing;
mod table;

use contender::{Contender, Role};
use floor::Keccak;
use race::Effort;
use report::Report;
use scheme::{SCHEMES, Scheme};
use std::process::ExitCode;
use table::Style;

const USAGE: &str = "usage: race LIBCYCLOTOME [--peer LIB]... [--baseline LIB]... [--keccak LIB] \
                     [--scheme TEXT]... [--quick] [--markdown]";

const FULL: Effort = Effort { rounds: 400, signing_rounds: 10 };
const QUICK: Effort = Effort { rounds: 60, signing_rounds: 3 };

struct Options {
    contenders: Vec<Contender>,
    keccak: Option<Keccak>,
    schemes: Vec<&'static Scheme>,
    effort: Effort,
    style: Style,
}

/// The schemes whose names hold any of the filters, ignoring case and dashes; all, if there is no filter.
fn select(filters: &[String]) -> Result<Vec<&'static Scheme>, String> {
    let fold = |name: &str| name.to_lowercase().replace('-', "");
    let matches = |scheme: &Scheme, filter: &str| fold(scheme.name).contains(&fold(filter));
    if let Some(unknown) = filters.iter().find(|f| !SCHEMES.iter().any(|scheme| matches(scheme, f))) {
        let names: Vec<_> = SCHEMES.iter().map(|scheme| scheme.name).collect();
        return Err(format!("no scheme matches '{unknown}'; there are {}", names.join(", ")));
    }
    Ok(SCHEMES.iter().filter(|s| filters.is_empty() || filters.iter().any(|f| matches(s, f))).collect())
}

/// A peer may enter in more than one build.
fn number_namesakes(contenders: &mut [Contender]) {
    for i in (0..contenders.len()).rev() {
        let earlier = contenders[..i].iter().filter(|other| other.name == contenders[i].name).count();
        if earlier > 0 {
            contenders[i].name += &format!("#{}", earlier + 1);
        }
    }
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Options, String> {
    let ours = arguments.next().filter(|first| !first.starts_with('-')).ok_or(USAGE)?;
    let mut contenders = vec![Contender::open(&ours, Role::Ours)?];
    let (mut keccak, mut filters, mut effort, mut style) = (None, Vec::new(), FULL, Style::Text);
    while let Some(flag) = arguments.next() {
        let mut value = || arguments.next().ok_or(format!("{flag} needs a value"));
        match flag.as_str() {
            "--peer" => contenders.push(Contender::open(&value()?, Role::Peer)?),
            "--baseline" => contenders.push(Contender::open(&value()?, Role::Baseline)?),
            "--keccak" => keccak = Some(Keccak::open(&value()?)?),
            "--scheme" => filters.push(value()?),
            "--quick" => effort = QUICK,
            "--markdown" => style = Style::Markdown,
            _ => return Err(format!("unknown option {flag}\n{USAGE}")),
        }
    }
    number_namesakes(&mut contenders);
    Ok(Options { contenders, keccak, schemes: select(&filters)?, effort, style })
}

/// Exits 1 if contenders disagree and 2 on bad usage. A missed target is a result, not a failure.
fn main() -> ExitCode {
    let Options { contenders, keccak, schemes, effort, style } = match parse(std::env::args().skip(1)) {
        Ok(options) => options,
        Err(message) => {
            eprintln!("race: {message}");
            return ExitCode::from(2);
        }
    };
    contenders.iter().for_each(|contender| println!("- {}: {}", contender.name, contender.about));
    println!("\nTimes are in {}. A ratio is the fastest peer's time over ours.\n", clock::UNIT);

    let report = Report { contenders: &contenders, style };
    let mut finished = Vec::new();
    for scheme in &schemes {
        match race::race(scheme, &contenders, keccak.as_ref(), effort) {
            Ok(results) => {
                report.print_scheme(&results);
                finished.push(results);
            }
            Err(message) => println!("FAILED: {message}\n"),
        }
    }
    if finished.len() > 1 {
        report.print_summary(&finished);
    }
    ExitCode::from(u8::from(finished.len() < schemes.len()))
}
