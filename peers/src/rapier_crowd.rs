//! The crowd as rapier's dynamic bodies, with no AI, routes or animation. Only rapier's own step is timed.

use crate::crowd::{self, workload};
use crate::support::{Outcome, Times, timed};
use rapier2d::prelude::*;

const CHASING_SPEED: f32 = 3.5;
const RUNNING_SPEED: f32 = 4.0;

fn run((count, radius, is_running): (u32, f32, bool)) -> Times {
    let mut world = PhysicsWorld::new();
    (world.gravity, world.integration_parameters.dt) = (Vector::ZERO, action_rpg::engine::STEP);
    for block in workload::blocks() {
        let half = block.size() * 0.5;
        world.colliders.insert(ColliderBuilder::cuboid(half.x, half.y).translation(block.center()));
    }
    let mut soldier = |center| {
        let body = RigidBodyBuilder::dynamic().translation(center).lock_rotations();
        world.insert(body, ColliderBuilder::ball(0.4).friction(0.0)).0
    };
    let soldiers: Vec<_> = workload::soldiers(count, radius).map(&mut soldier).collect();
    let mut hero = workload::HERO;
    let mut step = |_| {
        hero.x += f32::from(is_running) * RUNNING_SPEED * action_rpg::engine::STEP;
        for &soldier in &soldiers {
            let body = &mut world.bodies[soldier];
            body.set_linvel((hero - body.translation()).normalize_or_zero() * CHASING_SPEED, true);
        }
        timed(|| world.step()).1
    };
    Times((0..crowd::STEPS).map(&mut step).collect())
}

pub fn compare() -> Outcome {
    // Ours go first, so that rapier's memory is not counted as theirs.
    for (case, ours) in crowd::CASES.into_iter().zip(crowd::CASES.map(crowd::run)) {
        let times = run(case);
        let ratio = times.mean().div_duration_f32(ours?);
        println!("{:>6} rapier bodies: mean {:.2?}, worst {:.2?}; {ratio:.1}x", case.0, times.mean(), times.worst());
    }
    Ok(())
}
