use super::list::chosen;
use super::{
    Next,
    options::Options,
    slots::{Purpose, Slots},
};
use crate::controls::Action;
use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::ui::{Entry, List, Pick};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Resume,
    Reset,
    Save,
    Options,
    Quit,
}

const CHOICES: [Choice; 5] = [Choice::Resume, Choice::Reset, Choice::Save, Choice::Options, Choice::Quit];

/// The pause menu, over the frozen world.
pub(super) struct Pause {
    list: List<Choice>,
}

impl Default for Pause {
    fn default() -> Self {
        Self {
            list: List::new(CHOICES.map(|choice| Entry::new(choice, format!("{choice:?}"))))
                .titled("Paused")
                .wide(104.0),
        }
    }
}

impl Scene<Session> for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let pick = self.list.update(cx);
        if pick == Some(Pick::Back) || (pick.is_none() && session.was_pressed(Action::Pause, cx)) {
            return Next::Pop;
        }
        let Some(choice) = chosen(pick) else { return Next::Stay };
        match choice {
            Choice::Resume => Next::Pop,
            Choice::Reset => session.reset(cx),
            Choice::Save => Next::push(Slots::new(Purpose::Save, session)),
            Choice::Options => Next::push(Options::new(&session.settings)),
            Choice::Quit => Next::Close,
        }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        painter.dim(0.5);
        if session.top == self.name() {
            self.list.draw(painter);
        }
    }
}
