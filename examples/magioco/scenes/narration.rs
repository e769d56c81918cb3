//! The words, sounds and movements that tell what happens in a round.

use super::stage::Pose;
use super::{BAD, GOOD, GUARD};
use crate::rules::{Beat, Happening, Verb};
use crate::story::Tactic;
use action_rpg_engine::draw::Paint;
use action_rpg_engine::{Color, vec2};
use std::f32::consts::PI;

/// A line for the log, its colour, and the sound that goes with it.
pub fn line(beat: &Beat) -> (String, Color, &'static str) {
    let name = |foe: &usize| &beat.foes[*foe].name;
    match &beat.happening {
        Happening::Passed => ("You wait, empty-handed.".to_owned(), Color::GOLD, ""),
        Happening::Moved(item, verb) => {
            let (words, sound) = match verb {
                Verb::Use(foe) => (format!("You use {item} on {}.", name(foe)), "sword"),
                Verb::UseOnSelf => (format!("You use {item} on yourself."), ""),
                Verb::Throw(foe) => (format!("You throw {item} at {}.", name(foe)), "throw"),
                Verb::Block => (format!("You raise {item}."), "lift"),
            };
            (words, Color::GOLD, sound)
        }
        Happening::CannotBlock(item) => (format!("You cannot block with {item}."), Color::GOLD, "locked"),
        Happening::Acted { foe, action } => {
            let (tactic, sound) = match action.tactic {
                Tactic::Melee => ("melee", "jump"),
                Tactic::Ranged => ("ranged", "bow"),
                Tactic::Defend => ("defence", "lift"),
            };
            (format!("{} ({tactic} {}): {}", name(foe), action.value, action.text), Color::CREAM, sound)
        }
        Happening::Hurt(0) => ("It does you no harm.".to_owned(), Color::GREY, ""),
        Happening::Hurt(gain @ ..0) => (format!("You gain {} health.", gain.unsigned_abs()), GOOD, "heart"),
        Happening::Hurt(loss) => (format!("You lose {loss} health."), BAD, "hurt"),
        Happening::KeptAway => ("Your throw keeps you out of reach.".to_owned(), GUARD, ""),
        Happening::Blocked(item) => (format!("You stop it with {item}."), GUARD, "switch"),
        Happening::GuardLowered(item) => (format!("You have to lower {item}."), Color::GREY, ""),
        Happening::Lost(item) => (format!("Destroyed: {item}."), BAD, "shatter"),
        Happening::Struck { foe, defence, health } => match (*defence, *health) {
            (0, 0) => (format!("{} does not notice.", name(foe)), Color::GREY, ""),
            (_, ..0) => (format!("{} gains {} health.", name(foe), health.unsigned_abs()), BAD, "heart"),
            (0, _) => (format!("{} loses {health} health.", name(foe)), GOOD, "hit"),
            (_, 0) => (format!("{} loses {defence} defence.", name(foe)), GOOD, "switch"),
            _ => (format!("{} loses {defence} defence and {health} health.", name(foe)), GOOD, "hit"),
        },
        Happening::OutOfReach { foe } => (format!("You miss: {} is too far away.", name(foe)), Color::GREY, ""),
        Happening::Deflected { foe } => (format!("It bounces off {}'s defence.", name(foe)), Color::GREY, "locked"),
        Happening::Fell { foe } => (format!("{} is beaten.", name(foe)), GOOD, "enemy_die"),
        Happening::Won => ("You have won the fight!".to_owned(), Color::GOLD, "secret"),
    }
}

/// The enemy that a happening is about, and how it looks while `age` goes from 0 to 1.
pub fn pose(happening: &Happening, age: f32) -> Option<(usize, Pose)> {
    let swing = ((age * 1.5).min(1.0) * PI).sin();
    let moved = |x, y| Pose { shift: vec2(x, y), ..Pose::STILL };
    let flashed = |color: Color, strength: f32| Paint { flash: color.faded(strength), ..Paint::PLAIN };
    match *happening {
        Happening::Acted { foe, ref action } => Some(match action.tactic {
            Tactic::Melee => (foe, moved(0.0, 10.0 * swing)),
            Tactic::Ranged => (foe, moved(0.0, -7.0 * swing)),
            Tactic::Defend => (foe, Pose { paint: flashed(GUARD, 0.6 * swing), ..Pose::STILL }),
        }),
        Happening::Struck { foe, .. } => {
            let left = (1.0 - age * 2.0).max(0.0);
            Some((foe, Pose { paint: flashed(Color::WHITE, left), ..moved((age * 40.0).sin() * 4.0 * left, 0.0) }))
        }
        Happening::OutOfReach { foe } => Some((foe, moved(12.0 * swing, 0.0))),
        Happening::Deflected { foe } => Some((foe, Pose { paint: flashed(GUARD, swing), ..Pose::STILL })),
        Happening::Fell { foe } => {
            Some((foe, Pose { paint: Paint::tint(Color::WHITE.faded(1.0 - age)), ..moved(0.0, 8.0 * age) }))
        }
        _ => None,
    }
}
