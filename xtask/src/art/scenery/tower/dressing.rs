//! Scenery for the tower's rooms. What hangs on a wall is drawn above its pivot, which goes at the wall's foot.

use super::doors::arch;
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::{CLEAR, INK, LITE};
use crate::art::scenery::brush::{Brush, cycle};
use crate::art::scenery::props::{burning, frames};
use crate::art::scenery::sprite::Sprite;
use crate::art::scenery::wash::MOON;
use anyhow::Result;

/// Every piece, by name. The torch borrows its flames from the grids of the `props`.
pub fn dressing(grids: &Grids, props: &Grids) -> Result<Vec<(&'static str, Sprite)>> {
    let cobweb = grids.get("cobweb")?;
    let mut portal = arch(48, 44, 7, |_, _| CLEAR);
    portal.put("KKKKKKKK K666554K K65CB43K K5CDBA3K K55BA43K .K5443K. .K4433K. .KKKKKK.", 20, 0);
    Ok(vec![
        ("wall_torch", burning(grids.get("sconce")?, &frames(props, "flame", 4)?, 10).lowered(-9)),
        ("banner", Sprite::still(grids.get("banner")?).lowered(-9)),
        ("arch", Sprite::still(&portal)),
        ("barred_window", window(grids.get("window")?)),
        ("drain", Sprite::animated((0..4).map(drain), 100)),
        ("skull", Sprite::still(grids.get("skull")?).round_shadow(5, 2)),
        ("pedestal", Sprite::still(grids.get("pedestal")?).box_shadow(16, 8, 3)),
        ("cobweb", Sprite::still(&cobweb.crop(0, 0, 16, 32))),
        ("right_cobweb", Sprite::still(&cobweb.crop(0, 0, 16, 32).flip_x())),
        ("rubble", Sprite::still(grids.get("rubble")?).round_shadow(12, 4)),
    ])
}

/// A window whose moonbeam lands two and a half tiles into the room.
fn window(window: &Canvas) -> Sprite {
    let mut image = Canvas::from_fn(40, 84, |x, y| {
        if (12..70).contains(&y) && (x as f32 - 19.5).abs() < 3.0 + (y - 12) as f32 * 0.17 { MOON } else { CLEAR }
    });
    image.ellipse(20.0, 71.0, 18.0, 11.0, MOON);
    image.blit(window, 14, 0);
    for (x, y) in [(17, 25), (23, 42), (14, 53), (26, 60)] {
        image.set(x, y, b'5');
    }
    Sprite::still(&image).lowered(54)
}

/// One frame of a drain that pours into the tile below its wall.
fn drain(frame: i32) -> Canvas {
    let mut image = Canvas::new(28, 44);
    image.blit(&arch(20, 17, 3, |x, _| if x % 3 == 2 { b'3' } else { INK }), 4, 0);
    for radius in [6.5 + frame as f32, 10.5 + frame as f32] {
        let on_ring = |x: i32, y: i32| ((x as f32 - 13.5).hypot((y - 35) as f32 * 1.6) - radius).abs() < 0.6;
        image.paint(|x, y, _| (y > 33 && on_ring(x, y)).then_some(if radius < 11.0 { b'r' } else { b'q' }));
    }
    for (tone, x) in "qrqqrqrqqp".bytes().zip(9..) {
        for y in 13..36 {
            image.set(x, y, if (y - frame * 4 + x * x * 7).rem_euclid(16) < 5 { LITE.of(tone) } else { tone });
        }
        image.rect(x, 13, 1, 1 + (x + frame) % 2, b's');
    }
    let foam = Canvas::parse(".s..t...t..s.. .stt.ttt.tts.. sttttWttWttts. .ssttsttsts... ...ss.ss.s....");
    image.blit(&if frame % 2 == 0 { foam.flip_x() } else { foam }, 7, 33 + cycle(&[0, 0, 1, 0], frame));
    for (x, y) in [(2, 6), (1, 10), (4, 14), (22, 11), (24, 15), (21, 18)] {
        image.put("dc. ccb .b.", x, y);
    }
    image
}
