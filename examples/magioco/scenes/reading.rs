//! An event's text, with what it gives, takes and brings on.

use super::stage::Pose;
use super::{BAD, GOOD, MARGIN, Next, PAGE, advanced, bag, pause, stage};
use crate::game::Magioco;
use crate::rules::Foe;
use crate::saves::TEXT_WIDTHS;
use crate::story::{Amount, Event};
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::ui::TextPane;
use action_rpg_engine::{Color, Rect, vec2};

/// Waits for the player to have read the text.
pub struct Reading {
    text: TextPane,
    foes: Vec<Foe>,
}

impl Reading {
    /// For the event that the game has entered.
    pub fn new(game: &Magioco, cx: &mut Context) -> Self {
        let widest = PAGE.grown(-MARGIN).size() - vec2(4.0, 0.0);
        let width = (widest.x * game.text_width as f32 / *TEXT_WIDTHS.end() as f32).round();
        let mut text =
            TextPane::new(Rect::at((PAGE.center() - vec2(width, widest.y) / 2.0).floor(), vec2(width, widest.y)));
        if let Some(event) = game.story.events.get(&game.progress.event) {
            text.push(&cx.assets.font, &event.text, Color::CREAM);
            let outcomes = outcomes(game, event);
            if !outcomes.is_empty() {
                text.push(&cx.assets.font, "", Color::CREAM);
                text.push_spans(&cx.assets.font, outcomes.iter().map(|(words, color)| (words.as_str(), *color)));
            }
        }
        text.scroll_to(0);
        text.arrows_scroll = true;
        if game.progress.gifts.iter().any(|gift| gift.count >= 0) {
            cx.audio.play("coin");
        }
        Self { text, foes: game.progress.awaiting(&game.story) }
    }
}

/// A sentence for each sort of thing that the event does.
fn outcomes(game: &Magioco, event: &Event) -> Vec<(String, Color)> {
    let gifts = |is_gain: bool| {
        let named = |gift: &Amount| format!("{} {}", gift.item, bag::count(&game.story, gift));
        game.progress.gifts.iter().filter(|gift| (gift.count >= 0) == is_gain).map(named).collect()
    };
    let health = |is_shown: bool| Vec::from_iter(is_shown.then(|| format!("{} health", event.damage.unsigned_abs())));
    let sentences: [(_, Vec<String>, _); 5] = [
        ("You get", gifts(true), Color::GOLD),
        ("You part with", gifts(false), Color::GREY),
        ("You gain", health(event.damage < 0), GOOD),
        ("You lose", health(event.damage > 0), BAD),
        ("You face", game.progress.awaiting(&game.story).iter().map(|foe| foe.name.to_string()).collect(), BAD),
    ];
    let said = sentences.into_iter().filter(|(_, things, _)| !things.is_empty());
    said.map(|(verb, things, color)| (format!("{verb} {}.  ", things.join(", ")), color)).collect()
}

impl Scene<Magioco> for Reading {
    fn name(&self) -> &'static str {
        "reading"
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        if pause::is_wanted(cx) {
            return pause::open(game, cx);
        }
        if self.text.update(cx) || !cx.wants_next() {
            return Transition::Stay;
        }
        if !self.text.is_at_end() {
            self.text.turn_page();
            return Transition::Stay;
        }
        let before = game.progress.health;
        game.progress.confirm(&game.story);
        cx.audio.play(match game.progress.health - before {
            0 => "menu_move",
            ..0 => "hurt",
            _ => "heart",
        });
        advanced(game, cx)
    }

    fn draw(&self, game: &Magioco, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        stage::backdrop(painter, &game.progress);
        for (index, place) in stage::places(self.foes.len(), 0) {
            stage::figure(painter, &self.foes[index].name, place, Pose::STILL);
        }
        stage::health(painter, game.progress.health, 0);
        pause::draw_button(painter, cx);
        painter.panel("ui/frame", PAGE);
        self.text.draw(painter);
        painter.icon("ui/more", PAGE.max - vec2(21.0, 10.0));
    }
}
