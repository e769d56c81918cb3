//! Flagstones, the carpet, and what litters them.

use crate::art::canvas::{Canvas, points};
use crate::art::palette::{CLEAR, DARK, WARM};
use crate::art::scenery::brush::{Brush, cycle, noise, pick};
use crate::art::scenery::tiles::TILE;
use crate::art::scenery::tiles::patch::Patch;

/// Three cracks, a grate, three heaps of bones and some chips of stone.
const LITTER: [&str; 8] = [
    "......K. .....K3. ..KKK3.. .K33K... K3..3K.. .....K3. ......K.",
    "K.......... 3KK......K. .33K...KK3. ...KKKK33.. ...K33K.... ..K3..3K... ..K....3KK. ........33.",
    "...K...... ...K3..K.. ..KKKKK3.. KKK111K... 33K1113KK. ..3KKK.33K ...3K3.... ....K.....",
    "444444444443 4KKKKKKKKKK2 4K4K4K4K4KK2 4K3K3K3K3KK2 4K3K3K3K3KK2 4K3K3K3K3KK2 4K3K3K3K3KK2 4KKKKKKKKKK2 322222222222",
    "66....... 565...... 1155..... ..1155... ....1156. ......551 ......11.",
    ".6.......6. 655.....551 11155.551.. ...11551... ..551.155.. 6551...1556 .51.....151 .1.......1.",
    "....6655.... ...6K6K54... ...165541... .66.1551.55. 6115555551.4 1.551551441. .51155551.4. .1.51551.41. ...1.54..1.. .....11.....",
    ".44...... 4431..... .11...4.. ......31. ..4...... .431..44. ..1...331 .......1.",
];

/// One tile of paving in plain light, whatever its corners.
fn slabs(patch: Patch) -> Canvas {
    let mut rng = patch.rng();
    let mut tile = Patch::draw(|_, _| b'2');
    let slabs: &[_] = match patch.variant {
        3 if patch.is_full() => &[(0, 0, 16, 8), (0, 8, 16, 8)],
        6 => &[(0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 16, 8)],
        _ => &[(0, 0, 16, 16)],
    };
    for &(x, y, w, h) in slabs {
        tile.rect(x, y, w - 1, h - 1, b'3');
        tile.rect(x + 1, y, rng.i32(w / 2..w - 2), 1, b'4');
        tile.rect(x, y + 1, 1, rng.i32(1..h / 2), b'4');
        for (u, v) in [(0, 0), (w - 2, h - 2), (0, h - 2)] {
            tile.set(x + u, y + v, b'2');
        }
    }
    if patch.variant % 3 == 1 {
        tile.put(pick(&mut rng, &["22. .44", "22... ...22"]), rng.i32(2..10), rng.i32(3..12));
    }
    tile
}

/// Paving in the gloom.
pub fn cold(patch: Patch) -> Canvas {
    let slabs = slabs(patch);
    Patch::draw(|x, y| if patch.square_depth(x, y) >= 0 { DARK.of(slabs.get(x, y)) } else { CLEAR })
}

/// Paving in firelight, which fades in two bands that catch on the bevels.
pub fn warm(patch: Patch) -> Canvas {
    let slabs = slabs(patch);
    Patch::draw(|x, y| {
        let stone = slabs.get(x, y);
        match patch.depth(x, y) + if stone == b'4' { 1.5 } else { 0.0 } {
            ..-5.5 => CLEAR,
            ..3.5 => WARM.of(DARK.of(stone)),
            _ => WARM.of(stone),
        }
    })
}

/// Carpet with a gold hem. It fills its edge tiles, so a line of single corners makes a runner two tiles wide.
pub fn carpet(patch: Patch) -> Canvas {
    let mut tile = Patch::draw(|x, y| match patch.square_depth(x, y) {
        ..=-8 => b'1',
        -5 => b'A',
        -3 if (x + y) % 4 < 2 => b'I',
        _ => b'H',
    });
    for ((column, row), _) in points(2, 2).zip(patch.corners.bytes()).filter(|&(_, corner)| corner == b'1') {
        let diamond = "...II... ..I..I.. .I.AA.I. I.ABBA.I I.ABAA.I .I.AA.I. ..I..I.. ...II...";
        tile.put(diamond, column * TILE - 4, row * TILE - 4);
    }
    tile
}

/// A row of things to lay over the floor: [`LITTER`], then four patches of moss.
pub fn litter() -> Canvas {
    let mut row = Canvas::new(12 * TILE, TILE);
    for (grid, column) in LITTER.into_iter().zip(0..) {
        let thing = Canvas::parse(grid);
        row.blit(&thing, column * TILE + (TILE - thing.w) / 2, (TILE - thing.h) / 2);
    }
    row.paint(|x, y, _| {
        let size = cycle(&[4.0, 5.0, 6.0, 3.0], x / TILE);
        let growth =
            size - ((x % TILE) as f32 - 7.5).hypot(y as f32 - 8.0) + 3.5 * noise(x as f32 / 2.5, y as f32 / 2.0, 3);
        let tip = growth > 1.5 && noise(x as f32 / 1.5, y as f32 / 1.5, 8) > 0.1;
        (x >= 8 * TILE && growth > 0.0).then_some(if tip { b'c' } else { b'b' })
    });
    row
}
