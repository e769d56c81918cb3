//! Animated sprite sheets: a PNG, and a JSON file in Aseprite's array export form.

use super::canvas::Canvas;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::path::Path;

/// Frames wrap to a new row at this width.
const MAX_WIDTH: i32 = 512;

/// Tagged animations whose frames all have one size.
pub struct Sheet {
    w: i32,
    h: i32,
    pivot: (i32, i32),
    frames: Vec<(Canvas, u32)>,
    tags: Vec<Value>,
}

impl Sheet {
    /// An empty sheet of `w` by `h` frames, with the pivot at the bottom centre.
    pub fn new(w: i32, h: i32) -> Self {
        Self { w, h, pivot: (w / 2, h), frames: Vec::new(), tags: Vec::new() }
    }

    /// Moves the pivot: the point of the frame that is drawn at the sprite's position.
    pub fn with_pivot(self, x: i32, y: i32) -> Self {
        Self { pivot: (x, y), ..self }
    }

    /// Adds an animation. Each frame comes with its duration in milliseconds.
    pub fn tag(&mut self, name: &str, frames: impl IntoIterator<Item = (Canvas, u32)>) {
        let from = self.frames.len();
        self.frames.extend(frames);
        if self.frames.len() > from {
            self.tags.push(json!({"name": name, "from": from, "to": self.frames.len() - 1, "direction": "forward"}));
        }
    }

    /// Writes `path` with the extensions `png` and `json`. Equal frames share their pixels.
    pub fn save(&self, path: &Path) -> Result<()> {
        let (w, h) = (self.w, self.h);
        let name = path.file_stem().context("a sheet needs a file name")?.to_string_lossy();
        ensure!(!self.frames.is_empty(), "{}: no frames", path.display());
        let columns = (MAX_WIDTH / w).max(1);
        let corner = |cell: usize| (cell as i32 % columns * w, cell as i32 / columns * h);

        let mut cells: Vec<&Canvas> = Vec::new();
        let mut frames = Vec::new();
        for (i, (frame, duration)) in self.frames.iter().enumerate() {
            ensure!((frame.w, frame.h) == (w, h), "{}: frame {i} is not {w}x{h}", path.display());
            let cell = cells.iter().position(|&cell| cell == frame).unwrap_or(cells.len());
            if cell == cells.len() {
                cells.push(frame);
            }
            let (x, y) = corner(cell);
            frames.push(json!({
                "filename": format!("{name} {i}"),
                "frame": {"x": x, "y": y, "w": w, "h": h},
                "rotated": false,
                "trimmed": false,
                "spriteSourceSize": {"x": 0, "y": 0, "w": w, "h": h},
                "sourceSize": {"w": w, "h": h},
                "duration": duration,
            }));
        }

        let mut image = Canvas::new(columns.min(cells.len() as i32) * w, corner(cells.len() - 1).1 + h);
        for (i, cell) in cells.iter().enumerate() {
            let (x, y) = corner(i);
            image.blit(cell, x, y);
        }
        image.save(&path.with_extension("png"))?;

        let pivot = json!({"x": self.pivot.0, "y": self.pivot.1});
        let key = json!({"frame": 0, "bounds": {"x": 0, "y": 0, "w": w, "h": h}, "pivot": pivot});
        let text = format!(
            "{{\"frames\":[\n{}\n],\"meta\":{{\"image\":{},\"size\":{},\"frameTags\":[\n{}\n],\"slices\":{}}}}}\n",
            lines(&frames),
            json!(format!("{name}.png")),
            json!({"w": image.w, "h": image.h}),
            lines(&self.tags),
            json!([{"name": "pivot", "keys": [key]}]),
        );
        let path = path.with_extension("json");
        std::fs::write(&path, text).with_context(|| format!("writing {}", path.display()))
    }
}

/// The items of a JSON array, one a line.
fn lines(values: &[Value]) -> String {
    values.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n")
}
