//! Recipes: text files that stack drawn parts into frames, and frames into sheets.
//!
//! | Line | Meaning |
//! |---|---|
//! | `grids FILE` | Makes each grid of a file a part, with its top left corner at the origin. |
//! | `part NAME LAYERS` | Names a stack of layers, replacing any part of that name. |
//! | `image NAME W,H LAYERS` | Writes the lone picture `sprites/NAME.png`. |
//! | `sheet NAME W,H origin X,Y pivot X,Y` | Starts the sheet `sprites/NAME`. Both points count from a frame's corner. |
//! | `tag NAME` | Starts an animation. |
//! | `MILLISECONDS LAYERS` | Adds a frame to it. |
//! | `include FILE [PREFIX]` | Runs another file's lines, putting `PREFIX` before its tags. |
//!
//! Layers are listed back to front. Each is a part or a shape, then any `:modifier`s, then an optional `@x,y` that
//! moves it: `arm:flip_x:dark@12,14`. A leading `-` erases the layer's shape from those before it, a leading `&`
//! paints only over them, and `MODIFIER=LAYER` modifies them within its shape: `dark=disc(9,3,K)`. Angles are in
//! degrees, clockwise from the right. Lines that start with `#` are comments.
//!
//! | Shape | Draws |
//! |---|---|
//! | `box(w,h,color)` | A rectangle from the origin. |
//! | `disc(rx,ry,color)`, `ring(rx,ry,width,color)` | An ellipse round the origin. |
//! | `ball(radius,ramp)` | A sphere, lit from the top left. |
//! | `limb(x0,y0,x1,y1,colors)` | A stroke, a pixel wide for each colour. |
//! | `arc(from,to,radius,width)` | The crescent behind a blade. |
//! | `poly(color,points)`, `blob(color,points)` | An area with corners, or all round: see [`super::curves`]. |
//! | `line(color,width,points)` | A line through such points. |
//!
//! | Modifier | Effect |
//! |---|---|
//! | `flip_x`, `flip_y` | Flips in place. |
//! | `mirror`, `turn` | Reflects left to right, or turns a quarter clockwise, about the origin. |
//! | `mid` | Centres on the origin. |
//! | `dark`, `lite`, `swap(from,to)`, `bands(colors)` | Recolours. |
//! | `ink`, `outline(color)`, `bevel`, `extrude(colors)` | Finishes the edges. |
//! | `around(count,rx,ry,angle)` | Repeats round an ellipse. |
//! | `repeat(count,dx,dy)`, `scatter(count,w,h,seed)` | Repeats in a row, or at random in a rectangle. |
//! | `rim(color,dx,dy)` | Lights or shades the side that faces that way, that deep. |
//! | `fade(colors)`, `soft(depth)` | Dithers: bands from top to bottom, or the edge. |
//! | `rough(dx,dy,w,h)` | Pushes pixels about that far, in swirls of that size. |
//! | `wisps(level,w,h,seed)` | Keeps patches of that size: all at level -1, none at 1. |
//! | `crop(w,h)` | Keeps a rectangle from the origin. |

use super::call::{Call, pair};
use super::layer::Layer;
use super::shapes;
use crate::art::canvas::Canvas;
use crate::art::grid::Grids;
use crate::art::sheet::Sheet;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeMap;
use std::path::Path;

/// A sheet whose lines are still being read.
struct Draft {
    name: String,
    size: (i32, i32),
    origin: (i32, i32),
    pivot: (i32, i32),
    tags: Vec<(String, Vec<(Canvas, u32)>)>,
}

/// The state of a recipe as it runs.
struct Recipe<'a> {
    sources: &'a Path,
    sprites: &'a Path,
    parts: BTreeMap<String, Layer>,
    draft: Option<Draft>,
}

/// Runs the recipe at `path`. The files it names are read from `sources`, and its pictures go to `sprites`.
pub fn run(path: &Path, sources: &Path, sprites: &Path) -> Result<()> {
    let mut recipe = Recipe { sources, sprites, parts: BTreeMap::new(), draft: None };
    recipe.read(path, "")?;
    recipe.finish_sheet()
}

impl Recipe<'_> {
    fn read(&mut self, path: &Path, prefix: &str) -> Result<()> {
        let text = std::fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#')) {
            let words: Vec<&str> = line.split_whitespace().collect();
            self.obey(&words, prefix).with_context(|| format!("{}:{number}", path.display()))?;
        }
        Ok(())
    }

    fn obey(&mut self, words: &[&str], prefix: &str) -> Result<()> {
        match *words {
            [] => {}
            ["grids", file] => {
                let grids = Grids::load(&self.sources.join(file))?;
                self.parts.extend(grids.iter().map(|(name, grid)| (name.to_owned(), Layer::new(grid.clone()))));
            }
            ["include", file] => self.read(&self.sources.join(file), prefix)?,
            ["include", file, prefix] => self.read(&self.sources.join(file), prefix)?,
            ["part", name, ref layers @ ..] => {
                self.parts.insert(name.to_owned(), self.stack(layers)?);
            }
            ["image", name, size, ref layers @ ..] => {
                frame(&self.stack(layers)?, pair(size)?, (0, 0))?.save(&self.sprites.join(format!("{name}.png")))?;
            }
            ["sheet", name, size, "origin", origin, "pivot", pivot] => {
                self.finish_sheet()?;
                let (size, origin, pivot) = (pair(size)?, pair(origin)?, pair(pivot)?);
                self.draft = Some(Draft { name: name.to_owned(), size, origin, pivot, tags: Vec::new() });
            }
            ["tag", name] => {
                let draft = self.draft.as_mut().context("a tag before any sheet")?;
                draft.tags.push((format!("{prefix}{name}"), Vec::new()));
            }
            [first, ref layers @ ..] => {
                let Ok(duration) = first.parse() else { bail!("cannot read this `{first}` line") };
                let picture = self.stack(layers)?;
                let draft = self.draft.as_mut().context("a frame before any sheet")?;
                let (_, frames) = draft.tags.last_mut().context("a frame before any tag")?;
                frames.push((frame(&picture, draft.size, draft.origin)?, duration));
            }
        }
        Ok(())
    }

    fn stack(&self, layers: &[&str]) -> Result<Layer> {
        let mut stack = Layer::new(Canvas::new(0, 0));
        for word in layers {
            if let Some(mask) = word.strip_prefix('-') {
                stack.erase(&self.layer(mask)?);
                continue;
            }
            let top = match (word.strip_prefix('&'), word.split_once('=')) {
                (Some(layer), _) => self.layer(layer)?.within(&stack),
                (_, Some((modifier, mask))) => stack.modified(&Call::parse(modifier)?)?.within(&self.layer(mask)?),
                _ => self.layer(word)?,
            };
            stack = stack.under(&top);
        }
        Ok(stack)
    }

    fn layer(&self, word: &str) -> Result<Layer> {
        let (word, offset) = word.split_once('@').unwrap_or((word, "0,0"));
        let mut calls = word.split(':').map(Call::parse);
        let source = calls.next().context("an empty layer")??;
        let mut layer = if source.has_arguments() {
            shapes::draw(&source)?
        } else {
            self.parts.get(source.name).with_context(|| format!("no part named `{}`", source.name))?.clone()
        };
        for call in calls {
            layer = layer.modified(&call?)?;
        }
        let (x, y) = pair(offset)?;
        Ok(layer.moved(x, y))
    }

    fn finish_sheet(&mut self) -> Result<()> {
        let Some(Draft { name, size, pivot, tags, .. }) = self.draft.take() else { return Ok(()) };
        let mut sheet = Sheet::new(size.0, size.1).with_pivot(pivot.0, pivot.1);
        for (tag, frames) in tags {
            sheet.tag(&tag, frames);
        }
        sheet.save(&self.sprites.join(name))
    }
}

/// Cuts a frame out of `picture`, refusing to lose any of it.
fn frame(picture: &Layer, (w, h): (i32, i32), origin: (i32, i32)) -> Result<Canvas> {
    let frame = picture.view(-origin.0, -origin.1, w, h);
    let lost = picture.canvas.painted().count() - frame.painted().count();
    ensure!(lost == 0, "{lost} pixels fall outside the {w}x{h} frame");
    Ok(frame)
}
