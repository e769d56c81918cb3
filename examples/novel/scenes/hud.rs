//! The two corner buttons and the stat bar.

use super::backpack::draw_icon;
use super::{ORANGE, SCREEN};
use crate::novel::Novel;
use crate::rules::Play;
use action_rpg_engine::app::Context;
use action_rpg_engine::draw::{Painter, TextStyle};
use action_rpg_engine::input::{Key, PadButton};
use action_rpg_engine::ui::Button;
use action_rpg_engine::{Color, Rect, STEP, vec2};

/// How far a corner button reaches in from its side of the screen.
pub const CORNER: f32 = 30.0;
const BAR: Rect = Rect::new(363.0, 55.0, 6.0, 80.0);
/// How fast the bar follows the stat, in points a second.
const BAR_SPEED: f32 = 80.0;

/// What a corner button asks for.
pub enum Request {
    Backpack,
    Save,
}

/// The HUD of one page, which shows what changed since the last.
pub struct Hud {
    backpack: Button,
    save: Button,
    shown_stat: f32,
    /// How many items the bag held before.
    old_items: usize,
    has_opened: bool,
}

impl Hud {
    /// `before` is the play as the player last saw it.
    pub fn new(before: &Play) -> Self {
        let corner =
            |x, icon, color| Button::new(Rect::new(x, 6.0, 24.0, 24.0), "").icon(icon).colored(Color::hex(color));
        Self {
            backpack: corner(6.0, "ui/bag", 0xbd3338),
            save: corner(SCREEN.x - CORNER, "ui/disk", 0x2b70b0),
            shown_stat: before.stat.clamp(0, 100) as f32,
            old_items: before.bag.len(),
            has_opened: false,
        }
    }

    /// Lets one step pass.
    pub fn update(&mut self, game: &Novel, cx: &mut Context) -> Option<Request> {
        if !std::mem::replace(&mut self.has_opened, true) && game.play.bag.len() > self.old_items {
            cx.audio.play("secret");
        }
        let reach = BAR_SPEED * STEP;
        self.shown_stat += (game.play.stat.clamp(0, 100) as f32 - self.shown_stat).clamp(-reach, reach);
        let mut asks = |button: &Button, key: Key, pad: PadButton| {
            let by_key = cx.input.was_pressed(key) || cx.input.was_pressed(pad);
            if by_key {
                cx.audio.play("menu_select");
            }
            by_key || button.is_clicked(cx)
        };
        if asks(&self.backpack, Key::B, PadButton::North) {
            return Some(Request::Backpack);
        }
        asks(&self.save, Key::S, PadButton::West).then_some(Request::Save)
    }

    /// Paints it.
    pub fn draw(&self, game: &Novel, cx: &Context, painter: &mut Painter) {
        [&self.backpack, &self.save].iter().for_each(|button| button.draw(painter, button.is_hovered(cx)));

        let (font, middle) = (&cx.assets.font, BAR.center().x);
        let plate = Rect::new(middle - 16.0, BAR.min.y - 6.0, 32.0, BAR.size().y + 23.0);
        painter.panel("ui/plate", plate);
        painter.gauge(BAR, self.shown_stat / 100.0, ORANGE);
        let value = font.shortened(&game.play.stat.to_string(), plate.size().x - 2.0);
        painter.text(&value, vec2(middle, BAR.max.y + 4.0), TextStyle::centered(Color::CREAM));
        // The name has a plate of its own, which grows to the left.
        let name = font.shortened(game.story.stat.name.trim(), SCREEN.x - 2.0 * CORNER);
        if !name.is_empty() {
            let width = (font.width(&name) + 8.0).max(plate.size().x);
            let tab = Rect::new(plate.max.x - width, plate.min.y - 15.0, width, 16.0);
            painter.panel("ui/plate", tab);
            painter.text(&name, vec2(tab.center().x.floor(), tab.min.y + 2.0), TextStyle::centered(ORANGE));
        }

        let new_items = game.play.bag.iter().skip(self.old_items).filter_map(|id| game.story.items.get(id));
        for (item, row) in new_items.zip(0..4u8) {
            let name = font.shortened(&format!("+ {}", item.name.trim()), 140.0);
            let area = Rect::new(34.0, 7.0 + 23.0 * f32::from(row), font.width(&name) + 30.0, 22.0);
            painter.panel("ui/plate", area);
            draw_icon(painter, game, item, area.min + 11.0);
            painter.text(&name, area.min + vec2(23.0, 6.0), TextStyle::left(Color::GOLD));
        }
    }
}
