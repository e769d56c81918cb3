//! The saves, as a row of cards that slides.

use super::backpack::draw_icon;
use super::curtain::backdrop;
use super::{ORANGE, SCREEN, page::Page, title::to_title};
use crate::novel::Novel;
use crate::rules::{Play, Save};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, Painter, TextStyle};
use action_rpg_engine::saves::SaveName;
use action_rpg_engine::ui::{Button, HEADING, MenuAction};
use action_rpg_engine::{Color, Rect, Result, vec2};

const CARD: Rect = Rect::new(104.0, 40.0, 176.0, 122.0);
const CARD_SPACING: f32 = 190.0;
/// The share of the way that the cards slide in a step.
const EASE: f32 = 0.12;
const ICONS: usize = 6;

struct Card {
    name: SaveName,
    save: Result<Save>,
}

/// The Load screen.
pub struct Load {
    cards: Result<Vec<Card>>,
    selected: usize,
    /// The card in the middle of the screen, which is between two while they slide.
    position: f32,
}

impl Load {
    /// With the newest save first. Files that are no saves are left out.
    pub fn new(game: &mut Novel, cx: &mut Context) -> Self {
        let card = |name| Some(Card { save: game.read_save(&name).transpose()?, name });
        let cards = game.saves.list().map(|names| names.into_iter().filter_map(card).collect::<Vec<_>>());
        for save in cards.iter().flatten().flat_map(|card| &card.save) {
            game.gallery.prepare_icons(&mut cx.assets, &game.story, &save.bag);
        }
        Self { cards, selected: 0, position: 0.0 }
    }

    fn cards(&self) -> &[Card] {
        self.cards.as_deref().unwrap_or_default()
    }

    fn save(&self) -> Option<&Save> {
        self.cards().get(self.selected)?.save.as_ref().ok()
    }

    /// Each button, with the key that does the same.
    fn buttons(&self) -> [(MenuAction, Button); 4] {
        let button = |x, label| Button::new(Rect::new(x, 184.0, 72.0, 22.0), label);
        [
            (MenuAction::Left, button(78.0, "Previous").enabled(self.selected > 0)),
            (MenuAction::Confirm, button(156.0, "Confirm").enabled(self.save().is_some())),
            (MenuAction::Right, button(234.0, "Next").enabled(self.selected + 1 < self.cards().len())),
            (MenuAction::Back, Button::new(Rect::new(6.0, 6.0, 44.0, 20.0), "Back")),
        ]
    }
}

impl Scene<Novel> for Load {
    fn name(&self) -> &'static str {
        "load"
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        cx.audio.set_music("valley");
        self.position += (self.selected as f32 - self.position) * EASE;
        let mut buttons = self.buttons().into_iter().filter(|(_, button)| button.is_enabled);
        let Some((action, _)) = buttons.find(|(action, button)| cx.wants(*action) || button.is_clicked(cx)) else {
            return Transition::Stay;
        };
        match (action, self.save()) {
            (MenuAction::Left | MenuAction::Right, _) => {
                self.selected = if action == MenuAction::Left { self.selected - 1 } else { self.selected + 1 };
                cx.audio.play("slide");
                Transition::Stay
            }
            (MenuAction::Confirm, Some(save)) => {
                game.play = Play::resume(&game.story, save);
                game.saved = Some(game.play.save());
                cx.audio.play("menu_select");
                Transition::only(Page::new(game, cx))
            }
            _ => {
                cx.audio.play("menu_back");
                to_title(game, cx)
            }
        }
    }

    fn draw(&self, game: &Novel, cx: &Context, frame: &mut Frame) {
        let (mut painter, middle) = (backdrop(game, cx, frame), SCREEN.x / 2.0);
        painter.dim(0.5);
        painter.heading("Load", vec2(middle, 8.0), TextStyle::centered(Color::GOLD), 2.0);
        for (index, card) in self.cards().iter().enumerate() {
            let away = index as f32 - self.position;
            if away.abs() < 2.0 {
                let area = CARD.moved(vec2((away * CARD_SPACING).round(), 0.0));
                card.draw(&mut painter, game, area);
                painter.rect(area, Color::INK.faded(away.abs().min(1.0) * 0.55));
            }
        }
        if self.cards().is_empty() {
            let notice = self.cards.as_ref().map_or_else(ToString::to_string, |_| "There are no saves yet.".into());
            painter.paragraph(&notice, Rect::new(40.0, 96.0, 304.0, 60.0), TextStyle::centered(Color::CREAM));
        } else {
            let count = format!("{} of {}", self.selected + 1, self.cards().len());
            painter.text(&count, vec2(middle, CARD.max.y + 6.0), TextStyle::centered(Color::CREAM));
        }
        self.buttons().iter().for_each(|(_, button)| button.draw(&mut painter, button.is_hovered(cx)));
    }
}

impl Card {
    fn draw(&self, painter: &mut Painter, game: &Novel, area: Rect) {
        painter.panel("ui/frame", area);
        let inside = area.grown(-12.0);
        let from = |top| Rect { min: inside.min + vec2(0.0, top), ..inside };
        let mut line = |text: &str, top, color| {
            let text = painter.assets.font.shortened(text.trim(), inside.size().x);
            painter.text(&text, from(top).min, TextStyle::left(color));
        };
        line(&format!("{}.json", self.name), -2.0, HEADING);
        let save = match &self.save {
            Ok(save) => save,
            Err(error) => {
                line("This save cannot be loaded:", 16.0, Color::CREAM);
                painter.paragraph(&error.to_string(), from(30.0), TextStyle::left(Color::GREY));
                return;
            }
        };
        line(&save.name, 14.0, Color::GOLD);
        line(&format!("{} {}", game.story.stat.name, save.stat), 28.0, Color::CREAM);
        let items = || save.bag.iter().filter_map(|id| game.story.items.get(id));
        let names: Vec<_> = items().take(ICONS + 1).map(|item| item.name.trim()).collect();
        let names = if names.is_empty() { "No items".into() } else { names.join(", ") };
        painter.gauge(Rect::at(from(41.0).min, vec2(inside.size().x, 4.0)), save.stat as f32 / 100.0, ORANGE);
        for slot in 0..ICONS {
            let center = from(52.0).min + vec2(11.0 + slot as f32 * 26.0, 11.0);
            painter.icon("ui/slot", center);
            items().nth(slot).into_iter().for_each(|item| draw_icon(painter, game, item, center));
        }
        painter.paragraph(&names, from(76.0).moved(vec2(0.0, 3.0)), TextStyle::left(Color::GREY));
    }
}
