//! The backpack: how the player feels, and what they carry.

use super::gallery::Role;
use crate::novel::Novel;
use crate::rules::Item;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Paint, Painter, TextStyle};
use action_rpg_engine::input::Key;
use action_rpg_engine::ui::{Button, HEADING, MenuAction};
use action_rpg_engine::{Color, Rect, Vec2, vec2};

const PANEL: Rect = Rect::new(72.0, 30.0, 240.0, 152.0);
const PORTRAIT: Rect = Rect::new(94.0, 60.0, 56.0, 56.0);
const COLUMNS: usize = 5;
const SLOTS: usize = COLUMNS * 4;

/// A grid of items, which turns to further pages if they do not all fit.
pub struct Backpack {
    close: Button,
    /// An index into the bag.
    selected: usize,
}

impl Backpack {
    /// With the first item selected.
    pub fn new() -> Self {
        let close = Button::new(Rect::new(PANEL.max.x - 52.0, PANEL.min.y + 7.0, 42.0, 17.0), "Close");
        Self { close, selected: 0 }
    }

    fn slots(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let first = self.selected / SLOTS * SLOTS;
        (0..SLOTS).map(move |slot| {
            let cell = vec2((slot % COLUMNS) as f32, (slot / COLUMNS) as f32);
            (first + slot, Rect::at(vec2(180.0, 59.0) + cell * 25.0, Vec2::splat(22.0)))
        })
    }
}

impl Scene<Novel> for Backpack {
    fn name(&self) -> &'static str {
        "backpack"
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        let by_key = cx.input.was_pressed(Key::B) || cx.wants(MenuAction::Back) || cx.wants(MenuAction::Confirm);
        if by_key || self.close.is_clicked(cx) || cx.input.clicked && !PANEL.contains(cx.pointer()) {
            cx.audio.play("menu_close");
            return Transition::Pop;
        }
        let row = COLUMNS as isize;
        let moves = [(MenuAction::Left, -1), (MenuAction::Right, 1), (MenuAction::Up, -row), (MenuAction::Down, row)];
        let by_keys: isize = moves.iter().filter(|(action, _)| cx.wants(*action)).map(|(_, shift)| shift).sum();
        let shift = by_keys - cx.input.wheel.y.round() as isize * row;
        let hovered = self.slots().find(|(_, slot)| cx.input.pointer_moved && slot.contains(cx.pointer()));
        let wanted = hovered.map_or(self.selected.saturating_add_signed(shift), |(index, _)| index);
        let wanted = wanted.min(game.play.bag.len().saturating_sub(1));
        if std::mem::replace(&mut self.selected, wanted) != wanted {
            cx.audio.play("menu_move");
        }
        Transition::Stay
    }

    fn draw(&self, game: &Novel, cx: &Context, frame: &mut Frame) {
        let (mut painter, play, font) = (frame.ui(&cx.assets), &game.play, &cx.assets.font);
        painter.dim(0.5);
        painter.panel("ui/frame", PANEL);
        let pages = play.bag.len().div_ceil(SLOTS);
        let page = if pages > 1 { format!("  {}/{pages}", self.selected / SLOTS + 1) } else { String::new() };
        painter.text(&format!("Backpack{page}"), PANEL.min + vec2(12.0, 11.0), TextStyle::left(HEADING));
        self.close.draw(&mut painter, self.close.is_hovered(cx));

        let portrait = game.gallery.get(&cx.assets, play.mood.as_ref().map(|mood| &*mood.portrait), Role::Portrait);
        painter.panel("ui/frame", PORTRAIT.grown(3.0));
        painter.contained(portrait, PORTRAIT, Paint::PLAIN);
        let below = |down| PORTRAIT.foot() + vec2(0.0, down);
        painter.text(&font.shortened(&play.name, 88.0), below(8.0), TextStyle::centered(Color::GOLD));
        if let Some(mood) = &play.mood {
            painter.text(&format!("Happiness {}", mood.happiness), below(23.0), TextStyle::centered(Color::CREAM));
            let bar = Rect::around(below(39.0), vec2(31.0, 2.0));
            painter.gauge(bar, mood.happiness as f32 / 100.0, Color::hex(0xe85c42));
        }

        let item_at = |index| game.story.items.get(play.bag.get(index)?);
        for (index, slot) in self.slots() {
            painter.icon("ui/slot", slot.center());
            item_at(index).into_iter().for_each(|item| draw_icon(&mut painter, game, item, slot.center()));
            if index == self.selected && !play.bag.is_empty() {
                painter.icon("ui/select", slot.center());
            }
        }
        let caption = font.shortened(item_at(self.selected).map_or("Nothing yet", |item| item.name.trim()), 220.0);
        let middle = (PANEL.max.x - 10.0 - font.width(&caption) / 2.0).min(241.0).floor();
        painter.text(&caption, vec2(middle, 162.0), TextStyle::centered(Color::CREAM));
    }
}

/// An item's icon, with its middle at `center`.
pub fn draw_icon(painter: &mut Painter, game: &Novel, item: &Item, center: Vec2) {
    let icon = game.gallery.get(painter.assets, Some(&item.icon), Role::Icon);
    painter.contained(icon, Rect::around(center, Role::Icon.size() / 2.0), Paint::PLAIN);
}
