//! A menu of the story, beside the bag.

use super::{MARGIN, Next, PAGE, advanced, bag, pause, stage};
use crate::game::Magioco;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::{Entry, HEADING, List, Pick};
use action_rpg_engine::{Rect, vec2};

const OPTIONS: Rect = Rect::new(0.0, PAGE.min.y, 264.0, PAGE.max.y - PAGE.min.y);
const BAG: Rect = Rect { min: vec2(OPTIONS.max.x, PAGE.min.y), max: PAGE.max };

/// Waits for the player to take an option.
pub struct Choosing {
    options: List<usize>,
    /// A title that is too long for the list, and shows above it.
    long_title: Option<String>,
    bag_page: i32,
}

impl Choosing {
    /// For the menu that the game has come to.
    pub fn new(game: &Magioco, menu: &str, cx: &Context) -> Self {
        let choices = game.progress.choices(&game.story).into_iter().enumerate();
        let entries = choices.map(|(index, label)| Entry::new(index, label.trim()));
        let mut options = List::new(entries).titled(menu.trim()).within(OPTIONS);
        let is_long = cx.assets.font.width(&options.title) > OPTIONS.grown(-MARGIN).size().x;
        Self { long_title: is_long.then(|| std::mem::take(&mut options.title)), options, bag_page: 0 }
    }
}

impl Scene<Magioco> for Choosing {
    fn name(&self) -> &'static str {
        "choosing"
    }

    fn step(&mut self, game: &mut Magioco, cx: &mut Context) -> Next {
        if pause::is_wanted(cx) {
            return pause::open(game, cx);
        }
        match self.options.update(cx) {
            Some(Pick::Chose(index)) => {
                game.progress.choose(&game.story, index);
                return advanced(game, cx);
            }
            Some(Pick::Nudged(_, way)) => self.bag_page += way,
            _ => self.bag_page += i32::from(cx.input.clicked && BAG.contains(cx.pointer())),
        }
        Transition::Stay
    }

    fn draw(&self, game: &Magioco, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        stage::backdrop(painter, &game.progress);
        stage::health(painter, game.progress.health, 0);
        pause::draw_button(painter, cx);
        self.options.draw(painter);
        if let Some(title) = &self.long_title {
            let lines = cx.assets.font.lines(title, PAGE.grown(-MARGIN).size().x).len().min(8);
            let height = lines as f32 * cx.assets.font.line_height + 2.0 * MARGIN;
            let area = Rect::new(0.0, PAGE.min.y - height, PAGE.size().x, height);
            painter.panel("ui/frame", area);
            painter.paragraph(title, area.grown(-MARGIN), TextStyle::left(HEADING));
        }
        bag::draw(painter, &game.story, &game.progress.bag.0, BAG, self.bag_page);
    }
}
