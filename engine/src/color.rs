use serde::{Deserialize, Serialize};

/// Red, green, blue and straight alpha, in gamma space. In files it is `#rrggbb` or `#rrggbbaa`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Nothing at all.
    pub const CLEAR: Self = Self([0; 4]);
    /// Leaves a sprite's colours as they are.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Pure black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Shadows of text, and dark panels.
    pub const INK: Self = Self::hex(0x14101e);
    /// Plain text.
    pub const CREAM: Self = Self::hex(0xf6e3b4);
    /// Key words and chosen entries.
    pub const GOLD: Self = Self::hex(0xffd657);
    /// Hints and disabled entries.
    pub const GREY: Self = Self::hex(0x9a9cb4);

    /// An opaque colour from `0xrrggbb`.
    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// With its alpha multiplied by `opacity`.
    pub fn faded(self, opacity: f32) -> Self {
        let [r, g, b, a] = self.0;
        Self([r, g, b, (f32::from(a) * opacity).round() as u8])
    }

    /// The colour `amount` of the way to `other`.
    pub fn mix(self, other: Self, amount: f32) -> Self {
        Self(std::array::from_fn(|i| {
            (f32::from(self.0[i]) * (1.0 - amount) + f32::from(other.0[i]) * amount).round() as u8
        }))
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => Ok(Self::hex(rgb)),
            (8, Ok(rgba)) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("`{text}` is not a colour such as #40a0ff")),
        }
    }
}

impl From<Color> for String {
    fn from(color: Color) -> Self {
        match color.0 {
            [r, g, b, 255] => format!("#{r:02x}{g:02x}{b:02x}"),
            rgba => format!("#{:08x}", u32::from_be_bytes(rgba)),
        }
    }
}
