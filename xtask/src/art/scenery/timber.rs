//! Things built of planks and posts: bridges, jetties and fences.

use super::brush::Brush;
use super::wash::SHADOW;
use crate::art::canvas::Canvas;
use fastrand::Rng;

/// A deck of 4x2 tiles that crosses from west to east, and a third row with its edge and shadow.
pub fn bridge_deck() -> Canvas {
    let mut rng = Rng::with_seed(2);
    let mut deck = Canvas::new(64, 48);
    deck.rect(4, 32, 58, 10, SHADOW);
    for (x, w) in (0..64).step_by(16).flat_map(|x| [(x, 5), (x + 5, 6), (x + 11, 5)]) {
        deck.rect(x, 0, w, 35, b'i');
        deck.rect(x, 0, w - 1, 32, b'k');
        deck.rect(x, 0, 1, 32, b'l');
        deck.rect(x + 2, rng.i32(6..18), 1, rng.i32(3..7), b'j');
        deck.rows(x, 0, w - 1, "ijj");
        deck.rows(x, 31, w - 1, "ljjih");
        deck.set(x + 2, 5, b'i');
    }
    deck
}

/// The arched rail along one side of the deck.
pub fn bridge_rail(post: &Canvas) -> Canvas {
    let w = 66;
    let mut rail = Canvas::new(w, 15);
    let sag = |x: i32| (4.0 * (2.0 * x as f32 / (w - 1) as f32 - 1.0).powi(2)).round() as i32;
    for x in [16, 47] {
        rail.columns(x, 5, 10, "hkh");
    }
    for x in 1..w - 1 {
        rail.rows(x, 2 + sag(x), 1, "hmkh");
    }
    for (x, top) in [(0, 2), (w / 2 - 3, 0), (w - 6, 2)] {
        rail.blit(&post.crop(0, 4, 6, 7), x, 7);
        rail.blit(&post.crop(0, 0, 6, 9), x, top);
        rail.rect(x + 1, 14, 4, 1, b'h');
    }
    rail
}

/// A jetty two tiles wide that runs south: two rows of planks, and a third with its piles.
pub fn jetty() -> Canvas {
    let mut rng = Rng::with_seed(5);
    let mut jetty = Canvas::new(32, 48);
    jetty.rect(2, 32, 30, 9, SHADOW);
    for (y, tones) in (0..32).step_by(16).flat_map(|y| [(y, "lkkki"), (y + 5, "lkkkki"), (y + 11, "lkkji")]) {
        jetty.rows(0, y, 32, tones);
        jetty.rect(rng.i32(5..20), y + 2, rng.i32(3..8), 1, b'j');
        jetty.put("i.......................i", 3, y + 2);
    }
    jetty.rows(0, 32, 32, "jih");
    jetty.columns(0, 0, 35, "h");
    jetty.columns(31, 0, 35, "h");
    for x in [0, 26] {
        jetty.put(".hhhh. hnmmlh hkjjih hlkkjh hkkjih hkjjih hjjiih hjiihh hiihhh thhhht .tsst.", x, 29);
    }
    jetty
}

/// One tile of fence: a post, with a rail towards each compass point named in `rails`, such as `"NE"`.
pub fn fence_tile(post: &Canvas, rails: &str) -> Canvas {
    let [up, right, down, left] = ['N', 'E', 'S', 'W'].map(|side| rails.contains(side));
    let mut tile = Canvas::new(16, 16);
    let (from, to) = (if left { 0 } else { 6 }, if right { 16 } else { 10 });
    tile.rect(from, 13, to + 2 - from, 3, SHADOW);
    for y in [4, 9] {
        tile.rows(from, y, to - from, "lki");
    }
    for (wanted, y) in [(up, 0), (down, 8)] {
        if wanted {
            tile.columns(6, y, 8, "hlkh~~");
        }
    }
    tile.blit(post, 5, 1);
    tile
}

/// A run of fence two units long, with a post at each end and one in the middle.
pub fn fence(post: &Canvas) -> Canvas {
    let mut fence = Canvas::new(32, 15);
    fence.rect(2, 11, 30, 4, SHADOW);
    for y in [3, 8] {
        fence.rows(2, y, 28, "lki");
    }
    for x in [0, 13, 26] {
        fence.blit(post, x, 0);
    }
    fence
}
