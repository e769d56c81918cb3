//! Runs the engine's benchmarks beside its peers: `cargo run --release [NAME]`.

#![allow(dead_code, clippy::duplicate_mod, reason = "each benchmark is a program of its own too")]

mod bare_wgpu;
mod indexes;
mod rapier_crowd;
mod searches;

#[path = "../../benches/crowd/main.rs"]
mod crowd;
#[path = "../../benches/demo.rs"]
mod demo;
#[path = "../../benches/editor.rs"]
mod editor;
#[path = "../../benches/level.rs"]
mod level;
#[path = "../../benches/quadtree.rs"]
mod quadtree;
#[path = "../../benches/routes.rs"]
mod routes;
#[path = "../../benches/sprites/main.rs"]
mod sprites;
#[path = "../../benches/support/mod.rs"]
mod support;
#[path = "../../benches/wide/main.rs"]
mod wide;

use std::process::Command;
use std::time::Duration;
use support::Outcome;

type Benchmark = fn() -> Outcome;

const BENCHMARKS: [(&str, Benchmark); 8] = [
    ("crowd", rapier_crowd::compare),
    ("sprites", compare_sprites),
    ("routes", searches::compare),
    ("quadtree", indexes::compare),
    ("level", level::main),
    ("editor", editor::main),
    ("demo", demo::main),
    ("wide", wide::main),
];

fn compare_sprites() -> Outcome {
    let bevy = std::env::current_exe()?.with_file_name("bevy_sprites");
    for count in sprites::COUNTS {
        let (ours, [bare, bare_own]) = (sprites::run(count)?, bare_wgpu::run(count)?);
        let output = Command::new(&bevy).arg(count.to_string()).output();
        let output = output.map_err(|_| "first run `cargo build --release --package bevy_sprites`")?;
        let bevy = Duration::from_micros(String::from_utf8(output.stdout)?.trim().parse()?);
        for (name, time) in [("Bevy", bevy), ("bare wgpu", bare)] {
            println!("{name:>17}: {time:.2?}, {:.2}x", time.div_duration_f32(ours));
        }
        println!("{:>17}  {bare_own:.2?} of that before the driver", "");
    }
    Ok(())
}

fn main() -> Outcome {
    support::act_as_command();
    if let Some(wanted) = std::env::args().nth(1) {
        return BENCHMARKS.iter().find(|(name, _)| *name == wanted).ok_or("there is no such benchmark")?.1();
    }
    // A process for each keeps their peaks of memory apart.
    for (name, _) in BENCHMARKS {
        println!("\n# {name}");
        Command::new(std::env::current_exe()?).arg(name).status()?;
    }
    Ok(())
}
