//! Sprites that bounce about a screen. It uses no engine, so that every contestant can share it.

pub const SCREEN: [u32; 2] = [1920, 1080];
/// The side of a sprite, and how many of them the atlas has each way.
pub const SIDE: u32 = 16;
pub const WARM_UP: usize = 5;

#[derive(Clone, Copy)]
pub struct Mote {
    /// The middle of its bottom edge, in pixels.
    pub foot: [f32; 2],
    velocity: [f32; 2],
    /// Its column and row in the atlas.
    pub cell: [u32; 2],
}

impl Mote {
    #[inline]
    pub fn step(&mut self) {
        for ((at, speed), side) in self.foot.iter_mut().zip(&mut self.velocity).zip(SCREEN) {
            *at += *speed;
            *speed *= if (0.0..side as f32).contains(at) { 1.0 } else { -1.0 };
        }
    }
}

pub fn motes(count: usize) -> Vec<Mote> {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut mote = |_| Mote {
        foot: SCREEN.map(|side| rng.f32() * side as f32),
        velocity: [(); 2].map(|()| rng.f32() * 4.0 - 2.0),
        cell: [(); 2].map(|()| rng.u32(0..SIDE)),
    };
    (0..count).map(&mut mote).collect()
}

/// The RGBA of an atlas of discs, each in its own colour.
pub fn atlas() -> Vec<u8> {
    let texel = |index: u32| {
        let (x, y) = (index % (SIDE * SIDE), index / (SIDE * SIDE));
        let is_inside = ((x % SIDE) as f32 - 7.5).hypot((y % SIDE) as f32 - 7.5) < 8.0;
        [x as u8, y as u8, 160, 255].map(|channel| channel * u8::from(is_inside))
    };
    (0..SIDE.pow(4)).flat_map(texel).collect()
}

/// How many frames to time.
pub fn frames(count: usize) -> usize {
    (3_000_000 / count).clamp(5, 200)
}
