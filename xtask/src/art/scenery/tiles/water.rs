//! Water, its depths and shallows, and the waterfall.

use super::TILE;
use super::patch::Patch;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color, LITE};
use crate::art::scenery::brush::{Brush, cycle, noise};
use std::f32::consts::PI;

const FRAMES: i32 = 4;
/// Wavelets as they swell and fade, a grid a frame.
const WAVELETS: [[&str; 4]; 3] = [
    ["....... ..rrr..", ".r...r. ..rrr..", "rr...rr ..rss..", "r.....r ...r..."],
    ["..rr.", ".rss. r...r", ".stts r....r", "..rr. ......"],
    [".ppp. p...pp", "..ppp .p...p", "..ppp. pp...p", ".ppp. p...p"],
];
/// Light on the shallows, a grid a frame.
const GLINTS: [&str; 4] = ["....... ..sss..", ".s...s. ..sss..", "ss...ss ..stt..", "s.....s ...ss.."];

/// A river or lake, with an earth face where its bank is to the north.
pub fn water(patch: Patch) -> Vec<Canvas> {
    let frame = |frame: i32| {
        let mut tile = Patch::draw(|x, y| shore(patch, x, y, frame));
        add_wavelets(&mut tile, patch, frame, "q");
        tile
    };
    (0..FRAMES).map(frame).collect()
}

/// One pixel of the way from grass, over the bank and the foam, to open water.
fn shore(patch: Patch, x: i32, y: i32, frame: i32) -> Color {
    let (u, v) = (x as f32 + 0.5, y as f32 + 0.5);
    let grain = |w: f32, h: f32| noise(u / w, v / h, patch.seed());
    // The face is the gap between the edge moved up and the edge moved down. It closes at the tile's seams.
    let spread = (v / TILE as f32 * PI).sin().sqrt();
    let depth = patch.depth(x, y) + 1.5;
    let bank = depth.max(patch.depth_at(u, v + 2.0 * spread) + 1.5);
    let wet = depth.min(patch.depth_at(u, v - 2.5 * spread) + 1.5) - 1.3;
    let ripple = 2.6 + cycle(&[0.0, 0.7, 1.3, 0.7], frame);
    if bank < -2.0 || (bank < -1.0 && grain(2.0, 2.0) < 0.0) {
        CLEAR
    } else if bank < 0.0 {
        if bank < -1.0 { b'd' } else { b'c' }
    } else if wet < 0.0 {
        let face = bank - wet > 2.5;
        match grain(1.5, 6.0) {
            _ if face && (bank < 1.0 || wet > -1.0) => b'i',
            streak if streak > 0.25 => b'k',
            _ => b'j',
        }
    } else if wet < 1.0 {
        if noise(u / 4.0 + frame as f32 * 0.5, v / 4.0, patch.seed()) > -0.15 { b't' } else { b's' }
    } else if (ripple..ripple + 1.0).contains(&wet) && grain(4.0, 4.0) > 0.0 {
        b's'
    } else if wet + 1.4 * grain(6.0, 1.5) < 5.2 {
        b'r'
    } else {
        b'q'
    }
}

/// The darker middle of a body of water, painted over it.
pub fn deep(patch: Patch) -> Vec<Canvas> {
    let still = Patch::draw(|x, y| {
        let streak = 3.0 * noise(x as f32 / 9.0, y as f32 / 1.5, patch.seed());
        if patch.depth(x, y) + streak > 0.0 { b'p' } else { CLEAR }
    });
    let frame = |frame: i32| {
        let mut tile = still.clone();
        if patch.is_full() {
            add_wavelets(&mut tile, patch, frame, "p");
        }
        tile
    };
    (0..FRAMES).map(frame).collect()
}

/// Pale water to wade in, with its bed showing through.
pub fn shallow(patch: Patch) -> Vec<Canvas> {
    let frame = |frame: i32| {
        let mut tile = Patch::draw(|x, y| {
            let grain = noise(x as f32 / 4.0 + frame as f32 * 0.5, y as f32 / 3.0, patch.seed());
            match patch.depth(x, y) + 3.0 {
                ..0.0 => CLEAR,
                ..1.0 => b'q',
                ..2.0 if grain > 0.0 => b't',
                depth if depth < 3.0 + grain => b's',
                _ => b'r',
            }
        });
        let mut rng = patch.rng();
        tile.put_over(
            cycle(&[".55. 5554 .qq.", "55 qq", "5... q.55 ..qq"], patch.variant),
            rng.i32(0..12),
            rng.i32(9..13),
            "r",
        );
        tile.put_over(cycle(&GLINTS, frame + patch.variant), rng.i32(0..9), rng.i32(0..6), "r");
        tile
    };
    (0..FRAMES).map(frame).collect()
}

/// One tile of shallows that repeats.
pub fn open_shallows() -> Vec<Canvas> {
    shallow(Patch { corners: "1111", variant: 1 })
}

fn add_wavelets(tile: &mut Canvas, patch: Patch, frame: i32, over: &str) {
    let mut rng = patch.rng();
    for half in 0..cycle(&[1, 2, 1, 0, 1, 1, 2, 1], patch.variant) {
        let wavelet = cycle(&cycle(&WAVELETS, patch.variant + half), frame + rng.i32(0..FRAMES));
        tile.put_over(wavelet, rng.i32(0..10), (half + patch.variant) % 2 * 8 + rng.i32(0..6), over);
    }
}

/// A fall of 3x4 tiles: the brink, a row that repeats, the foam, and rings on the pool.
///
/// It lies over a river two corners wide, where that crosses a cliff.
pub fn waterfall() -> Vec<Canvas> {
    (0..FRAMES).map(fall_frame).collect()
}

fn fall_frame(frame: i32) -> Canvas {
    let mut fall = Canvas::new(3 * TILE, 4 * TILE);
    for (tone, x) in "oqqrsrrqrssrrsrqrrssrsrrqrsrrqrqpo".bytes().zip(7..) {
        let brink = 5 + (2.4 * ((x - 7) as f32 / 33.0 * PI).sin()).round() as i32;
        for y in brink..44 {
            let streak = (y - frame * 4 + x * x * 7 + x * 3).rem_euclid(TILE) < 3 + x * 5 % 4;
            let spray = y > 32 + (x * 7 + frame * 3) % 8;
            let lit = tone != b'o' && (streak || spray);
            fall.set(x, y, if lit { LITE.of(tone) } else { tone });
        }
        if tone != b'o' {
            fall.rect(x, brink - 1, 1, 3 + (x * 5 + frame * 2) % 4, b's');
            fall.rect(x, brink, 1, 1 + (x * 3 + frame) % 5 / 3, b't');
        }
    }
    for ring in 0..2 {
        let radius = 14.0 + (ring * FRAMES + frame) as f32 * 1.3;
        fall.paint(|x, y, _| {
            let distance = (x as f32 - 23.5).hypot((y as f32 - 45.0) * 1.45);
            let broken = noise(x as f32 / 4.0, y as f32 / 3.0, 5) > -0.5 + radius / 40.0;
            (y > 48 && (distance - radius).abs() < 0.65 && broken).then_some(if ring == 0 { b's' } else { b'r' })
        });
    }
    let puffs = [(8.0, 42.0, 3.5), (40.0, 42.0, 3.5), (15.0, 44.0, 4.8), (33.0, 44.0, 4.6), (24.0, 46.0, 5.2)];
    for ((x, y, size), i) in puffs.into_iter().zip(0..) {
        let r = size + cycle(&[0.0, 0.8, 0.3, -0.6], frame + i * 3);
        for (inset, color) in [(0.0, b's'), (1.0, b't'), (2.2, b'W')] {
            fall.ellipse(x - inset * 0.3, y - inset * 0.8, r + 1.0 - inset, r - inset * 0.75, color);
        }
    }
    for (x, i) in [3, 5, 12, 20, 29, 37, 42, 44].into_iter().zip(0..) {
        fall.set(x, 38 - cycle(&[0, 3, 5, 2], frame + i), b't');
    }
    fall
}
