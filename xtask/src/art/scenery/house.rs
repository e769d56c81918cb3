//! Half-timbered houses. The door is in the middle of the front wall.

use super::brush::{Brush, jitter, mask};
use super::masonry::bricks;
use super::sprite::Sprite;
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::palette::{DARK, Shade};
use anyhow::Result;
use fastrand::Rng;

/// Roofs are drawn in this ramp and then recoloured.
const ROOF: &str = "uvwxy";
/// Doors are drawn in this ramp and then recoloured.
const DOOR: &str = "opqr";
const HEIGHT: i32 = 78;

/// What sets one house apart from another.
struct House {
    width: i32,
    roof: &'static str,
    door: &'static str,
    /// Where windows start, counted from either side.
    windows: &'static [i32],
    /// The chimney's left edge.
    chimney: i32,
    gable: bool,
}

/// Every house, by name.
pub fn all(grids: &Grids) -> Result<Vec<(&'static str, Sprite)>> {
    let cottage = House { width: 82, roof: ROOF, door: DOOR, windows: &[13], chimney: 57, gable: true };
    let slate = House { roof: "opqrs", door: "hijk", chimney: 14, gable: false, ..cottage };
    let inn = House { width: 114, roof: "ijklm", door: "uvwx", windows: &[12, 29], chimney: 84, gable: true };
    Ok(vec![("cottage", cottage.draw(grids)?), ("slate_cottage", slate.draw(grids)?), ("inn", inn.draw(grids)?)])
}

/// Staggered red shingles that darken to the lower right.
pub fn shingles(w: i32, h: i32, seed: u64) -> Canvas {
    let mut rng = Rng::with_seed(seed);
    let shingle = Canvas::parse("xyxxxw xxxxww xxxwwv wxwwwv vwwwvu .vvvu.");
    let mut roof = Canvas::from_fn(w, h, |_, _| b'v');
    for course in (0..=h / 5).rev() {
        for x in (-(course % 2) * 3..w).step_by(6) {
            let tones = match x as f32 / w as f32 * 0.8 + course as f32 * 0.05 + jitter(&mut rng, 0.22) {
                ..0.33 => "vwxxy",
                0.68.. => "uvwwx",
                _ => "vvwxy",
            };
            roof.blit(&shingle.shaded(&Shade::swap(ROOF, tones)), x, course * 5 - 1);
        }
    }
    roof
}

impl House {
    fn draw(&self, grids: &Grids) -> Result<Sprite> {
        let (w, middle) = (self.width, self.width / 2);
        let mut house = self.walls();
        for &x in self.windows {
            house.blit(grids.get("house_window")?, x, 52);
            house.blit(grids.get("house_window")?, w - x - 12, 52);
        }
        self.add_roof(&mut house);
        if self.gable {
            self.add_gable(&mut house);
            house.blit(grids.get("round_window")?, middle - 4, 38);
        } else {
            house.blit(grids.get("dormer")?, middle + 6, 20);
        }
        self.add_chimney(&mut house);
        let mut house = house.shaded(&Shade::swap(ROOF, self.roof));
        house.blit(&grids.get("door")?.shaded(&Shade::swap(DOOR, self.door)), middle - 8, 53);
        let left = [(5, 66), (4, 62), (6, 59), (4, 56), (5, 70), (8, 69), (11, 71), (3, 72), (7, 73), (4, 52)];
        for (x, y) in left.into_iter().chain([(w - 9, 71), (w - 12, 73), (w - 7, 68)]) {
            house.put(".ef. defd cddc .bc.", x, y);
        }
        Ok(Sprite::still(&house.crop(0, 0, w, HEIGHT - 2)).box_shadow(w - 10, 48, 11).lowered(10))
    }

    /// Twice the distance from the middle, so that it is whole.
    fn aside(&self, x: i32) -> i32 {
        (2 * x + 1 - self.width).abs()
    }

    fn walls(&self) -> Canvas {
        let w = self.width;
        let mut rng = Rng::with_seed(4);
        let mut house = Canvas::new(w, HEIGHT);
        house.rect(5, 42, w - 10, 34, b'h');
        house.rect(6, 42, w - 12, 28, b'n');
        house.blit(&bricks(w - 12, 8, (7, 4), b"2456", 2), 6, 68);
        for _ in 0..w / 5 {
            house.rect(rng.i32(8..w - 12), rng.i32(52..66), rng.i32(2..4), 1, b'm');
        }
        for x in [6, w / 2 - 13, w / 2 + 10] {
            house.columns(x, 42, 25, "kjjm");
        }
        house.columns(w - 9, 42, 25, "kjj");
        house.rows(6, 66, w - 12, "ji");
        house
    }

    fn add_roof(&self, house: &mut Canvas) {
        let w = self.width;
        let roof = mask(w, HEIGHT, |x, y| (8..47).contains(&y) && self.aside(x) * 5 < (w - 16) * 5 + (y - 8) * 2);
        let tiles = shingles(w, 40, 4);
        house.shade(&roof, 0, 5, &DARK);
        house.shade(&roof, 0, 3, &DARK);
        house.paint(|x, y, _| match roof.has(x, y) {
            true if !roof.has(x - 2, y) => Some(b'y'),
            true if !roof.has(x + 2, y) => Some(b'v'),
            true => Some(tiles.get(x, y - 8)),
            false => roof.borders(x, y).then_some(b'u'),
        });
        house.rows(7, 5, w - 14, "hmlkh");
        for x in (7..w - 6).step_by(11) {
            house.rect(x, 6, 1, 3, b'j');
        }
    }

    fn add_gable(&self, house: &mut Canvas) {
        let below_peak = |x: i32, y: i32| y as f32 - 25.0 - self.aside(x) as f32 * 0.45;
        house.paint(|x, y, old| {
            let (aside, below, lit) = (self.aside(x), below_peak(x, y), x < self.width / 2);
            if (-7.0..5.0).contains(&below) && aside < 38 {
                let bands = if lit { b"uyyyxxxhmkkh" } else { b"uwwwvvvhkjjh" };
                Some(if aside > 36 { b'u' } else { bands[(below + 7.0) as usize] })
            } else if below > 0.0 && aside < 26 && y < 56 {
                Some(match aside {
                    25.. => b'i',
                    21.. => b'j',
                    _ if below < 9.0 => b'l',
                    _ => b'n',
                })
            } else {
                (y < 47 && self.aside(x - 4) < 36 && below_peak(x - 4, y) >= 0.0).then(|| DARK.of(old))
            }
        });
        house.rows(self.width / 2 - 11, 48, 22, "jjm");
    }

    fn add_chimney(&self, house: &mut Canvas) {
        let mut stack = bricks(9, 13, (5, 3), b"3456", 1);
        stack.paint(|x, _, old| (x > 5).then(|| DARK.of(old)));
        house.rect(self.chimney + 9, 10, 6, 9, b'v');
        house.blit(&stack.outlined(b'1'), self.chimney, 4);
        house.put(".11111111111. 1666666655541 16KKKKKKKK441 1565555544431 .11111111111.", self.chimney - 1, 0);
    }
}
