use super::list::{List, dim, is_choice};
use super::{
    Next,
    options::Options,
    slots::{Purpose, Slots},
};
use crate::controls::Action;
use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::ui::{Menu, MenuEvent};

#[derive(Clone, Copy, Debug)]
enum Entry {
    Resume,
    Reset,
    Save,
    Options,
    Quit,
}

const ENTRIES: [Entry; 5] = [Entry::Resume, Entry::Reset, Entry::Save, Entry::Options, Entry::Quit];

fn list() -> List {
    List::new("Paused", ENTRIES.map(|entry| format!("{entry:?}")))
}

/// The pause menu, over the frozen world.
#[derive(Default)]
pub(super) struct Pause {
    menu: Menu,
}

impl Scene<Session> for Pause {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let event = list().update(&mut self.menu, cx);
        if event == Some(MenuEvent::Back) || (event.is_none() && session.was_pressed(Action::Pause, cx)) {
            return Next::Pop;
        }
        match ENTRIES[self.menu.selected] {
            _ if !is_choice(event) => Next::Stay,
            Entry::Resume => Next::Pop,
            Entry::Reset => session.reset(cx),
            Entry::Save => Next::push(Slots::new(Purpose::Save, session)),
            Entry::Options => Next::push(Options::default()),
            Entry::Quit => Next::Close,
        }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        dim(painter, 0.5);
        if session.top == self.name() {
            list().draw(painter, self.menu);
        }
    }
}
