//! A low bank of earth to hop down from.

use super::TILE;
use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, DARK};
use crate::art::scenery::brush::cycle;
use crate::art::scenery::wash::SHADOW;

/// The clods of the bank's face, which repeat every tile.
const CLODS: &str = "jkkkjijkkkkjijji kllkjikllkkjikkj kkkjjikkkkjjikji jjjjijjkjjjijjji \
                     ijjiikkjjiiikkji kiiikkkjjijkkjji jjiijjjjiijjjjii iiiiiiiiiiiiiiii";

/// Five tiles: the left end, three middles and the right end.
pub fn strip() -> Canvas {
    let clods = Canvas::parse(CLODS);
    Canvas::from_fn(5 * TILE, TILE, |x, y| {
        // At each end the foot curves up to meet the lip.
        let taper = (11 - x.min(5 * TILE - 1 - x)).max(0);
        let foot = 13 - taper * taper / 11;
        let lip = 4 + cycle(&[0, 1, 2, 1, 0, 0, 1, 0], x + x / TILE * 3);
        let clod = clods.get(x % TILE, (y - 5).max(0));
        match y {
            _ if y > foot + 2 => CLEAR,
            _ if y > foot => SHADOW,
            _ if y == foot => {
                if y > lip {
                    b'h'
                } else {
                    b'c'
                }
            }
            0 if x % 8 > 4 => CLEAR,
            0 | 1 => b'f',
            2 => cycle(b"ggggfggf", x),
            _ if y < lip => b'e',
            _ if y == lip => b'c',
            _ if y == lip + 1 => DARK.of(clod),
            _ => clod,
        }
    })
}
