//! The work that costs by the size of the level: its problems, its maps and its backup.
//!
//! It is done on a copy, on other threads, once the user has paused. A script must see the same on every run, so it waits.

use crate::overview::Maps;
use crate::{Desk, Editor, Sight};
use action_rpg_engine::kinds::{Problem, Severity};
use std::thread::JoinHandle;

/// How often unfinished work is looked at, in seconds.
const POLL: f32 = 0.05;

#[derive(Default)]
pub struct Survey {
    check: Chore,
    backup: Chore,
    job: Option<JoinHandle<(Vec<Problem>, Maps)>>,
    /// Whether `job` is about a level that has been left. It is still waited for, so that jobs do not pile up.
    is_outdated: bool,
    /// Whether a job has ended since the last restart.
    pub has_result: bool,
}

impl Survey {
    pub fn restart(&mut self) {
        *self = Self { is_outdated: true, job: self.job.take(), ..Self::default() };
    }
}

/// Something to do once after each run of changes.
#[derive(Default)]
struct Chore {
    /// The revisions of the document and of the rules that it was last begun for.
    begun_for: Option<(u64, u64)>,
    due: Option<f64>,
}

impl Chore {
    /// True if it is to begin now.
    fn begin(&mut self, egui: &egui::Context, sight: Sight) -> bool {
        let revisions = Some((sight.document.revision(), sight.assets.revision() + sight.host.rules_revision()));
        if self.begun_for == revisions {
            return false;
        }
        // A large level waits longer, so that a run of edits does not keep a core busy.
        let wait = self.begun_for.map_or(0.0, |_| 0.1 + (sight.level.object_count() as f64 / 100_000.0).min(2.0));
        let (now, is_held) = egui.input(|input| (input.time, input.pointer.any_down()));
        self.due = Some(self.due.filter(|_| !is_held).unwrap_or(now + wait));
        egui.request_repaint_after_secs(POLL);
        self.due.take_if(|due| now >= *due).inspect(|_| self.begun_for = revisions).is_some()
    }
}

fn spawn_job(sight: Sight) -> JoinHandle<(Vec<Problem>, Maps)> {
    let (check, document) = (sight.host.check(), sight.document.snapshot());
    let (kinds, assets) = (sight.kinds.clone(), sight.assets.clone());
    std::thread::spawn(move || (check(&assets), Maps::of(document.level(), &kinds, &assets)))
}

impl Editor {
    pub(crate) fn follow_check(&mut self, egui: &egui::Context, desk: &Desk) {
        let (survey, sight) = (&mut self.survey, desk.sight());
        if survey.job.is_none() && survey.check.begin(egui, sight) {
            (survey.job, survey.is_outdated) = (Some(spawn_job(sight)), false);
        }
        if survey.job.is_some() {
            egui.request_repaint_after_secs(POLL);
        }
        let finished = survey.job.take_if(|job| !desk.cx.is_live || job.is_finished());
        let Some(outcome) = finished.filter(|_| !survey.is_outdated).map(JoinHandle::join) else { return };
        survey.has_result = true;
        match outcome {
            Ok((problems, maps)) => {
                self.problems = problems;
                self.pictures.show_maps(egui, maps, sight.assets);
            }
            Err(_) => {
                self.problems = vec![Problem::general(Severity::Error, "The check broke off: the terminal says why")]
            }
        }
    }

    pub(crate) fn follow_backup(&mut self, egui: &egui::Context, desk: &mut Desk) {
        // A question may be about the very copy that this would replace.
        let may_begin = self.dialog.is_none() && !desk.host.levels().is_backing_up();
        if may_begin && self.survey.backup.begin(egui, desk.sight()) {
            desk.host.levels_mut().begin_backup(&desk.cx.assets.files);
        }
        if desk.cx.is_live && desk.host.levels().is_backing_up() {
            egui.request_repaint_after_secs(POLL);
        } else {
            desk.host.levels_mut().finish_backup().unwrap_or_else(|error| desk.cx.notify(error.to_string()));
        }
    }
}
