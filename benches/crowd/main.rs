//! The whole step, with 1,000 and with 10,000 chasers: `cargo bench --bench crowd`.

#[path = "../support/mod.rs"]
mod support;
pub(crate) mod workload;

use action_rpg::Launch;
use action_rpg::engine::input::{Event, Key};
use std::time::Duration;
use support::{Outcome, Times};

pub(crate) const STEPS: usize = 500;
/// How many chasers, how far they are spread, and whether the hero runs.
pub(crate) const CASES: [(u32, f32, bool); 4] =
    [(1000, 36.0, false), (1000, 36.0, true), (10_000, 90.0, false), (10_000, 90.0, true)];

/// Prints how one case goes, and returns its mean step.
pub(crate) fn run((count, radius, is_running): (u32, f32, bool)) -> Outcome<Duration> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("crowd.json");
    std::fs::write(&path, workload::level(count, radius))?;
    let mut app = Launch::headless(Some(&path), folder.path().join("saves"))?;
    app.handle(&Event::key(Key::Right, is_running));
    let before = workload::measure(&app.game);
    let times = Times::of(STEPS, || app.step());
    let after = workload::measure(&app.game);
    println!(
        "{count:>6} chasers, hero {}: mean {:.2?}, worst {:.2?}; distance {:.1} to {:.1}, spacing {:.2}, {} in walls; peak {}",
        if is_running { "running " } else { "standing" },
        times.mean(),
        times.worst(),
        before.mean_distance,
        after.mean_distance,
        after.median_spacing,
        after.in_walls,
        support::peak_memory()
    );
    Ok(times.mean())
}

fn main() -> Outcome {
    CASES.into_iter().try_for_each(|case| run(case).map(drop))
}
