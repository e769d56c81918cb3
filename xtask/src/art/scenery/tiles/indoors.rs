//! The tileset for rooms. Levels name tiles by column and row, so a tile that is in use must stay where it is.

use super::TILE;
use super::patch::Patch;
use super::tileset::{Height, Terrain, Tileset};
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::{CLEAR, DARK, INK};
use crate::art::scenery::brush::{Brush, cycle};
use crate::art::scenery::wash::GLOW;
use anyhow::Result;

/// Draws the tileset.
pub fn tileset(grids: &Grids) -> Result<Tileset> {
    let mut set = Tileset::new(16, 12);
    set.terrain((0, 0), &Terrain::ground("floorboards", "floor"), floorboards);
    set.terrain((0, 4), &Terrain { variants: 1, ..Terrain::ground("rug", "rugs") }, rug);
    set.terrain(
        (4, 4),
        &Terrain { name: "wall top", layer: "wall tops", variants: 1, solid: Some(Height::Full) },
        wall_top,
    );

    // The back wall is three tiles high, and its shadow makes a fourth.
    let mut back = back_wall(10);
    for x in [16, 32] {
        back.columns(x + 5, 12, 22, "ikjjil");
    }
    back.line(43, 18, 48, 13, b'j');
    back.line(43, 19, 49, 13, b'i');
    back.blit(grids.get("window")?, 4 * TILE + 3, 14);
    back.blit(grids.get("picture")?, 6 * TILE + 1, 17);
    back.blit(grids.get("herbs")?, 7 * TILE + 1, 13);
    back.blit(grids.get("lantern_rack")?, 8 * TILE + 1, 15);
    set.picture((0, 8), &back);
    for column in 0..10 {
        set.solid((column, 8), "1111 / 1111 / 1100");
    }
    set.picture((11, 8), &doorway());
    set.solid((11, 8), "0011 0000 0000 0011 / 1111 0000 0000 1111");
    set.picture((9, 4), &sunbeam());
    Ok(set)
}

fn floorboards(patch: Patch) -> Canvas {
    let mut rng = patch.rng();
    let mut tile = Patch::draw(|_, y| cycle(b"kkkkjkkkkkjkkkkj", y));
    for (y, h) in [(0, 4), (5, 5), (11, 4)] {
        let x = rng.i32(1..10);
        match rng.u8(0..5) {
            0 => {
                tile.columns(x, y, h, "il");
                tile.rect(x + 1, y, 5, 1, b'l');
            }
            1 => tile.rect(x, y + 2, rng.i32(2..6), 1, b'j'),
            2 => tile.rect(x, y, rng.i32(3..7), 1, b'l'),
            _ => {}
        }
    }
    // Boards darken where they meet a wall.
    tile.paint(|x, y, old| match patch.square_depth(x, y) {
        ..0 => Some(CLEAR),
        0..3 => Some(DARK.of(old)),
        _ => None,
    });
    tile
}

fn rug(patch: Patch) -> Canvas {
    Patch::draw(|x, y| match patch.square_depth(x, y) {
        ..-1 => CLEAR,
        -1 => {
            if (x + y) % 2 == 0 {
                b'm'
            } else {
                CLEAR
            }
        }
        0 | 6 => b'a',
        1 | 5 => b'l',
        3 if (x + y) % 4 < 2 => b'm',
        2..5 => b'v',
        _ if (x, y) == (8, 8) => b'l',
        _ => cycle(b"ccbbbccb", (x - 8).abs() + (y - 8).abs()),
    })
}

/// The cut top of a wall, seen from above.
fn wall_top(patch: Patch) -> Canvas {
    Patch::draw(|x, y| match patch.square_depth(x, y) {
        ..0 => CLEAR,
        0 => INK,
        1 => b'k',
        2 | 3 => b'j',
        4 => b'i',
        _ => b'h',
    })
}

/// Plaster between a beam and a wainscot.
fn back_wall(columns: i32) -> Canvas {
    let w = columns * TILE;
    let mut wall = Canvas::new(w, 4 * TILE);
    wall.rows(0, 0, w, "iiiiiiiijjjihlmmnnnnnnnnnnnnnnnnnmhlkijjjjjjjiih~~~~");
    for x in (0..w).step_by(8) {
        wall.columns(x, 38, 7, "ik");
        wall.rect(x + x * 3 % 5, 18 + x * 5 % 13, 3, 1, b'm');
    }
    wall
}

/// A gap in the front wall, 4x2 tiles with its posts, that lets the day in.
fn doorway() -> Canvas {
    let mut door = Canvas::new(4 * TILE, 2 * TILE);
    door.paint(|x, y, _| ((2 * x - 63).abs() < 46 - y && y < 22).then_some(GLOW));
    door.rows(16, 20, 32, "inmmmmlmllkj");
    for x in [7, 48] {
        door.columns(x, 6, 26, "KlkkjjjiK");
        door.rows(x + 1, 5, 7, "Kmlllllki");
        door.rows(x + 1, 29, 7, "ihK");
    }
    door
}

/// The patch of sun that a window throws on the floor, 3x2 tiles.
fn sunbeam() -> Canvas {
    Canvas::from_fn(3 * TILE, 2 * TILE, |x, y| {
        let across = x - y / 2 - 6;
        let lit = (0..21).contains(&across) && (6..27).contains(&y) && across != 10 && y != 16;
        if lit { GLOW } else { CLEAR }
    })
}
