use super::list::{List, dim, is_choice};
use super::{
    Next,
    options::Options,
    slots::{Purpose, Slots},
};
use crate::controls::{GLOBAL_KEYS, Global};
use crate::saves::Saves;
use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::{Frame, TextStyle};
use action_rpg_engine::ui::Menu;
use action_rpg_engine::{Color, vec2};

#[derive(Clone, Copy)]
enum Entry {
    Continue,
    NewGame,
    Options,
    Quit,
}

/// The title menu, over the frozen world.
pub(crate) struct Title {
    menu: Menu,
    entries: Vec<(Entry, &'static str)>,
}

impl Title {
    pub fn new(session: &Session) -> Self {
        let has_saves = (0..Saves::SLOTS).any(|slot| session.saves.path(slot).exists());
        let all = [
            (Entry::Continue, "Continue"),
            (Entry::NewGame, "New Game"),
            (Entry::Options, "Options"),
            (Entry::Quit, "Quit"),
        ];
        Self { menu: Menu::default(), entries: all[usize::from(!has_saves)..].to_vec() }
    }

    fn list(&self) -> List {
        List { width: 88.0, anchor: vec2(0.5, 0.76), ..List::new("", self.entries.iter().map(|(_, label)| *label)) }
    }
}

impl Scene<Session> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        if !is_choice(self.list().update(&mut self.menu, cx)) {
            return Next::Stay;
        }
        match (self.entries[self.menu.selected].0, session.saves.free_slot()) {
            (Entry::Continue, _) => Next::push(Slots::new(Purpose::Load, session)),
            (Entry::NewGame, None) => Next::push(Slots::new(Purpose::NewGame, session)),
            (Entry::NewGame, free) => session.start_new_game(cx, free),
            (Entry::Options, _) => Next::push(Options::default()),
            (Entry::Quit, _) => Next::Close,
        }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        let screen = painter.view().size;
        dim(painter, 0.3);
        if session.top != self.name() {
            return;
        }
        let center = (screen * vec2(0.5, 0.21)).floor();
        if painter.frame_of("ui/logo").is_some() {
            painter.icon("ui/logo", center);
        } else {
            painter.heading(&session.project.config.title, vec2(center.x, 6.0), TextStyle::centered(Color::GOLD), 2.0);
        }
        self.list().draw(painter, self.menu);
        let hint = format!("{}: keys", GLOBAL_KEYS.label(&cx.input, Global::Help));
        painter.text(&hint, screen - vec2(4.0, 14.0), TextStyle::right(Color::CREAM));
    }
}
