//! Loading, playing and saving a level of 100,000 objects: `cargo bench --bench level`.

#[path = "support/large.rs"]
mod large;
#[path = "support/mod.rs"]
mod support;

use action_rpg::Launch;
use action_rpg::engine::assets::Files;
use action_rpg::engine::level::Level;
use action_rpg::engine::{Document, LevelSource};
use support::{Outcome, Times, timed};

const RUNS: usize = 9;

pub(crate) fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("large.json");
    std::fs::write(&path, large::large_level(false))?;
    let mut document = Document::open(LevelSource::File(path.clone()), &Files::Embedded(&[]))?;
    document.save_as(LevelSource::File(path.clone()), &Files::Embedded(&[]))?;
    println!("loading and saving the document alone: peak {}", support::peak_memory());
    drop(document);
    let (app, starting) = timed(|| -> Outcome<_> {
        let mut app = Launch::headless(Some(&path), folder.path().join("saves"))?;
        app.step();
        app.draw(1.0, false);
        Ok(app)
    });
    println!(
        "playable after {starting:.0?}, from loading the project to the first draw list; peak {}",
        support::peak_memory()
    );
    drop(app?);

    let text = std::fs::read_to_string(&path)?;
    let (level, value) = (Level::parse(text.clone())?, serde_json::from_str::<serde_json::Value>(&text)?);
    (level.to_text()? == text).then_some(()).ok_or("the saved text differs")?;
    let mut copies = vec![text.clone(); RUNS];
    let ours = [Times::of(RUNS, || copies.pop().map(Level::parse)), Times::of(RUNS, || level.to_text())];
    let plain = [
        Times::of(RUNS, || serde_json::from_str::<serde_json::Value>(&text)),
        Times::of(RUNS, || serde_json::to_string(&value)),
    ];
    let report = |name, [load, save]: [Times; 2]| {
        println!("{name:<18} load {:.1?}, save {:.1?}", load.median(), save.median());
        load.median() + save.median()
    };
    let (ours, plain) = (report("document", ours), report("serde_json::Value", plain));
    println!("{:.1}x on {} MB", plain.div_duration_f32(ours), text.len() / 1_000_000);
    Ok(())
}
