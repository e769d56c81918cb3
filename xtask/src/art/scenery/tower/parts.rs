//! The parts that puzzles are made of. The engine knows their tags by name.

use super::{beacon, doors};
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::{INK, Shade};
use crate::art::scenery::brush::Brush;
use crate::art::scenery::fixtures::glow;
use crate::art::scenery::props::{FLAME_MS, alight, frames};
use crate::art::scenery::sprite::Sprite;
use crate::art::scenery::tiles::dungeon::steps;
use crate::art::scenery::tiles::{ledge, water};
use anyhow::Result;

/// Every part, by name. Some borrow from the grids of the `props`.
pub fn parts(grids: &Grids, props: &Grids) -> Result<Vec<(&'static str, Sprite)>> {
    let lock = grids.get("lock")?;
    let crystal = grids.get("crystal")?;
    let struck = crystal.shaded(&Shade::swap("opqrst", "vwxBCD"));
    let chest = props.get("chest")?;
    let open_chest = grids.get("open_chest")?;
    let closed_chest = chest.crop(0, chest.h - open_chest.h, chest.w, open_chest.h);
    let torch = grids.get("torch")?;
    let fire = alight(torch, &frames(props, "flame", 4)?, 8);
    Ok(vec![
        ("chest", Sprite::opening(closed_chest, open_chest.clone()).box_shadow(17, 9, 2)),
        ("door", doors::gate(None)),
        ("locked_door", doors::gate(Some(lock))),
        ("side_door", doors::side_gate(None)),
        ("side_locked_door", doors::side_gate(Some(lock))),
        ("boss_door", doors::boss_door(grids.get("seal")?, grids.get("crest")?)),
        ("cracked_wall", doors::cracked_wall(grids.get("crack")?)),
        ("switch", toggle(crystal.clone(), vec![struck]).round_shadow(8, 3)),
        ("plate", toggle(grids.get("plate")?.clone(), vec![grids.get("sunk_plate")?.clone()])),
        ("torch", toggle(torch.crop(0, -8, torch.w, torch.h + 8), fire).round_shadow(8, 3)),
        ("checkpoint", checkpoint(grids.get("shrine")?)),
        ("block", Sprite::still(grids.get("block")?).box_shadow(16, 12, 2)),
        ("cracked_rock", Sprite::still(grids.get("cracked_rock")?).round_shadow(9, 4)),
        ("bramble", Sprite::still(grids.get("bramble")?).round_shadow(9, 4)),
        ("pit", Sprite::still(&Canvas::from_fn(16, 16, |_, _| INK))),
        ("water", Sprite::animated(water::open_shallows(), 240)),
        ("stairs", Sprite::still(&steps::flight(16, 16))),
        ("ledge", Sprite::still(&ledge::strip().crop(16, 0, 16, 16))),
        ("beacon", beacon::beacon()),
    ])
}

/// Something that is either `off` or `on`.
fn toggle(off: Canvas, on: Vec<Canvas>) -> Sprite {
    Sprite::tagged([("off", vec![off]), ("on", on)], FLAME_MS)
}

/// A shrine whose lantern flickers once it is lit.
fn checkpoint(shrine: &Canvas) -> Sprite {
    let shrine = shrine.crop(-4, 0, shrine.w + 8, shrine.h);
    let lit = [(12, "DW"), (11, "CD"), (12, "DD"), (11, "DW")].map(|(radius, core)| {
        let mut frame = Canvas::new(shrine.w, shrine.h);
        frame.blit(&glow(radius, radius), 12 - radius, 12 - radius);
        frame.blit(&shrine.shaded(&Shade::swap("DW", core)), 0, 0);
        frame.put("CB", 11, 19);
        frame
    });
    toggle(shrine.shaded(&Shade::swap("xCDW", "1oop")), lit.to_vec()).round_shadow(8, 3)
}
