//! The whole step, with 1,000 and with 10,000 chasers: `cargo bench --bench crowd`.

mod workload;

use action_rpg::Launch;
use action_rpg::engine::input::{Event, Key};
use std::time::{Duration, Instant};

const STEPS: u32 = 500;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("crowd.json");
    for (count, radius, is_running) in
        [(1000, 36.0, false), (1000, 36.0, true), (10_000, 90.0, false), (10_000, 90.0, true)]
    {
        std::fs::write(&path, workload::level(count, radius))?;
        let mut app = Launch::headless(Some(&path), folder.path().join("saves"))?;
        app.handle(&Event::key(Key::Right, is_running));
        let before = workload::measure(&app.game);
        let mut timed_step = |_| {
            let start = Instant::now();
            app.step();
            start.elapsed()
        };
        let times: Vec<_> = (0..STEPS).map(&mut timed_step).collect();
        let (mean, worst, after) = (
            times.iter().sum::<Duration>() / STEPS,
            times.iter().max().copied().unwrap_or_default(),
            workload::measure(&app.game),
        );
        println!(
            "{count:>6} chasers, hero {}: mean {mean:.0?}, worst {worst:.1?}; distance {:.1} to {:.1}, spacing {:.2}, {} in walls",
            if is_running { "running " } else { "standing" },
            before.mean_distance,
            after.mean_distance,
            after.median_spacing,
            after.in_walls
        );
    }
    Ok(())
}
