//! Ratios, targets and floors. A ratio is the fastest peer's time over ours, so above 1 we lead.

use crate::contender::{Contender, Role};
use crate::floor;
use crate::race::{Results, Row};
use crate::scaling::Scaling;
use crate::table::{self, Style, number};

pub struct Report<'a> {
    /// Ours is the first.
    pub contenders: &'a [Contender],
    pub style: Style,
}

struct Standing {
    rival: String,
    ratio: Option<f64>,
    target: Option<f64>,
}

impl Standing {
    fn missed(&self) -> Option<bool> {
        Some(self.ratio? < self.target?)
    }

    /// Rounded down, so that a miss never prints as its target.
    fn ratio_text(&self) -> String {
        self.ratio.map(|ratio| format!("{:.2}x", (100.0 * ratio).floor() / 100.0)).unwrap_or_default()
    }

    fn cells(&self) -> [String; 3] {
        let verdict = self
            .target
            .zip(self.missed())
            .map(|(target, missed)| format!("{target:.2}x {}", if missed { "MISSED" } else { "met" }));
        [self.rival.clone(), self.ratio_text(), verdict.unwrap_or_default()]
    }
}

impl Report<'_> {
    fn backend(&self) -> &str {
        &self.contenders[0].about
    }

    fn fastest_peer(&self, row: &Row) -> Option<(&str, f64)> {
        let peers = self.contenders.iter().zip(&row.times).filter(|(c, _)| c.role == Role::Peer);
        peers
            .filter_map(|(peer, time)| Some((peer.name.as_str(), (*time)?)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Where no peer has prepared keys, the rival is the fastest from bytes.
    fn standing(&self, results: &Results, row: &Row) -> Standing {
        let plain = results.rows.iter().find(|other| other.event.plain == row.event.plain).unwrap_or(row);
        let rival = (self.fastest_peer(row).map(|(name, time)| (name.into(), time))).or_else(|| {
            self.fastest_peer(plain).map(|(name, time)| {
                (format!("{name}, {}", if row.event.batch { "single" } else { "bytes" }), time)
            })
        });
        Standing {
            ratio: rival.as_ref().zip(row.times[0]).map(|((_, theirs), ours)| theirs / ours),
            rival: rival.map(|(name, _)| name).unwrap_or_default(),
            target: results.scheme.target(row.event, self.backend()),
        }
    }

    fn mean(&self, results: &Results) -> Standing {
        let plain = results.rows.iter().filter(|row| row.event.is_plain());
        let ratios: Option<Vec<f64>> = plain.map(|row| self.standing(results, row).ratio).collect();
        let ratio = ratios.map(|all| all.iter().product::<f64>().powf(1.0 / all.len() as f64));
        Standing { rival: String::new(), ratio, target: results.scheme.mean_target(self.backend()) }
    }

    /// Our time over that of the fastest baseline in each row.
    fn lag(&self, results: &Results) -> Option<String> {
        let lag = |row: &Row| {
            let baselines = self.contenders.iter().zip(&row.times).filter(|(c, _)| c.role == Role::Baseline);
            Some((row.times[0]? / baselines.filter_map(|(_, time)| *time).reduce(f64::min)?, row.event.name))
        };
        let lags: Vec<_> = results.rows.iter().filter_map(lag).collect();
        let (worst, name) = lags.iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        let mean = lags.iter().map(|(lag, _)| lag).product::<f64>().powf(1.0 / lags.len() as f64);
        Some(format!(
            "Over the fastest baseline we take {mean:.3}x in the mean and at most {worst:.3}x ({name})."
        ))
    }

    fn floor_cells(results: &Results, row: &Row) -> Option<[String; 3]> {
        let (costs, ours) = (results.keccak.as_ref()?, row.times[0]?);
        let work = floor::work(results.scheme, row.event, results.attempts.unwrap_or(0.0))?;
        let (floor, chain) = (work.permutations * costs.per_lane(), work.chain * costs.latency());
        if row.event.batch {
            return Some([
                format!("{} ({})", number(floor), number(work.permutations)),
                String::new(),
                format!("{:.2}x", ours / floor),
            ]);
        }
        Some([
            format!("{} ({})", number(floor), number(work.permutations)),
            format!("{} ({})", number(chain), number(work.chain)),
            format!("{:.2}x", ours / floor.max(chain)),
        ])
    }

    pub fn print_scheme(&self, results: &Results) {
        let mut heading = vec![results.scheme.name.to_string()];
        heading.extend(self.contenders.iter().map(|contender| contender.name.clone()));
        heading
            .extend(["fastest peer", "ratio", "target", "Keccak floor", "chain", "over"].map(String::from));
        let mut lines = vec![heading];
        for row in &results.rows {
            let mut line = vec![row.event.name.to_string()];
            line.extend(row.times.iter().map(|time| time.map(number).unwrap_or_default()));
            if row.times[0].is_none() {
                line[1] = "absent".into();
            }
            line.extend(self.standing(results, row).cells());
            line.extend(Self::floor_cells(results, row).unwrap_or_default());
            lines.push(line);
        }
        let mean = self.mean(results);
        if mean.ratio.is_some() {
            let mut line = vec![String::new(); 1 + self.contenders.len()];
            line[0] = "geometric mean".into();
            line.extend(mean.cells());
            lines.insert(1 + results.rows.iter().filter(|row| row.event.is_plain()).count(), line);
        }
        table::print(&lines, self.style);

        let mut notes = Vec::new();
        notes.extend(
            results.attempts.map(|mean| format!("Every signer makes {mean:.2} attempts on average.")),
        );
        notes.extend(results.scaling.as_ref().map(|Scaling { threads, processes }| {
            format!("Two threads give {threads:.2}x the batches of one (target: 1.9x), and two processes {processes:.2}x.")
        }));
        notes.extend(self.lag(results));
        notes.extend(results.keccak.as_ref().map(|costs| {
            let each: Vec<_> =
                costs.0.iter().map(|(states, cost)| format!("{} for {states}", number(*cost))).collect();
            format!("Keccak, by states: {}.", each.join(", "))
        }));
        if !notes.is_empty() {
            println!("{}\n", notes.join(" "));
        }
    }

    pub fn print_summary(&self, all: &[Results]) {
        let heading = [
            self.backend(),
            "keygen",
            "encaps, sign",
            "decaps, verify",
            "geometric mean",
            "prepared",
            "batch",
            "targets missed",
        ];
        let mut lines = vec![heading.map(String::from).to_vec()];
        for results in all {
            let mut standings: Vec<_> =
                results.rows.iter().map(|row| (row.event.name, self.standing(results, row))).collect();
            standings.insert(3, ("mean", self.mean(results)));
            let ratios: Vec<_> = standings.iter().map(|(_, standing)| standing.ratio_text()).collect();
            let missed: Vec<_> =
                standings.iter().filter(|(_, s)| s.missed() == Some(true)).map(|(name, _)| *name).collect();

            let mut line = vec![results.scheme.name.to_string()];
            if results.rows[0].times[0].is_none() {
                line.push("absent".into());
            } else if ratios[0].is_empty() {
                line.push("no peer".into());
            } else {
                line.extend_from_slice(&ratios[..4]);
                line.extend([ratios[4..6].join(" / "), ratios[6..].join(" / ")]);
                line.extend(
                    standings[0]
                        .1
                        .target
                        .map(|_| if missed.is_empty() { "none".into() } else { missed.join("; ") }),
                );
            }
            lines.push(line);
        }
        table::print(&lines, self.style);
    }
}
