//! The outdoor tileset. Levels name tiles by column and row, so a tile that is in use must stay where it is.

use super::tileset::{Height, Terrain, Tileset};
use super::{TILE, cliff, ground, ledge, water};
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::Shade;
use crate::art::scenery::brush::cycle;
use crate::art::scenery::timber;
use anyhow::Result;

/// Where small things stand in a tile, for groups of one to three.
const GROUPS: [&[(i32, i32)]; 4] = [&[(6, 5)], &[(1, 1), (9, 7)], &[(9, 0), (1, 4), (7, 9)], &[(10, 2), (3, 9)]];
/// White, pink, gold and blue petals.
const PETALS: [Shade; 4] =
    [Shade::swap("", ""), Shade::swap("WC6", "LDJ"), Shade::swap("WC6", "CAB"), Shade::swap("WC6", "sDr")];
const SWAY_MS: u32 = 420;

/// Draws the tileset.
pub fn tileset(grids: &Grids) -> Result<Tileset> {
    let mut set = Tileset::new(32, 28);
    set.terrain((0, 0), &Terrain::ground("grass", "ground"), |patch| ground::grass(patch, b'e'));
    set.terrain((16, 0), &Terrain::ground("light grass", "meadow"), |patch| ground::grass(patch, b'f'));
    set.terrain((0, 4), &Terrain::ground("dark grass", "shade"), |patch| ground::grass(patch, b'd'));
    set.terrain((16, 4), &Terrain::ground("sand", "paths"), ground::sand);
    set.terrain((0, 8), &Terrain::ground("soil", "fields"), ground::soil);
    set.terrain((16, 8), &Terrain::ground("cobbles", "paving"), ground::cobbles);
    set.terrain((0, 12), &Terrain::ground("cliff", "cliffs").blocking(Height::Full), cliff::cliff);
    set.animated_terrain((0, 16), &Terrain::ground("water", "water").blocking(Height::Low), water::water);
    set.animated_terrain((16, 16), &Terrain::ground("deep water", "depths"), water::deep);
    add_structures(&mut set, grids)?;
    add_plants(&mut set, grids)?;
    set.animated_terrain((24, 20), &Terrain::ground("shallow water", "shallows").with_variants(2), water::shallow);
    Ok(set)
}

fn add_structures(set: &mut Tileset, grids: &Grids) -> Result<()> {
    for (column, width) in [(16, 2), (18, 2), (20, 3), (23, 4), (27, 5)] {
        set.picture((column, 12), &cliff::wall(width, column as u64));
    }
    for column in 16..32 {
        for (corners, row) in cliff::WALL.into_iter().zip(12..) {
            set.adopt((column, row), "cliff", corners);
            set.solid((column, row), corners);
        }
    }
    set.animation((0, 20), &water::waterfall(), 90);
    set.solid((0, 20), "0001 0011 0010 / 0101 1111 1010 / 0101 1111 1010");
    set.picture((4, 20), &cliff::stairs());
    set.solid((4, 20), "0111 0000 0000 1011 / 1111 0000 0000 1111 / 1101 0000 0000 1110");
    set.picture((20, 20), &cliff::cave());
    set.solid((20, 20), "0011 0011 0011 0011 / 1111 0000 0000 1111 / 1100 0000 0000 1100");
    set.picture((0, 26), &ledge::strip());
    set.picture((9, 20), &timber::bridge_deck());
    set.picture((14, 20), &timber::jetty());

    // A pen, from which any run of fence can be picked, then two ends and a lone post.
    let post = grids.get("post")?;
    let pen = [["ES", "EW", "SW"], ["NS", "-", "NS"], ["NE", "EW", "NW"], ["E", "W", ""]];
    for (line, row) in pen.into_iter().zip(20..) {
        for (rails, column) in line.into_iter().zip(17..).filter(|&(rails, _)| rails != "-") {
            set.picture((column, row), &timber::fence_tile(post, rails));
            set.solid((column, row), "1111");
            set.height((column, row), Height::Low);
        }
    }
    Ok(())
}

fn add_plants(set: &mut Tileset, grids: &Grids) -> Result<()> {
    for (petals, color) in PETALS.iter().zip(0..) {
        let blooms = [grids.get("daisy")?.shaded(petals), grids.get("bloom")?.shaded(petals)];
        for (group, i) in GROUPS.into_iter().zip(0..) {
            set.animation((color * 4 + i, 24), &swaying(&blooms[usize::from(i != 3)], group, 4), SWAY_MS);
        }
    }
    // Each of these fills four tiles, one for each group. The number is how many of its top rows sway.
    let scattered = [
        ("tuft", (16, 24), 2),
        ("clover", (20, 24), 0),
        ("mushroom", (24, 24), 0),
        ("pebble", (28, 24), 0),
        ("lily", (0, 25), 4),
        ("fallen_leaf", (4, 25), 0),
        ("petal", (8, 25), 0),
    ];
    for (name, (column, row), sway) in scattered {
        for (group, i) in GROUPS.into_iter().zip(0..) {
            set.animation((column + i, row), &swaying(grids.get(name)?, group, sway), SWAY_MS);
        }
    }
    let single = [
        ("reeds", 4),
        ("lotus", 7),
        ("fern", 0),
        ("stone", 0),
        ("flagstones", 0),
        ("vine", 0),
        ("long_vine", 0),
        ("cabbage", 0),
        ("pumpkin", 0),
        ("carrots", 0),
        ("wheat", 0),
        ("wheat_top", 0),
        ("wheat_middle", 0),
    ];
    for ((name, sway), column) in single.into_iter().zip(12..) {
        let plant = grids.get(name)?;
        set.animation((column, 25), &swaying(plant, &[((TILE - plant.w) / 2, (TILE - plant.h) / 2)], sway), SWAY_MS);
    }
    // Standing wheat: its foot, its top and its middle.
    set.solid((22, 25), "1111 0011 1111");
    Ok(())
}

/// Frames of a tile with `plant` at each place, its top `rows` leaning in turn.
fn swaying(plant: &Canvas, places: &[(i32, i32)], rows: i32) -> Vec<Canvas> {
    let frame = |frame: i32| {
        let mut tile = Canvas::new(TILE, TILE);
        for (&(x, y), i) in places.iter().zip(0..) {
            let x = x.min(TILE - plant.w - i32::from(rows > 0));
            let lean = cycle(&[0, 0, 1, 1], frame + i);
            for (dx, dy, color) in plant.painted() {
                tile.set(x + dx + if dy < rows { lean } else { 0 }, y + dy, color);
            }
        }
        tile
    };
    (0..4).map(frame).collect()
}
