use super::system_fonts::Face;
use super::{Atlas, Picture, Sprite};
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// With more texels of letters than this in the atlas, all are dropped, and those in use are drawn again.
const MAX_TEXELS: usize = 8 << 20;

/// The letters that a pixel font lacks, from the system's fonts.
///
/// Painting cannot change the atlas. So it notes what it lacks, and [`Fallback::supply`] draws that.
#[derive(Debug, Default)]
pub(crate) struct Fallback {
    /// In ems. `None` if no font has the letter.
    advances: FxHashMap<char, Option<f32>>,
    /// By letter and pixels to the em. `None` if the letter is blank.
    pictures: FxHashMap<(char, u16), Option<(Picture, Sprite)>>,
    texels: usize,
    wanted: BTreeSet<(char, u16)>,
    /// Whether a letter was painted since this was last cleared.
    pub is_in_use: bool,
    /// The first letter that no font has.
    missing: Option<char>,
    has_advised: bool,
}

impl Fallback {
    pub fn advance(&mut self, letter: char) -> Option<f32> {
        *self.advances.entry(letter).or_insert_with(|| {
            let advance = Face::with(letter).and_then(|face| face.advance(letter));
            self.missing = self.missing.or(advance.is_none().then_some(letter));
            advance
        })
    }

    /// The picture of `letter` at `em` pixels, with its pivot at the pen on the baseline.
    pub fn sprite(&mut self, letter: char, em: u16) -> Option<Sprite> {
        self.is_in_use = true;
        let known = self.pictures.get(&(letter, em));
        self.wanted.extend(known.is_none().then_some((letter, em)));
        Some(known?.as_ref()?.1)
    }

    /// Draws the letters that painting lacked. True if there were any, so that it should be done again.
    pub fn supply(&mut self, atlas: &mut Atlas) -> bool {
        if self.wanted.is_empty() {
            return false;
        }
        if self.texels > MAX_TEXELS {
            self.pictures.drain().filter_map(|(_, drawn)| drawn).for_each(|(picture, _)| atlas.remove(&picture));
            self.texels = 0;
        }
        for (letter, em) in std::mem::take(&mut self.wanted) {
            let drawn = Face::with(letter).and_then(|face| face.draw(letter, em)).map(|(pixels, corner)| {
                self.texels += pixels.pixels().len();
                let picture = atlas.add(pixels);
                let sprite = Sprite { region: picture.region, pivot: -corner, mirrored: false };
                (picture, sprite)
            });
            self.pictures.insert((letter, em), drawn);
        }
        true
    }

    /// What to install, once, after a letter was met that no font has.
    pub fn advice(&mut self) -> Option<String> {
        let code = u32::from(self.missing.filter(|_| !self.has_advised)?);
        self.has_advised = true;
        Some(format!(
            "No installed font has the letter U+{code:04X}, so it shows as a box. \
             For Chinese, install Noto Sans CJK, or on Debian and Ubuntu the package fonts-wqy-microhei."
        ))
    }
}
