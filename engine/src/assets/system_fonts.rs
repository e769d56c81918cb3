//! The fonts that are installed on the system. They are first looked at when a letter is asked for.

use glam::{Vec2, vec2};
use image::RgbaImage;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use std::ops::Range;
use std::sync::{Arc, LazyLock, OnceLock};
use vello_cpu::kurbo::{Affine, BezPath, Stroke};

/// Plain families that go well with a pixel font, best first. Those without Chinese lead, since Chinese fonts
/// draw other alphabets too wide.
const FAVOURITES: [&str; 9] = [
    "DejaVu Sans",
    "Noto Sans",
    "Segoe UI",
    "Helvetica",
    "Noto Sans CJK TC",
    "Microsoft JhengHei",
    "PingFang TC",
    "WenQuanYi Micro Hei",
    "Droid Sans Fallback",
];

/// How much thicker strokes are made, in ems, so that they stand up beside pixel letters.
const EMBOLDEN: f64 = 0.02;

/// One face of a font file.
pub(crate) struct Face {
    pub name: String,
    pub file: Arc<Vec<u8>>,
    pub index: u32,
}

/// A face whose letters are listed when it is first asked for one, and whose file is kept once it has one.
struct Candidate {
    id: fontdb::ID,
    letters: OnceLock<Vec<Range<u32>>>,
    face: OnceLock<Option<Face>>,
}

static INSTALLED: LazyLock<(fontdb::Database, Vec<Candidate>)> = LazyLock::new(|| {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_cached_key(|face| {
        let favourite = FAVOURITES.iter().position(|name| face.families.iter().any(|(family, _)| family == name));
        let is_styled = face.style != fontdb::Style::Normal || face.stretch != fontdb::Stretch::Normal;
        let boldness = face.weight.0.abs_diff(fontdb::Weight::NORMAL.0);
        (is_styled, boldness, favourite.unwrap_or(usize::MAX), face.post_script_name.clone())
    });
    let candidate =
        |face: &&fontdb::FaceInfo| Candidate { id: face.id, letters: OnceLock::new(), face: OnceLock::new() };
    let candidates = faces.iter().map(candidate).collect();
    (database, candidates)
});

/// The letters that a face has outlines for, as sorted runs.
fn letters_of(file: &[u8], index: u32) -> Vec<Range<u32>> {
    let font = FontRef::from_index(file, index).ok().filter(|font| font.outline_glyphs().format().is_some());
    let mut letters: Vec<_> =
        font.iter().flat_map(|font| font.charmap().mappings()).map(|(letter, _)| letter).collect();
    letters.sort_unstable();
    letters.chunk_by(|a, b| b - a <= 1).map(|run| run[0]..run[run.len() - 1].saturating_add(1)).collect()
}

impl Face {
    /// The best installed face that has `letter`.
    pub fn with(letter: char) -> Option<&'static Self> {
        let ((database, candidates), letter) = (&*INSTALLED, u32::from(letter));
        let has_letter = |candidate: &&Candidate| {
            let runs =
                candidate.letters.get_or_init(|| database.with_face_data(candidate.id, letters_of).unwrap_or_default());
            runs.get(runs.partition_point(|run| run.end <= letter)).is_some_and(|run| run.contains(&letter))
        };
        candidates.iter().filter(has_letter).find_map(|candidate| {
            let name = &database.face(candidate.id)?.post_script_name;
            let read = |file: &[u8], index| Self { name: name.clone(), file: Arc::new(file.to_vec()), index };
            candidate.face.get_or_init(|| database.with_face_data(candidate.id, read)).as_ref()
        })
    }

    fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(&self.file, self.index).ok()
    }

    /// How far `letter` moves the pen, in ems.
    pub fn advance(&self, letter: char) -> Option<f32> {
        let font = self.font()?;
        font.glyph_metrics(Size::new(1.0), LocationRef::default()).advance_width(font.charmap().map(letter)?)
    }

    /// `letter` in white at `em` pixels, and where its top left lies from the pen on the baseline.
    pub fn draw(&self, letter: char, em: u16) -> Option<(RgbaImage, Vec2)> {
        let (font, mut pen) = (self.font()?, Pen::default());
        font.outline_glyphs().get(font.charmap().map(letter)?)?.draw(Size::new(em.into()), &mut pen).ok()?;
        let (path, stroke) = (Affine::FLIP_Y * pen.0, f64::from(em) * EMBOLDEN);
        let bounds = path.control_box().inflate(stroke, stroke).expand();
        if path.is_empty() || bounds.size().max_side() > f64::from(em) * 8.0 {
            return None;
        }
        let (width, height) = (bounds.width() as u16, bounds.height() as u16);
        let (mut canvas, mut pixmap) =
            (vello_cpu::RenderContext::new(width, height), vello_cpu::Pixmap::new(width, height));
        canvas.set_transform(Affine::translate(-bounds.origin().to_vec2()));
        canvas.set_stroke(Stroke::new(stroke));
        canvas.fill_path(&path);
        canvas.stroke_path(&path);
        canvas.flush();
        canvas.render(&mut pixmap, &mut vello_cpu::Resources::new());
        let white = pixmap.data_as_u8_slice().chunks(4).flat_map(|pixel| [255, 255, 255, pixel[3]]);
        Some((
            RgbaImage::from_vec(width.into(), height.into(), white.collect())?,
            vec2(bounds.x0 as f32, bounds.y0 as f32),
        ))
    }
}

#[derive(Default)]
struct Pen(BezPath);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to((x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to((x, y));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to((x1, y1), (x, y));
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.curve_to((x1, y1), (x2, y2), (x, y));
    }

    fn close(&mut self) {
        self.0.close_path();
    }
}

/// Gives egui a font for a letter that its own lack.
pub(crate) fn font_for_panels(request: &egui::epaint::text::FallbackRequest) -> Option<egui::epaint::text::FontInsert> {
    let face = Face::with(request.cluster.chars().next()?)?;
    let data = egui::FontData::from_blob(face.file.clone(), face.index);
    Some(egui::epaint::text::FontInsert::new(&face.name, data, Vec::new()))
}
