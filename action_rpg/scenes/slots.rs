use super::Next;
use super::list::{chosen, is_leaving};
use crate::saves::{Saves, Slot};
use crate::session::Session;
use action_rpg_engine::app::{Context, Scene};
use action_rpg_engine::draw::Frame;
use action_rpg_engine::ui::{Entry, List, Pick};
use action_rpg_engine::vec2;

/// What a slot is picked for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Load,
    Save,
    NewGame,
}

/// The three save slots.
pub(super) struct Slots {
    purpose: Purpose,
    slots: Vec<Slot>,
    list: List<usize>,
    /// Whether the player has been told that the selected slot will be replaced.
    is_warned: bool,
}

/// Steps as hours, minutes and seconds.
pub(super) fn play_time(steps: u64) -> String {
    format!("{}:{:02}:{:02}", steps / 360_000, steps / 6000 % 60, steps / 100 % 60)
}

impl Slots {
    pub fn new(purpose: Purpose, session: &Session) -> Self {
        let slots: Vec<_> = (0..Saves::SLOTS).map(|slot| session.saves.read(slot)).collect();
        let likely = match purpose {
            Purpose::Load => slots.iter().position(|slot| matches!(slot, Slot::Saved(_))),
            _ => session.slot.or(session.saves.free_slot()),
        };
        let describe = |slot: &Slot| match slot {
            Slot::Empty => "Empty".to_owned(),
            Slot::Damaged(_) => "Damaged".to_owned(),
            Slot::Saved(progress) => format!("{} hearts   {}", progress.max_health / 2, play_time(progress.steps)),
        };
        let title = match purpose {
            Purpose::Load => "Continue",
            Purpose::Save => "Save",
            Purpose::NewGame => "All slots are in use",
        };
        let entry = |(index, slot)| Entry::new(index, format!("Slot {}", index + 1)).value(describe(slot));
        let mut list =
            List::new(slots.iter().enumerate().map(entry)).titled(title).wide(200.0).anchored(vec2(0.5, 0.42));
        list.selected = likely.unwrap_or(0);
        Self { purpose, slots, list, is_warned: false }
    }
}

impl Scene<Session> for Slots {
    fn name(&self) -> &'static str {
        "slots"
    }

    fn step(&mut self, session: &mut Session, cx: &mut Context) -> Next {
        let before = self.list.selected;
        let pick = self.list.update(cx);
        let index = self.list.selected;
        self.is_warned &= index == before;
        let replaces_other = !matches!(self.slots[index], Slot::Empty)
            && (self.purpose == Purpose::NewGame || session.slot != Some(index));
        match (self.purpose, &self.slots[index]) {
            _ if is_leaving(pick) => return Next::Pop,
            _ if chosen(pick).is_none() => {}
            (Purpose::Load, Slot::Saved(progress)) => return session.resume(cx, (**progress).clone(), Some(index)),
            (Purpose::Load, _) => {}
            (_, slot)
                if (replaces_other || matches!(slot, Slot::Damaged(_)))
                    && !(self.is_warned && pick == Some(Pick::Chose(index))) =>
            {
                self.is_warned = true
            }
            (Purpose::NewGame, _) => {
                let next = session.start_new_game(cx, Some(index));
                session.save(cx);
                return next;
            }
            (Purpose::Save, _) => {
                session.slot = Some(index);
                session.save_here(cx);
                cx.audio.play("save");
                return Next::Pop;
            }
        }
        Next::Stay
    }

    fn draw(&self, _: &Session, cx: &Context, frame: &mut Frame) {
        let (painter, list) = (&mut frame.ui(&cx.assets), &self.list);
        list.draw(painter);
        match (&self.slots[self.list.selected], self.is_warned) {
            (Slot::Damaged(_), true) => {
                list.draw_note(painter, "Choose it again to *replace* it. The damaged file is kept.")
            }
            (_, true) => list.draw_note(painter, "Choose it again to *replace* that game."),
            (Slot::Damaged(action_rpg_engine::Error::File { cause, .. }), _) => {
                list.draw_note(painter, &format!("This save cannot be read: {cause}."))
            }
            _ => {}
        }
    }
}
