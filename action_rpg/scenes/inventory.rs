use super::Next;
use crate::controls::Action;
use crate::items::Item;
use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::{HEADING, MenuAction, Typewriter};
use action_rpg_engine::{Color, IVec2, Rect, STEP, Vec2, ivec2, vec2};

const GRID: IVec2 = ivec2(5, 4);
const CELL: f32 = 26.0;
const SIZE: Vec2 = vec2(160.0, 184.0);
/// Seconds that it takes to slide in, and out.
const SLIDE: f32 = 0.35;

/// What the hero owns, sliding in from the top. The usable item under the cursor becomes the chosen one.
pub(super) struct Inventory {
    /// The cursor's column and row. Rows go on for as long as there are items.
    cursor: IVec2,
    /// From 0, out of sight, to 1.
    shown: f32,
    is_closing: bool,
}

fn owned(session: &Session) -> impl Iterator<Item = &Item> {
    session.project.items.0.iter().filter(|item| session.progress.count(&item.id) > 0)
}

fn cell_of(index: usize) -> IVec2 {
    ivec2(index as i32 % GRID.x, index as i32 / GRID.x)
}

impl Inventory {
    pub fn new(session: &Session) -> Self {
        let chosen = owned(session).position(|item| item.id == session.progress.chosen);
        Self { cursor: cell_of(chosen.unwrap_or(0)), shown: 0.0, is_closing: false }
    }

    fn item<'a>(&self, session: &'a Session) -> Option<&'a Item> {
        owned(session).nth((self.cursor.y * GRID.x + self.cursor.x) as usize)
    }
}

impl Scene<Session> for Inventory {
    fn name(&self) -> &'static str {
        "inventory"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        self.shown = (self.shown + if self.is_closing { -STEP } else { STEP } / SLIDE).min(1.0);
        if self.is_closing {
            return if self.shown <= 0.0 { Next::Pop } else { Next::Stay };
        }
        let (before, last) =
            (self.cursor, ivec2(GRID.x - 1, (GRID.y - 1).max(cell_of(owned(session).count().saturating_sub(1)).y)));
        self.is_closing = session.was_pressed(Action::Inventory, cx);
        for action in cx.menu_keys().pressed(&cx.input) {
            match action {
                MenuAction::Up => self.cursor.y -= 1,
                MenuAction::Down => self.cursor.y += 1,
                MenuAction::Left => self.cursor.x -= 1,
                MenuAction::Right => self.cursor.x += 1,
                MenuAction::Confirm | MenuAction::Back => self.is_closing = true,
            }
            self.cursor = self.cursor.clamp(IVec2::ZERO, last);
        }
        if let Some(item) = self.item(session).filter(|item| {
            item.action.is_some()
                && (self.cursor != before || self.is_closing)
                && item.id != session.project.config.hero.weapon
        }) {
            session.progress.chosen = item.id.clone();
        }
        if self.is_closing || self.cursor != before {
            cx.audio.play(if self.is_closing { "menu_close" } else { "menu_move" });
        }
        Next::Stay
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        let (screen, away) = (painter.view().size, (1.0 - self.shown).powi(2));
        painter.dim(0.4 * self.shown.max(0.0));
        let top = (screen.y - SIZE.y - 8.0).min((screen.y - SIZE.y) / 2.0 + 12.0);
        let area = Rect::at(vec2((screen.x - SIZE.x) / 2.0, top - away * screen.y).floor(), SIZE);
        painter.panel("ui/frame", area);
        painter.text("Inventory", vec2(area.center().x, area.min.y + 6.0), TextStyle::centered(HEADING));
        let scroll = ivec2(0, (self.cursor.y + 1 - GRID.y).max(0));
        let center = |cell: IVec2| area.min + vec2(28.0, 33.0) + (cell - scroll).as_vec2() * CELL;
        let mut items = owned(session).skip((scroll.y * GRID.x) as usize);
        for cell in (0..GRID.element_product() as usize).map(|index| cell_of(index) + scroll) {
            painter.rect(Rect::around(center(cell), Vec2::splat(11.0)), Color::INK.faded(0.7));
            let Some(item) = items.next() else { continue };
            if item.id == session.progress.chosen {
                painter.icon("ui/slot", center(cell));
            }
            painter.icon(&item.icon, center(cell));
            if item.max > 1 {
                painter.text(
                    &session.progress.count(&item.id).to_string(),
                    center(cell) + vec2(12.0, 0.0),
                    TextStyle::right(Color::WHITE),
                );
            }
        }
        painter.icon("ui/select", center(self.cursor));
        if let Some(item) = self.item(session) {
            let font = &cx.assets.font;
            painter.text(&item.name, vec2(area.center().x, area.min.y + 127.0), TextStyle::centered(Color::WHITE));
            let mut text = Typewriter::new(&session.fill_in(&item.description, cx), font, SIZE.x - 20.0, 3);
            text.advance();
            text.draw(painter, area.min + vec2(10.0, 141.0), font.line_height);
        }
    }
}
