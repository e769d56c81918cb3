//! Terrains to walk on: grass, sand, soil and cobbles.

use super::TILE;
use super::patch::Patch;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color, DARK, LITE};
use crate::art::scenery::brush::{Brush, cycle, mask, noise, pick};

const TUFTS: [&str; 4] = ["X...X .X.X. .X.X.", "..X.. X.X.X .XXX.", "X.. X.X .XX", ".X..X .X.X. X..X."];
const SPIKE: &str = "..X.... X.XX.X. XXXXXXX XXXXXXX .XXXXX. .X.X.X.";
const BLADES: [&str; 2] = ["..X.. X.X.X XXXXX .XXX. .X.X.", ".X... .XX.X XXXXX XX.X. X...."];

/// Grass of one tone, with a spiky edge and a few tufts.
pub fn grass(patch: Patch, tone: Color) -> Canvas {
    let mut rng = patch.rng();
    let mut tile = Patch::draw(|x, y| if patch.depth(x, y) > 0.0 { tone } else { CLEAR });
    for (x, y) in patch.rim().step_by(4) {
        tile.stamp(&Canvas::parse(SPIKE), x - 4 + rng.i32(0..3), y - 4 + rng.i32(0..3), tone);
    }
    for half in 0..cycle(&[1, 1, 2, 1, 0, 2, 2, 1], patch.variant) {
        let (x, y) = (rng.i32(0..12), 1 + (half + patch.variant) % 2 * 8 + rng.i32(0..5));
        let tuft = Canvas::parse(pick(&mut rng, &TUFTS));
        if patch.depth(x + 2, y + 1) > 2.0 {
            tile.stamp(&tuft, x, y, DARK.of(tone));
            if rng.bool() {
                tile.stamp(&tuft.crop(0, 0, 5, 2), x, y - 1, LITE.of(tone));
            }
        }
    }
    tile
}

/// Bare ground of the colours that `fill` gives, sunk into overhanging grass and shaded by it with `shadow`.
fn clearing(patch: Patch, shadow: Color, fill: impl Fn(i32, i32) -> Color) -> Canvas {
    let mut rng = patch.rng();
    // A margin of one pixel lets the rim see past the tile's sides.
    let mut bare = mask(TILE + 2, TILE + 2, |x, y| patch.depth(x - 1, y - 1) > -1.0);
    let mut tile = Canvas::new(TILE, TILE);
    for (x, y) in patch.rim().step_by(5) {
        let outwards = |ahead: f32, behind: f32| ((behind - ahead) * 0.9).round() as i32;
        let dx = outwards(patch.depth(x + 1, y), patch.depth(x - 1, y));
        let dy = outwards(patch.depth(x, y + 1), patch.depth(x, y - 1));
        let blades = Canvas::parse(pick(&mut rng, &BLADES));
        bare.stamp(&blades, x + dx - 1, y + dy - 1, CLEAR);
        if rng.bool() {
            tile.stamp(&blades, x + 2 * dx - 2, y + 2 * dy - 3, b'f');
        }
    }
    tile.paint(|x, y, _| match bare.has(x + 1, y + 1) {
        true if !bare.has(x + 1, y) || !bare.has(x, y + 1) => Some(shadow),
        true => Some(fill(x, y)),
        false => bare.borders(x + 1, y + 1).then_some(b'd'),
    });
    tile
}

/// A sandy path, paler along its middle.
pub fn sand(patch: Patch) -> Canvas {
    let mut tile = clearing(patch, b'k', |x, y| {
        let worn = patch.depth(x, y) + 2.8 * noise(x as f32 / 6.0, y as f32 / 2.5, patch.seed());
        if worn > 4.6 { b'm' } else { b'l' }
    });
    let mut rng = patch.rng();
    if patch.is_full() && patch.variant % 4 == 2 {
        let hollow =
            ["...llll.... .llllllll.. llllkkllll. ..lllllllll .....lll...", "..lllll.. lllllllll .llll.... ......ll."];
        tile.put(cycle(&hollow, patch.variant / 4), rng.i32(0..5), rng.i32(0..11));
    }
    for _ in 0..cycle(&[2, 2, 1, 2, 1, 3], patch.variant) {
        let speck = pick(&mut rng, &["ll", "lll", "ll", "lll.. ...ll", "nn. lkk", ".nn lll", "nn"]);
        tile.put_over(speck, rng.i32(0..12), rng.i32(0..15), "lm");
    }
    tile
}

/// Ploughed soil, with two furrows to a tile.
pub fn soil(patch: Patch) -> Canvas {
    clearing(patch, b'i', |x, y| {
        let clod = noise(x as f32 / 2.5, y as f32 / 4.0, patch.seed()) > 0.25;
        if patch.depth(x, y) < 1.5 { b'j' } else { cycle(if clod { b"jkkkjjji" } else { b"ijkjjjii" }, y) }
    })
}

/// Cobbles, laid in whole stones so that the edge is ragged.
pub fn cobbles(patch: Patch) -> Canvas {
    let mut rng = patch.rng();
    let mut tile = Patch::draw(|x, y| if patch.depth(x, y) > 2.0 { b'O' } else { CLEAR });
    // A stone that straddles two tiles is centred on their seam, where both agree about the depth.
    for (y, h, straddle) in [(0, 5, 0), (5, 6, 4), (11, 5, 2)] {
        let cuts = match straddle {
            0 => vec![0, rng.i32(5..7), rng.i32(10..12), TILE],
            4 => vec![-4, 4, 12, TILE + 4],
            _ => vec![-3, 3, rng.i32(7..10), 13, TILE + 3],
        };
        for pair in cuts.windows(2) {
            let (x, w) = (pair[0], pair[1] - pair[0]);
            if patch.depth_at(x as f32 + w as f32 / 2.0, y as f32 + h as f32 / 2.0) < 0.0 {
                continue;
            }
            let whole = x >= 0 && x + w <= TILE;
            let (top, face) = match if whole { rng.u8(0..24) } else { 0 } {
                0..16 => (b'P', b'P'),
                16..22 => (b'n', b'P'),
                22 => (b'P', b'O'),
                _ => (b'n', b'm'),
            };
            tile.rect(x + 1, y + 1, w - 1, h - 1, b'O');
            tile.rect(x, y + 1, w - 1, h - 3, face);
            tile.rect(x + 1, y, w - 3, h - 1, face);
            tile.rect(x + 1, y, w - 3, 1, top);
        }
    }
    tile
}
