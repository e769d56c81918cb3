//! Holes in the floor: the pool and the pit.

use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, DARK, INK};
use crate::art::scenery::brush::{Brush, cycle};
use crate::art::scenery::tiles::patch::Patch;

/// Ripples as they swell and fade, a grid a frame.
const RIPPLES: [&str; 4] = ["....... ..qqq..", "....... .qqrqq.", "qq...qq ..qrrq.", ".q...qq ..qqq.."];

/// How many pixels of the hole lie between a pixel and the north edge, if that is near.
fn drop_from_edge(patch: Patch, x: i32, y: i32) -> Option<i32> {
    (0..8).find(|up| patch.square_depth(x, y - up - 1) < 0)
}

/// Dark water inside a kerb.
pub fn pool(patch: Patch) -> Vec<Canvas> {
    let still = Patch::draw(|x, y| match (patch.square_depth(x, y), drop_from_edge(patch, x, y)) {
        (..-6, _) => CLEAR,
        (-6, _) => b'1',
        (-5..-1, _) if patch.along(x, y) % 8 == 7 => b'2',
        (depth @ -5..0, _) => cycle(b"54443", depth + 5),
        (0, _) => INK,
        (_, Some(drop @ ..5)) => {
            if (x + drop / 3 * 4) % 8 == 3 {
                INK
            } else {
                cycle(b"K2212", drop)
            }
        }
        (_, Some(_)) | (..3, _) => b'o',
        _ => b'p',
    });
    let frame = |frame: i32| {
        let (mut tile, mut rng) = (still.clone(), patch.rng());
        let half = patch.variant % 2 * 8;
        tile.put_over(cycle(&RIPPLES, frame + rng.i32(0..4)), rng.i32(0..9), half + rng.i32(0..6), "p");
        tile.put_over("ooo... ..oooo", rng.i32(0..9) + frame / 2, 8 - half + rng.i32(0..6), "p");
        tile
    };
    (0..4).map(frame).collect()
}

/// A shaft whose north face fades into the dark.
pub fn pit(patch: Patch) -> Canvas {
    Patch::draw(|x, y| match (patch.square_depth(x, y), drop_from_edge(patch, x, y)) {
        (..-3, _) => CLEAR,
        (-3, _) => b'1',
        (-2..0, _) if patch.along(x, y) % 8 == 5 => b'2',
        (-2, _) => b'3',
        (-1, _) => b'4',
        (_, Some(drop)) => {
            let stone = cycle(b"23312211", drop);
            let worn = (x + drop / 4 * 4) % 8 == 1 || (drop == 7 && x % 2 == 0);
            if worn { DARK.of(DARK.of(stone)) } else { stone }
        }
        _ => INK,
    })
}
