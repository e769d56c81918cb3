//! Stairs, and a dais.

use crate::art::canvas::Canvas;
use crate::art::palette::{DARK, LITE, Shade};
use crate::art::scenery::brush::{Brush, cycle};
use crate::art::scenery::tiles::TILE;

/// Steps that repeat in both directions.
pub fn flight(w: i32, h: i32) -> Canvas {
    Canvas::from_fn(w, h, |x, y| {
        let tone = cycle(b"44445332", y);
        if (x + y / 8 * 7) % TILE == 11 && y % 8 < 5 { DARK.of(tone) } else { tone }
    })
}

/// A row of four tiles: a left end, two middles and a right end.
pub fn broad() -> Canvas {
    let mut steps = Canvas::new(4 * TILE, TILE);
    for (inset, y) in [(8, 0), (2, 8)] {
        steps.rect(inset - 1, y, steps.w - 2 * inset + 2, 8, b'1');
        steps.blit(&flight(steps.w, TILE).crop(inset, y, steps.w - 2 * inset, 8), inset, y);
    }
    steps
}

/// The same row with a runner down its middle.
pub fn carpeted() -> Canvas {
    let mut steps = broad();
    steps.rows(TILE, 0, 2 * TILE, "HIIIJHH1HIIIJHH1");
    for x in [TILE + 3, 3 * TILE - 4] {
        steps.rows(x, 0, 1, "ABBBCAA1ABBBCAA1");
    }
    steps
}

/// A stairwell of 2x2 tiles that leads north, up into moonlight or down into the dark.
pub fn well(up: bool) -> Canvas {
    let mut well = Canvas::new(2 * TILE, 2 * TILE);
    let steps = if up {
        ["trqp", "sqpo", "rqpo", "5432", "5432", "5421", "4321", "4321"]
    } else {
        ["KKKK", "KKKK", "1KKK", "21KK", "321K", "3221", "4332", "5443"]
    };
    for (colors, step) in steps.into_iter().zip(0..) {
        well.rows(0, step * 4, well.w, colors);
    }
    well.shade(&well.crop(0, 0, 6, well.h), 0, 0, &DARK);
    well.columns(0, 0, well.h, "43K");
    well.columns(well.w - 3, 0, well.h, "K43");
    well
}

/// A low platform of 3x2 tiles, for a treasure.
pub fn dais() -> Canvas {
    let mut dais = Canvas::new(3 * TILE - 10, 2 * TILE - 4);
    dais.rect(0, 0, dais.w, 23, b'4');
    dais.rect(2, 2, dais.w - 4, 19, b'3');
    let mut light = dais.shaded(&Shade::swap("34", ".."));
    light.ellipse(19.0, 12.0, 15.0, 8.0, b'X');
    dais.shade(&light, 0, 0, &LITE);
    dais.rows(0, 23, dais.w, "53222");
    dais.outlined(b'1').crop(-4, -1, 3 * TILE, 2 * TILE)
}
