//! The rules of a round.

use super::{Player, parse};
use crate::rules::{Ending, Move, Phase, Verb};

const ITEMS: &str = "/axe.u.3.4.1\n/lid.u.0.0.2\n/stone.p.1.2.3\n/pie.p.-5.0.0\n";

/// A fight at health 20, from gifts such as `axe.2` and enemies such as `Rat.4.0 m.1 d.2`.
fn fight(gifts: &str, enemies: &[&str]) -> Player {
    let gifts: String = gifts.split_whitespace().map(|gift| format!("-i.{gift}\n")).collect();
    let names: String = enemies.iter().map(|enemy| format!("-e.{}\n", enemy.split('.').next().unwrap())).collect();
    let enemies: String = enemies.iter().map(|enemy| format!("/{}\n-#\n", enemy.replace(' ', "\n-"))).collect();
    let mut player = Player::new(parse(&format!("/Start\nGo.#\n-d.-17\n{gifts}{names}-?\n"), &enemies, ITEMS).0);
    player.read_on();
    player
}

#[test]
fn a_used_item_misses_ranged_attackers_and_takes_defence_first() {
    let mut player = fight("axe.9", &["Rat.20.1 m.2 r.4 d.2"]);
    assert_eq!(player.play("use axe 1").state(), "hp 18 guard 0; axe:8; Rat 18/0");
    assert_eq!(player.play("use axe 1").state(), "hp 14 guard 0; axe:7; Rat 18/0");
    assert_eq!(player.play("use axe 1").state(), "hp 14 guard 0; axe:6; Rat 17/0");
    assert_eq!(player.play("use axe 1").state(), "hp 12 guard 0; axe:5; Rat 14/0");
}

#[test]
fn a_throw_keeps_off_all_melee_and_never_passes_defence() {
    let mut player = fight("stone.3", &["Rat.20.0 m.2 d.1 d.0", "Ox.9.0 m.5 m.5 r.3"]);
    assert_eq!(player.play("throw stone 1").state(), "hp 20 guard 0; stone:2; Rat 18/0, Ox 9/0");
    assert_eq!(player.play("throw stone 1").state(), "hp 20 guard 0; stone:1; Rat 18/1, Ox 9/0");
    assert_eq!(player.play("throw stone 1").state(), "hp 17 guard 0; -; Rat 16/0, Ox 9/0");
    assert_eq!(player.play("pass").state(), "hp 10 guard 0; -; Rat 16/0, Ox 9/0");
}

#[test]
fn a_unit_guard_wears_and_is_lowered_or_destroyed() {
    let mut player = fight("lid.14 axe.9", &["Rat.40.0 r.2 r.3 m.7 m.1 m.6"]);
    assert_eq!(player.play("block lid").state(), "hp 20 guard 2; axe:9 lid:12(guard); Rat 40/0");
    assert_eq!(player.play("use axe 1").state(), "hp 17 guard 2; axe:8 lid:12(guard); Rat 40/0");
    assert_eq!(player.play("use axe 1").state(), "hp 17 guard 1; axe:7 lid:5(guard); Rat 37/0");
    assert_eq!(player.play("use axe 1").state(), "hp 17 guard 0; axe:6 lid:4; Rat 34/0");
    assert_eq!(player.play("block lid").state(), "hp 17 guard 0; axe:6; Rat 34/0");
}

#[test]
fn a_stack_guard_wears_from_afar_and_is_lost_to_melee() {
    let mut player = fight("stone.8 axe.9", &["Rat.40.0 r.3 m.1"]);
    assert_eq!(player.play("block stone").state(), "hp 20 guard 3; axe:9 stone:5(guard); Rat 40/0");
    assert_eq!(player.play("use axe 1").state(), "hp 20 guard 0; axe:8; Rat 37/0");
}

#[test]
fn a_guard_is_lowered_by_picking_it_by_another_guard_and_by_a_throw() {
    let mut player = fight("axe.9 lid.9 stone.9 pie.1", &["Rat.40.0 d.0"]);
    assert_eq!(
        player.play("block axe").play("use axe 1").state(),
        "hp 20 guard 0; lid:9 stone:9 pie:1 axe:8; Rat 37/0"
    );
    player.play("block axe").play("block lid").play("block pie");
    assert_eq!(player.state(), "hp 20 guard 2; stone:9 pie:1 axe:8 lid:9(guard); Rat 37/0");
    assert_eq!(player.play("throw stone 1").state(), "hp 20 guard 0; stone:8 pie:1 axe:8 lid:9; Rat 35/0");
}

#[test]
fn an_item_with_no_defence_raises_no_guard() {
    assert_eq!(fight("pie.2", &["Rat.4.0 m.6"]).play("block pie").state(), "hp 14 guard 0; pie:2; Rat 4/0");
}

#[test]
fn healing_works_on_anyone_and_harm_to_oneself_ignores_the_guard() {
    let mut player = fight("pie.2 lid.9 axe.1", &["Rat.4.2 r.0 m.0 m.0"]);
    assert_eq!(player.play("use pie self").play("use pie 1").state(), "hp 25 guard 0; lid:9 axe:1; Rat 9/2");
    assert_eq!(player.play("block lid").play("use axe self").state(), "hp 22 guard 1; lid:9(guard); Rat 9/2");
}

#[test]
fn a_last_use_strikes_in_full_and_every_enemy_acts_though_one_falls() {
    let mut player = fight("axe.1 stone.1", &["Rat.3.0 m.1", "Ox.9.0 m.4"]);
    assert_eq!(player.play("use axe 1").state(), "hp 15 guard 0; stone:1; Ox 9/0");
}

#[test]
fn victory_returns_thrown_units_once_and_then_the_guard() {
    let mut player = fight("axe.2 lid.9 stone.5", &["Rat.1.1 r.0 d.0"]);
    assert_eq!(player.play("throw axe 1").state(), "hp 20 guard 0; lid:9 stone:5; Rat 1/1");
    player.play("block lid").play("use stone 1").play("use stone 1");
    assert_eq!(player.state(), "hp 20 guard 0; stone:3 axe:2 lid:9; ");
    assert_eq!(player.progress.phase, Phase::Over(Ending::Finished));
}

#[test]
fn dying_together_is_a_loss() {
    assert_eq!(fight("axe.5", &["Rat.1.0 m.25"]).play("use axe 1").progress.phase, Phase::Over(Ending::GameOver));
}

#[test]
fn impossible_moves_change_nothing() {
    let mut player = fight("axe.5", &["Rat.1.0 m.1"]);
    let before = player.progress.clone();
    for chosen in [None, Some(Move { item: 1, verb: Verb::Block }), Some(Move { item: 0, verb: Verb::Use(1) })] {
        assert!(player.progress.play(&player.story, chosen).is_empty());
        assert_eq!(player.progress, before);
    }
}
