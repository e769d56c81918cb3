//! Props too large for a text grid: the tent, the market stall, bunting, the haystack and the hearth.

use super::brush::{Brush, cycle, noise};
use super::masonry::bricks;
use super::sprite::Sprite;
use super::wash::GLOW;
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::{CLEAR, DARK, Shade, WARM};
use anyhow::Result;

/// A soldier's round tent, in their violet.
pub fn tent() -> Sprite {
    let mut tent = Canvas::from_fn(46, 48, |x, y| {
        let reach =
            if y < 26 { ((y - 6) as f32 / 20.0).max(0.0).powf(1.15) * 22.0 } else { 20.0 + (y - 26) as f32 * 0.15 };
        let aside = (x as f32 - 22.5) / reach.max(0.1);
        let sag = (4.0 * (1.0 - aside * aside).max(0.0).sqrt()) as i32;
        if aside.abs() > 1.0 || y > 43 + sag {
            return CLEAR;
        }
        let stripe = (aside.asin() * 3.2 + 8.5) as i32 % 2 == 0;
        let light = usize::from(aside < 0.55) + usize::from(aside < -0.1);
        let cloth = if stripe { b"HIJ"[light] } else { b"Pmn"[light] };
        let gap = (y - 31) as f32 * 0.42 - (x as f32 - 22.5).abs();
        match y - sag - 22 {
            ..0 => cloth,
            0 => b"ABC"[light],
            hem if hem < 2 + cycle(&[0, 1, 2, 2, 1], x) => b"HHI"[light],
            _ if gap > 0.0 => b'1',
            _ if gap > -1.2 => b'B',
            1..7 => DARK.of(cloth),
            _ => cloth,
        }
    });
    tent.put("CBJJII.. BAJIIIHH BAIIH... kj...... kj...... kj...... kj...... kj...... kj......", 22, 0);
    Sprite::still(&tent.outlined(b'1')).round_shadow(27, 9).lowered(6)
}

/// A counter of produce under a striped awning.
pub fn stall(grids: &Grids) -> Result<Sprite> {
    let mut stall = Canvas::new(48, 46);
    stall.rows(2, 26, 44, "hllllllllmhkkkjkkjih");
    stall.rect(3, 18, 42, 8, b'i');
    stall.rows(3, 18, 42, "hhhh");
    for x in [1, 43] {
        stall.columns(x, 14, 32, "hkjh");
    }
    for (name, x) in [("apples", 6), ("loaves", 18), ("greens", 30)] {
        stall.blit(grids.get(name)?, x, 25);
    }
    let awning = Canvas::from_fn(46, 19, |x, y| {
        let inset = (13 - y).max(0) / 4;
        if x < inset || x >= 46 - inset || y > 16 + cycle(&[0, 1, 2, 2, 1, 0], x + 1) {
            return CLEAR;
        }
        let across = 23.0 + (x as f32 - 22.5) * 23.0 / (23.0 - (13 - y).max(0) as f32 / 4.0);
        let tones = if (across as i32 + 1) / 6 % 2 == 0 { b"srq" } else { b"Wnm" };
        tones[if y > 13 { 2 } else { usize::from(y > 2 && y != 13) }]
    });
    stall.blit(&awning.outlined(b'o'), 0, 0);
    Ok(Sprite::still(&stall).box_shadow(46, 20, 6).lowered(4))
}

/// A string of flags that hangs between two lamp posts six units apart.
pub fn bunting() -> Sprite {
    const SPAN: i32 = 94;
    let sag = |x: i32| (7.0 * (1.0 - (2.0 * x as f32 / (SPAN - 1) as f32 - 1.0).powi(2))).round() as i32;
    let frames = (0..4).map(|frame| {
        let mut string = Canvas::new(SPAN, 26);
        for (x, i) in (6..SPAN - 8).step_by(8).zip(0..) {
            let flag = cycle(&["xxxxw xxxww .xww. .xw.. ..w..", "xxxxw xxxww .xxww ..xww ...w."], (frame + i) / 2);
            let cloth = Shade::swap("xw", cycle(&["xw", "CB", "rq", "W6"], i));
            string.blit(&Canvas::parse(flag).shaded(&cloth).outlined(b'i'), x, sag(x + 3));
        }
        (0..SPAN).for_each(|x| string.set(x, sag(x), b'h'));
        string
    });
    Sprite::animated(frames, 300)
}

/// A dome of straw, thatched in three layers.
pub fn haystack() -> Sprite {
    let mut stack = Canvas::new(28, 28);
    for (rx, hem) in [(14.0, 24), (12.0, 17), (8.0, 9)] {
        stack.paint(|x, y, old| {
            let aside = (x as f32 - 13.5) / rx;
            let round = (1.0 - aside * aside).max(0.0).sqrt();
            let bottom = hem + (2.5 * round) as i32 - cycle(&[0, 1, 0, 2], x + hem);
            if aside.abs() > 1.0 || (y as f32) < hem as f32 - 1.0 - rx * round {
                return None;
            }
            let light = 2.4 - aside * 1.3 + noise(x as f32, y as f32 / 5.0, 3) * 0.8;
            match y - bottom {
                ..=0 => Some(b"ABCD"[light.clamp(0.0, 3.0) as usize]),
                1 | 2 if old != CLEAR => Some(DARK.of(old).min(b'A')),
                _ => None,
            }
        });
    }
    Sprite::still(&stack.outlined(b'i')).round_shadow(17, 6).lowered(4)
}

/// An oval of lamplight in two bands.
pub fn glow(rx: i32, ry: i32) -> Canvas {
    Canvas::from_fn(2 * rx, 2 * ry, |x, y| {
        let far = ((x - rx) as f32 + 0.5).hypot(((y - ry) as f32 + 0.5) * rx as f32 / ry as f32) / rx as f32;
        if far < 0.85 || (far < 1.0 && (x + y) % 2 == 0) { GLOW } else { CLEAR }
    })
}

/// A stone fireplace that stands against a room's back wall, with a fire of these frames.
pub fn hearth(grids: &Grids, flames: &[Canvas]) -> Result<Sprite> {
    let mut hearth = Canvas::new(40, 48);
    hearth.blit(&bricks(26, 18, (7, 4), b"2345", 4).shaded(&WARM).outlined(b'h'), 6, -1);
    hearth.blit(&bricks(34, 22, (7, 4), b"2345", 5).shaded(&WARM).outlined(b'h'), 2, 19);
    hearth.rows(0, 16, 40, "hllkjh");
    hearth.rows(1, 42, 38, "hnPPNh");
    for (r, color) in [(12.0, b'P'), (10.5, b'K'), (8.0, b'u'), (5.5, b'v')] {
        let inside = |x: i32, y: i32| (x as f32 - 19.5).hypot((y - 35).min(0) as f32) < r;
        hearth.paint(|x, y, _| (y < 43 && inside(x, y)).then_some(color));
    }
    hearth.blit(grids.get("mantel")?, 5, 9);
    let logs = grids.get("firewood")?;
    let frames = flames.iter().map(|flame| {
        let mut frame = hearth.clone();
        frame.blit(logs, 13, 38);
        frame.blit(flame, 15, 28);
        frame
    });
    Ok(Sprite::animated(frames, 130).over(&glow(27, 14), 0, 0).lowered(4))
}
