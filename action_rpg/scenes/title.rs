use super::list::chosen;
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
use action_rpg_engine::ui::{Entry, List};
use action_rpg_engine::{Color, vec2};

#[derive(Clone, Copy)]
enum Choice {
    Continue,
    NewGame,
    Options,
    Quit,
}

/// The title menu, over the frozen world.
pub(crate) struct Title {
    list: List<Choice>,
}

impl Title {
    pub fn new(session: &Session) -> Self {
        let has_saves = (0..Saves::SLOTS).any(|slot| session.saves.path(slot).exists());
        let all = [
            (Choice::Continue, "Continue"),
            (Choice::NewGame, "New Game"),
            (Choice::Options, "Options"),
            (Choice::Quit, "Quit"),
        ];
        let entries = all.into_iter().skip(usize::from(!has_saves)).map(|(choice, label)| Entry::new(choice, label));
        Self { list: List::new(entries).wide(88.0).anchored(vec2(0.5, 0.76)) }
    }
}

impl Scene<Session> for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let Some(choice) = chosen(self.list.update(cx)) else { return Next::Stay };
        match (choice, session.saves.free_slot()) {
            (Choice::Continue, _) => Next::push(Slots::new(Purpose::Load, session)),
            (Choice::NewGame, None) => Next::push(Slots::new(Purpose::NewGame, session)),
            (Choice::NewGame, free) => session.start_new_game(cx, free),
            (Choice::Options, _) => Next::push(Options::new(&session.settings)),
            (Choice::Quit, _) => Next::Close,
        }
    }

    fn draw(&self, session: &Session, cx: &Context, frame: &mut Frame) {
        let painter = &mut frame.ui(&cx.assets);
        let screen = painter.view().size;
        painter.dim(0.3);
        if session.top != self.name() {
            return;
        }
        let center = (screen * vec2(0.5, 0.21)).floor();
        if painter.frame_of("ui/logo").is_some() {
            painter.icon("ui/logo", center);
        } else {
            painter.heading(&session.project.config.title, vec2(center.x, 6.0), TextStyle::centered(Color::GOLD), 2.0);
        }
        self.list.draw(painter);
        let hint = format!("{}: keys", GLOBAL_KEYS.label(&cx.input, Global::Help));
        painter.text(&hint, screen - vec2(4.0, 14.0), TextStyle::right(Color::CREAM));
    }
}
