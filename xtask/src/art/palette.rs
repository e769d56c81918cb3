//! The 48 colours, and the tables that shade them.
//!
//! A colour is the ASCII letter or digit that stands for it in text grids, such as `b'K'` for ink.

/// A palette index: the character that names the colour in text grids.
pub type Color = u8;

/// No paint. Grids write it as `.`.
pub const CLEAR: Color = 0;
/// The darkest colour, which outlines actors.
pub const INK: Color = b'K';

/// Each ramp's colours from dark to light, with their RGB values.
const RAMPS: [(&str, &[u32]); 9] = [
    ("K123456W", &[0x160f22, 0x241f38, 0x383452, 0x514f6e, 0x717490, 0x9ba2b4, 0xcbd3d8, 0xfffaf0]), // Stone.
    ("abcdefg", &[0x12292f, 0x1a4440, 0x276347, 0x3e854b, 0x60a54e, 0x8dc257, 0xc8e070]),            // Leaf.
    ("hijklmn", &[0x33202a, 0x553331, 0x7c4e3a, 0xa6734a, 0xcc9e62, 0xe2bf82, 0xf5e3b3]),            // Earth.
    ("opqrst", &[0x1b2a5a, 0x22488a, 0x2b70b0, 0x3f9fcb, 0x76cfdc, 0xc8f3ea]),                       // Water.
    ("uvwxy", &[0x4a1834, 0x822338, 0xbd3338, 0xe85c42, 0xf8925a]),                                  // Red.
    ("ABCD", &[0xb8681f, 0xeea030, 0xffd45a, 0xfff3a8]),                                             // Flame.
    ("EFG", &[0xb4654f, 0xe59c72, 0xfcd0a4]),                                                        // Skin.
    ("HIJL", &[0x43265c, 0x6e3d86, 0xa765ad, 0xf0a8cc]),                                             // Violet.
    ("MNOP", &[0x4d3a48, 0x75585a, 0xa07f70, 0xc9a98a]),                                             // Warm stone.
];

/// One step darker along each ramp.
pub const DARK: Shade =
    Shade::chains(&["W654321K", "gfedcbaK", "nmlkjihK", "tsrqpo1", "yxwvuK", "DCBAj", "GFEj", "LJIH1", "PONM1"]);
/// One step lighter along each ramp.
pub const LITE: Shade =
    Shade::chains(&["K123456W", "abcdefg", "hijklmnW", "opqrstW", "uvwxyG", "ABCDW", "EFGW", "HIJL", "MNOPn"]);
/// Stone as it looks by firelight.
pub const WARM: Shade = Shade::swap("123456", "hMNOPn");

/// The colour's RGBA value, or `None` if it is not in the palette.
pub fn rgba(color: Color) -> Option<[u8; 4]> {
    if color == CLEAR {
        return Some([0; 4]);
    }
    RAMPS.iter().find_map(|(names, values)| {
        let [_, r, g, b] = values[names.bytes().position(|name| name == color)?].to_be_bytes();
        Some([r, g, b, 255])
    })
}

/// A lookup table from colour to colour.
#[derive(Clone, Copy)]
pub struct Shade([Color; 128]);

impl Shade {
    /// Maps each colour of a chain to the next one, and leaves the rest alone.
    pub const fn chains(chains: &[&str]) -> Self {
        let mut shade = Self::swap("", "");
        let mut chain = 0;
        while chain < chains.len() {
            let colors = chains[chain].as_bytes();
            let mut i = 1;
            while i < colors.len() {
                shade.0[colors[i - 1] as usize] = colors[i];
                i += 1;
            }
            chain += 1;
        }
        shade
    }

    /// Maps each colour of `from` to the one at the same place in `to`, where `.` erases.
    pub const fn swap(from: &str, to: &str) -> Self {
        let (from, to) = (from.as_bytes(), to.as_bytes());
        let mut table = [CLEAR; 128];
        let mut i = 0;
        while i < table.len() {
            table[i] = i as Color;
            i += 1;
        }
        i = 0;
        while i < from.len() && i < to.len() {
            table[from[i] as usize] = if to[i] == b'.' { CLEAR } else { to[i] };
            i += 1;
        }
        Self(table)
    }

    /// What `color` becomes.
    pub fn of(&self, color: Color) -> Color {
        self.0.get(usize::from(color)).copied().unwrap_or(color)
    }
}
