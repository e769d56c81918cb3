//! The engine's built-in font: drawn glyphs, and accented letters composed from them.

use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use anyhow::{Context, Result};
use serde_json::json;
use std::collections::BTreeMap;
use std::path::Path;

const ATLAS_WIDTH: i32 = 128;
const CELL_HEIGHT: i32 = 12;
const LINE_HEIGHT: i32 = 11;
/// The row of a cell where capitals, and the drawn grids, start.
const CAPITAL_TOP: i32 = 3;
/// The first row under the letters.
const BASELINE: i32 = 10;

/// A mark's grid, the letters that take it, and what they become.
const ACCENTS: [(&str, &str, &str); 7] = [
    ("grave", "AEIOUaeıou", "ÀÈÌÒÙàèìòù"),
    ("acute", "AEIOUYaeıouy", "ÁÉÍÓÚÝáéíóúý"),
    ("circumflex", "AEIOUaeıou", "ÂÊÎÔÛâêîôû"),
    ("tilde", "ANOano", "ÃÑÕãñõ"),
    ("diaeresis", "AEIOUYaeıouy", "ÄËÏÖÜŸäëïöüÿ"),
    ("ring", "Aa", "Åå"),
    ("cedilla", "Cc", "Çç"),
];

/// Writes `font.png` and `font.json` into `folder`, from the grids in `source`.
pub fn build(source: &Path, folder: &Path) -> Result<()> {
    let mut atlas = Canvas::new(ATLAS_WIDTH, 0);
    let mut entries = Vec::new();
    let (mut x, mut y) = (0, 0);
    for (character, glyph) in glyphs(&Grids::load(source)?)? {
        if x + glyph.w > ATLAS_WIDTH {
            (x, y) = (0, y + CELL_HEIGHT + 1);
        }
        atlas = atlas.crop(0, 0, ATLAS_WIDTH, y + CELL_HEIGHT);
        atlas.blit(&glyph, x, y);
        entries.push(format!("{}:{}", json!(character), json!([x, y, glyph.w, CELL_HEIGHT])));
        x += glyph.w + 1;
    }
    std::fs::create_dir_all(folder).with_context(|| format!("creating {}", folder.display()))?;
    save_white(&atlas, &folder.join("font.png"))?;
    let text = format!("{{\"lineHeight\":{LINE_HEIGHT},\"spacing\":1,\"glyphs\":{{\n{}\n}}}}\n", entries.join(",\n"));
    let path = folder.join("font.json");
    std::fs::write(&path, text).with_context(|| format!("writing {}", path.display()))
}

/// Every character's cell. A grid whose name is one character long is that character's glyph.
fn glyphs(grids: &Grids) -> Result<BTreeMap<char, Canvas>> {
    let cell = |grid: &Canvas| grid.crop(0, -CAPITAL_TOP, grid.w, CELL_HEIGHT);
    let mut glyphs: BTreeMap<char, Canvas> =
        grids.iter().filter_map(|(name, grid)| Some((name.parse().ok()?, cell(grid)))).collect();
    for space in [' ', '\u{a0}'] {
        glyphs.insert(space, Canvas::new(2, CELL_HEIGHT));
    }
    for (name, letters, results) in ACCENTS {
        for (letter, result) in letters.chars().zip(results.chars()) {
            let letter = cell(grids.get(&letter.to_string())?);
            glyphs.insert(result, accented(&letter, grids.get(name)?, name == "cedilla"));
        }
    }
    Ok(glyphs)
}

/// Centres a mark over or under a letter, widening the cell if the mark needs it.
fn accented(letter: &Canvas, mark: &Canvas, below: bool) -> Canvas {
    let top = letter.painted().next().map_or(CAPITAL_TOP, |(_, y, _)| y);
    let y = if below { BASELINE } else { (top - 1 - mark.h).max(0) };
    let mut cell = Canvas::new(letter.w.max(mark.w), CELL_HEIGHT);
    cell.blit(letter, (cell.w - letter.w) / 2, 0);
    cell.blit(mark, (cell.w - mark.w + 1) / 2, y);
    cell
}

/// Saves a shape in pure white, which the palette lacks, so that tinting gives exact colours.
fn save_white(canvas: &Canvas, path: &Path) -> Result<()> {
    let mut image = image::RgbaImage::new(canvas.w as u32, canvas.h as u32);
    for (x, y, _) in canvas.painted() {
        image.put_pixel(x as u32, y as u32, image::Rgba([255; 4]));
    }
    image.save(path).with_context(|| format!("writing {}", path.display()))
}
