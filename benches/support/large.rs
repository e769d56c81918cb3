//! A level of 100,000 objects over 1024x1024 units.

use super::support::{level, object};
use action_rpg::engine::Rect;

/// Walls, bushes and trees, with the hero in the middle, and perhaps a tile on every cell.
pub fn large_level(has_tiles: bool) -> String {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut placed = |index: usize| {
        let area = Rect::new(rng.u32(0..4096) as f32 / 4.0, rng.u32(0..4096) as f32 / 4.0, 1.0, 1.0);
        object(["Static", "Bush", "Oak"][index % 3], area, &format!(", \"id\": \"{index:06x}\""))
    };
    let rows = vec![format!("\n        \"{}\"", ["0.0"; 16].join(" ")); 16].join(",");
    let chunk = |index| format!("\n      \"{},{}\": [{rows}\n      ]", index % 64, index / 64);
    let layers = has_tiles.then(|| {
        let chunks = (0..64 * 64).map(chunk).collect::<Vec<_>>().join(",");
        format!("\"layers\": [\n    {{\"name\": \"ground\", \"tilesets\": [\"tiles/valley\"], \"chunks\": {{{chunks}\n    }}}}\n  ],\n  ")
    });
    let hero = object("Link", Rect::new(512.0, 512.0, 1.0, 1.5), "");
    level(&layers.unwrap_or_default(), [hero].into_iter().chain((1..100_000).map(&mut placed)))
}
