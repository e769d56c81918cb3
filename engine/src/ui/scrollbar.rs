use crate::app::Context;
use crate::draw::Painter;
use crate::input::{Key, MouseButton, Trigger};
use crate::{Color, Rect};

const ROWS_A_NOTCH: f32 = 3.0;
const SHORTEST_THUMB: f32 = 8.0;

/// Which rows of how many show, and where the bar that tells so is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scroll {
    pub track: Rect,
    pub first: usize,
    /// What `first` is at the very end.
    pub last_first: usize,
    pub shown: usize,
}

impl Scroll {
    pub const WIDTH: f32 = 3.0;

    /// The rows that a page turns by. One stays, to read on from.
    pub fn page(self) -> usize {
        self.shown.saturating_sub(1).max(1)
    }

    fn thumb(self) -> Rect {
        let length = self.track.size().y;
        let height = (length * self.shown as f32 / (self.last_first + self.shown) as f32).max(SHORTEST_THUMB).round();
        let top = ((length - height) * self.first as f32 / self.last_first as f32).round();
        Rect::new(self.track.min.x, self.track.min.y + top, Self::WIDTH, height)
    }

    /// Paints the bar, unless all rows show.
    pub fn draw(self, painter: &mut Painter) {
        if self.last_first > 0 {
            painter.rect(self.track, Color::GREY.faded(0.2));
            painter.rect(self.thumb(), Color::GOLD.faded(0.8));
        }
    }
}

/// Scrolling by wheel, PageUp, PageDown and dragging.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Scrollbar {
    /// While the thumb is dragged, how far below its top it is held.
    grip: Option<f32>,
    /// A touchpad scrolls by less than a row.
    spare_rows: f32,
}

impl Scrollbar {
    pub fn is_dragged(&self) -> bool {
        self.grip.is_some()
    }

    /// The row that is first after this step's input.
    pub fn update(&mut self, cx: &Context, scroll: Scroll) -> usize {
        if scroll.last_first == 0 {
            *self = Self::default();
            return 0;
        }
        let (pointer, thumb) = (cx.pointer(), scroll.thumb());
        if cx.input.clicked && scroll.track.grown(2.0).contains(pointer) {
            let is_on_thumb = (thumb.min.y..thumb.max.y).contains(&pointer.y);
            self.grip = Some(if is_on_thumb { pointer.y - thumb.min.y } else { thumb.size().y / 2.0 });
        } else if !cx.input.mouse_buttons().contains(&MouseButton::Left) {
            self.grip = None;
        }
        let first = if let Some(grip) = self.grip {
            let along = (pointer.y - grip - scroll.track.min.y) / (scroll.track.size().y - thumb.size().y).max(1.0);
            (along * scroll.last_first as f32).round() as usize
        } else {
            let pages = cx.input.strokes(Trigger::key(Key::PageDown)) as f32
                - cx.input.strokes(Trigger::key(Key::PageUp)) as f32;
            let page = scroll.page() as f32;
            let rows = self.spare_rows + pages * page - cx.input.wheel.y * ROWS_A_NOTCH.min(page);
            self.spare_rows = rows.fract();
            scroll.first.saturating_add_signed(rows as isize)
        };
        first.min(scroll.last_first)
    }
}
