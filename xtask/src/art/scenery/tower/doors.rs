//! Arches, and the doors that hang in them.

use crate::art::canvas::Canvas;
use crate::art::palette::{CLEAR, Color, DARK, INK};
use crate::art::scenery::brush::{Brush, cycle};
use crate::art::scenery::sprite::Sprite;
use crate::art::scenery::tiles::dungeon::wall;

/// A round arch of dressed stones `thick` deep, with `inside(x, y)` in its opening.
pub fn arch(w: i32, h: i32, thick: i32, inside: impl Fn(i32, i32) -> Color) -> Canvas {
    let r = w / 2;
    let offset = |x: i32, y: i32| ((x - r) as f32 + 0.5, ((r - y) as f32 - 0.5).max(0.0));
    let stone = |x: i32, y: i32| {
        let (aside, up) = offset(x, y);
        if y < r { (up.atan2(aside.abs()) * 2.3) as i32 } else { -1 - (y - r) / 7 }
    };
    Canvas::from_fn(w, h, |x, y| {
        let (aside, up) = offset(x, y);
        match (r as f32 - aside.hypot(up)).floor() as i32 {
            ..=-1 => CLEAR,
            depth if depth > thick => inside(x, y),
            depth if depth == 0 || depth == thick || y == h - 1 => INK,
            _ if stone(x, y) != stone(x, y + 1) => b'2',
            1 => b'5',
            depth if depth == thick - 1 => b'3',
            _ => b'4',
        }
    })
}

/// A portcullis in a north or south wall, perhaps with a `lock`.
pub fn gate(lock: Option<&Canvas>) -> Sprite {
    // The bars reach down to `foot`.
    let frame = |foot: i32| {
        let bars = |x: i32, y: i32| match ((x + 3) % 5, (foot - y) % 12) {
            _ if y > foot => CLEAR,
            (0, _) => cycle(b"655", y / 12),
            (_, 6) => b'5',
            (1, _) | (_, 5) => INK,
            _ if foot < 30 => CLEAR,
            _ => cycle(b"qqpppoo1K", y / 4),
        };
        let mut gate = arch(36, 34, 4, bars);
        gate.put("KKKKKKKK K666554K K655443K .K5443K. .KKKKKK.", 14, 0);
        gate
    };
    let mut closed = frame(33);
    if let Some(lock) = lock {
        closed.blit(lock, (closed.w - lock.w) / 2, 14);
    }
    Sprite::opening(closed, frame(9))
}

/// A portcullis in an east or west wall, seen from above between two posts.
pub fn side_gate(lock: Option<&Canvas>) -> Sprite {
    let posts = |mut gate: Canvas| {
        for y in [0, 38] {
            gate.put(".KKKKKKKKKKKK. K566666666554K K654444444443K K654444444443K K555555555443K", 1, y);
            gate.put("K333323333222K K222212222221K .KKKKKKKKKKKK.", 1, y + 5);
        }
        gate
    };
    let mut closed = Canvas::new(16, 46);
    closed.columns(2, 6, 34, "K5KooppooK4K");
    for y in (9..38).step_by(5) {
        closed.put("66666655554. KKKKKKKKKKK.", 3, y);
    }
    closed.columns(7, 6, 34, "64K");
    if let Some(lock) = lock {
        closed.blit(lock, (closed.w - lock.w) / 2, 16);
    }
    Sprite::opening(posts(closed), posts(Canvas::new(16, 46))).lowered(6)
}

/// Two violet leaves, strapped with gold and sealed, under a `crest`.
pub fn boss_door(seal: &Canvas, crest: &Canvas) -> Sprite {
    let frame = |gap: i32| {
        let leaves = |x: i32, y: i32| match ((2 * x - 47).abs() / 2 - gap, y % 14) {
            (..0, _) => CLEAR,
            (0, _) => INK,
            (1, _) => b'B',
            (aside, 7) => {
                if aside % 4 == 0 {
                    b'D'
                } else {
                    b'B'
                }
            }
            (_, 8) => b'A',
            (_, 9) => b'1',
            (aside, _) => cycle(b"I1HII", aside),
        };
        let mut door = arch(48, 42, 7, leaves).crop(0, -6, 48, 48);
        for x in [0, 39] {
            for y in [26, 43] {
                door.put("KKKKKKKKK KDCCCBBAK KBBAAAAjK KAjjjjjiK KKKKKKKKK", x, y);
            }
        }
        door.blit(crest, (door.w - crest.w) / 2, 0);
        door
    };
    let mut closed = frame(0);
    closed.blit(seal, (closed.w - seal.w) / 2, 25);
    Sprite::opening(closed, frame(13))
}

/// Two tiles of wall, split by a `crack`.
pub fn cracked_wall(crack: &Canvas) -> Sprite {
    let mut face = wall::masonry(2, 5).shaded(&DARK);
    face.blit(&crack.shaded(&DARK), (face.w - crack.w) / 2, face.h - crack.h);
    Sprite::still(&face)
}
