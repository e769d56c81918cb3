//! These need a graphics adapter; Mesa's software one will do.

use crate::{Sandbox, link, object};
use image::RgbaImage;
use serde_json::json;

fn brightness(picture: &RgbaImage) -> f32 {
    picture
        .pixels()
        .map(|pixel| f32::from(pixel[0]) * 0.299 + f32::from(pixel[1]) * 0.587 + f32::from(pixel[2]) * 0.114)
        .sum::<f32>()
        / (picture.width() * picture.height()) as f32
}

#[test]
fn every_effect_shows_in_every_frame_of_a_blockout_and_none_flashes_fast() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.play(&sandbox.level("plain", &[link(), object("Static", [2.0, 2.0, 3.0, 1.0], json!({}))]));
    run.run("resize 256 224; press F6; wait 300");
    let plain = run.0.capture().unwrap();
    for key in "1234567890".chars() {
        run.run(&format!("press Backspace; press {key}; wait 300"));
        let mut levels = Vec::new();
        for _ in 0..40 {
            run.run("wait 5");
            let frame = run.0.capture().unwrap();
            let changed = frame
                .pixels()
                .zip(plain.pixels())
                .filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 6))
                .count();
            assert!(changed > 256 * 224 / 50, "effect {key} changes only {changed} pixels");
            levels.push(brightness(&frame));
        }
        assert!(
            levels.windows(2).filter(|pair| pair[1] - pair[0] > 12.0).count() <= 6,
            "effect {key} flashes: {levels:?}"
        );
    }
}

#[test]
fn effects_stack_in_the_order_they_were_turned_on() {
    let sandbox = Sandbox::new();
    let mut run = sandbox.play(&sandbox.level("plain", &[link()]));
    let mut is_grey = |keys: &str| {
        run.run(&format!("resize 256 224; press Backspace; {keys}; wait 300"));
        run.0.capture().unwrap().pixels().all(|pixel| pixel[0].abs_diff(pixel[1]) <= 1)
    };
    assert!(is_grey("press 7; press 0") && !is_grey("press 0; press 7"));
}

#[test]
fn the_iris_the_light_and_darkness_leave_the_hero_lit() {
    let sandbox = Sandbox::new();
    let portal = |x| object("Portal", [x, 1.0, 1.0, 1.0], json!({"name": "A"}));
    let mut run = sandbox.play(&sandbox.level(
        "plain",
        &[link(), portal(-0.5), portal(50.0), object("DarkRoom", [92.0, -7.0, 16.0, 14.0], json!({}))],
    ));
    let mut levels = |script: &str| {
        run.run(script);
        let frame = run.0.capture().unwrap();
        [(112, 112), (250, 200)].map(|at| frame[at][1])
    };
    let [middle, corner] = levels("resize 256 224");
    for script in ["down L", "up L; hold Down 20; wait 50", "wait 200; goto 100 0; give lantern; wait 100"] {
        let [near, far] = levels(script);
        assert!(near > middle / 2 && far < corner / 3, "{script}: {near} and {far}");
    }
}

#[test]
fn a_clipper_hides_whoever_is_in_it() {
    let sandbox = Sandbox::new();
    let mut run =
        sandbox.play(&sandbox.level("plain", &[link(), object("Clipper", [-2.0, -2.0, 4.0, 4.0], json!({}))]));
    let has_red =
        |frame: RgbaImage| (100..130).any(|y| (120..136).any(|x| frame[(x, y)][0] > 180 && frame[(x, y)][1] < 100));
    run.run("resize 256 224");
    assert!(!has_red(run.0.capture().unwrap()));
    run.run("goto 9 0");
    assert!(has_red(run.0.capture().unwrap()));
}
