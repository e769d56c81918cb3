//! Saving: asks whether, under what name, and whether to replace an older save.

use crate::novel::Novel;
use action_rpg_engine::app::{Context, Scene, Transition};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::saves::SaveName;
use action_rpg_engine::ui::{Answer, Prompt, Question};
use action_rpg_engine::{Error, Result};

const MAX_LETTERS: usize = 24;

/// A question, or else the prompt for a name.
pub struct Saving {
    question: Option<Question>,
    prompt: Prompt,
    /// The save that the question is about, if it is not the first question.
    replacing: Option<SaveName>,
}

impl Saving {
    /// Suggests the player's name, if a file can have it.
    pub fn new(game: &Novel) -> Self {
        let mut prompt = Prompt::new("Name this save", MAX_LETTERS);
        SaveName::new(&game.play.name).iter().for_each(|name| prompt.field.set_text(name.as_str()));
        Self { question: Some(Question::new("Save the game?", "Yes", "No").yes_first()), prompt, replacing: None }
    }

    fn advance(&mut self, game: &mut Novel, cx: &mut Context) -> Result<Transition<Novel>> {
        if let Some(question) = &mut self.question {
            let Some(is_yes) = question.update(cx) else { return Ok(Transition::Stay) };
            self.question = None;
            return match (self.replacing.take(), is_yes) {
                (Some(name), true) => write(game, cx, &name),
                (None, false) => Ok(Transition::Pop),
                _ => Ok(Transition::Stay),
            };
        }
        let name = match self.prompt.update(cx) {
            Some(Answer::Given(typed)) => SaveName::new(&typed)?,
            Some(Answer::Cancelled) => return Ok(Transition::Pop),
            None => return Ok(Transition::Stay),
        };
        if !game.saves.contains(&name) {
            return write(game, cx, &name);
        }
        if !matches!(game.read_save(&name), Ok(Some(_))) {
            return Err(Error::invalid("A damaged save or another file has that name."));
        }
        self.question = Some(Question::new(format!("Replace the save \"{name}\"?"), "Replace", "No"));
        self.replacing = Some(name);
        Ok(Transition::Stay)
    }
}

fn write(game: &mut Novel, cx: &mut Context, name: &SaveName) -> Result<Transition<Novel>> {
    game.saves.write(name, &game.play.save().to_json())?;
    game.saved = Some(game.play.save());
    cx.audio.play("save");
    cx.notify(format!("Saved as \"{name}\"."));
    Ok(Transition::Pop)
}

impl Scene<Novel> for Saving {
    fn name(&self) -> &'static str {
        "saving"
    }

    fn step(&mut self, game: &mut Novel, cx: &mut Context) -> Transition<Novel> {
        self.advance(game, cx).unwrap_or_else(|error| {
            self.prompt.note = error.to_string();
            Transition::Stay
        })
    }

    fn draw(&self, _: &Novel, cx: &Context, frame: &mut Frame) {
        let mut painter = frame.ui(&cx.assets);
        match &self.question {
            Some(question) => question.draw(&mut painter),
            None => self.prompt.draw(&mut painter),
        }
    }
}
