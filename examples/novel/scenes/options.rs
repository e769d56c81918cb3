//! Places a page's dialogue box and options so that every label can be read.

use super::SCREEN;
use crate::rules::{Choice, Play, Story, Target};
use action_rpg_engine::assets::Font;
use action_rpg_engine::ui::{Button, Buttons, Entry};
use action_rpg_engine::{Rect, vec2};

const DIALOGUE: Rect = Rect::new(38.0, 123.0, 308.0, 60.0);
const BUTTON: Rect = Rect::new(0.0, 186.0, 124.0, 27.0);
/// How far the dialogue box may rise to make room for a stack of options.
const MAX_RISE: f32 = 72.0;
const GAP: f32 = 2.0;

/// What a page shows, and where.
pub struct Layout {
    pub text: String,
    pub dialogue: Rect,
    pub buttons: Buttons<usize>,
}

/// Short options stand side by side, and longer ones are stacked. Those too long even for that are told in the text.
pub fn lay_out(story: &Story, play: &Play, font: &Font) -> Layout {
    let entries = |before_need: char| {
        let entry = |(index, Choice { label, target }): (usize, &Choice)| {
            let need = if let Target::Needs(item) = target { story.items.get(item) } else { None };
            let need = need.map(|item| format!("{before_need}(needs {})", item.name.trim())).unwrap_or_default();
            Entry::new(index, format!("{label}{need}")).enabled(matches!(target, Target::Open(_)))
        };
        play.choices.iter().enumerate().map(entry).collect::<Vec<_>>()
    };
    let height = |label: &str, width| Button::height_for(label, width, font);
    let size = BUTTON.size() * vec2(play.choices.len() as f32, 1.0);
    let buttons = Buttons::row(Rect::at(vec2((SCREEN.x - size.x) / 2.0, BUTTON.min.y), size), entries('\n'));
    let mut row = Layout { text: play.text(story).to_owned(), dialogue: DIALOGUE, buttons };
    if row.buttons.buttons.iter().all(|(_, button)| height(&button.label, button.area.size().x) <= BUTTON.size().y) {
        return row;
    }

    let (entries, width) = (entries(' '), DIALOGUE.size().x);
    let total = entries.iter().map(|entry| height(&entry.label, width) + GAP).sum::<f32>() - GAP;
    let rise = (total - BUTTON.size().y).max(0.0);
    if rise > MAX_RISE {
        row.text.extend(entries.iter().map(|entry| format!("\n{}. {}", entry.id + 1, entry.label)));
        row.buttons.buttons.iter_mut().for_each(|(id, button)| button.label = format!("{}. {}", *id + 1, button.label));
        return row;
    }
    let mut top = BUTTON.min.y - rise;
    let stack = entries.into_iter().map(|entry| {
        let area = Rect::new(DIALOGUE.min.x, top, width, height(&entry.label, width));
        top = area.max.y + GAP;
        (entry.id, Button::new(area, entry.label).enabled(entry.is_enabled))
    });
    Layout { dialogue: DIALOGUE.moved(vec2(0.0, -rise)), buttons: Buttons::new(stack), ..row }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Script;
    use action_rpg_engine::assets::{Assets, Files};

    #[test]
    fn a_label_of_any_length_can_be_read_with_what_it_needs() {
        let font = Assets::load(Files::ReadOnly(env!("CARGO_MANIFEST_DIR").into())).font;
        for (words, is_stacked, is_told) in [(1, false, false), (8, true, false), (90, false, true)] {
            let title = "word ".repeat(words);
            let script = "[item]\n{1,\"Key\",\"k\"}\n[1]\noption={2,2,2}\nitem={-1,-1,1}\n[2]\ntitle=";
            let story = Script::parse(&format!("{script}\"{title}\"")).story;
            let Layout { text, dialogue, buttons } = lay_out(&story, &Play::new(&story, ""), &font);
            let Button { label, area, .. } = &buttons.buttons[2].1;
            assert_eq!((dialogue != DIALOGUE, text.ends_with("word (needs Key)")), (is_stacked, is_told));
            assert!(is_told || Button::height_for(label, area.size().x, &font) <= area.size().y);
            assert!(label.ends_with("(needs Key)") && area.max.y <= SCREEN.y);
        }
    }
}
